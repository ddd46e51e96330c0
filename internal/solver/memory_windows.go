package solver

import (
	"errors"
	"math"
	"syscall"
)

// allocateTable first asks Windows whether it would commit that much, because
// a refusal inside make is a crash and not an error.
func allocateTable(bytes uint64) (rows []row, free func(), err error) {
	if bytes > math.MaxInt {
		return nil, nil, errors.New("that is more memory than this program can address")
	}
	sizeHigh, sizeLow := uint32(bytes>>32), uint32(bytes)
	trial, err := syscall.CreateFileMapping(syscall.InvalidHandle, nil, syscall.PAGE_READWRITE, sizeHigh, sizeLow, nil)
	if err != nil {
		return nil, nil, err
	}
	syscall.CloseHandle(trial)
	free = func() {} // the garbage collector does it
	return make([]row, bytes/rowBytes), free, nil
}

// memoryLimit returns no limit: only on Linux does the solver look for a container's.
func memoryLimit() uint64 { return math.MaxUint64 }
