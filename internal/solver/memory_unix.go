//go:build unix

package solver

import (
	"errors"
	"math"
	"syscall"
	"unsafe"
)

var errBeyondMachine = errors.New("that is more memory than this machine has")

// allocateTable maps memory outside Go's heap: a refusal is then an error and
// not a crash, and the collector does not let garbage grow to match the table.
func allocateTable(bytes uint64) (rows []row, free func(), err error) {
	if bytes > math.MaxInt {
		return nil, nil, errBeyondMachine
	}
	if err := checkMemory(bytes); err != nil {
		return nil, nil, err
	}
	const noFile = -1
	memory, err := syscall.Mmap(noFile, 0, int(bytes), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		return nil, nil, err
	}
	adviseHugePages(memory)
	rows = unsafe.Slice((*row)(unsafe.Pointer(&memory[0])), bytes/rowBytes)
	free = func() { syscall.Munmap(memory) }
	return rows, free, nil
}
