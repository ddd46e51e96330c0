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
	trial, err := syscall.CreateFileMapping(syscall.InvalidHandle, nil, syscall.PAGE_READWRITE, uint32(bytes>>32), uint32(bytes), nil)
	if err != nil {
		return nil, nil, err
	}
	syscall.CloseHandle(trial)
	return make([]row, bytes/rowBytes), func() {}, nil
}

func memoryLimit() uint64 { return math.MaxUint64 }
