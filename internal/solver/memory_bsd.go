//go:build unix && !linux

package solver

import (
	"encoding/binary"
	"math"
	"syscall"
)

// checkMemory refuses a table that is larger than a Mac's memory, because macOS
// grants any mapping. The other systems have no hw.memsize, and refuse by themselves.
func checkMemory(bytes uint64) error {
	raw, err := syscall.Sysctl("hw.memsize")
	if err != nil {
		return nil
	}
	var size [8]byte // Sysctl takes the number for a string and drops its last zero byte
	copy(size[:], raw)
	if bytes > binary.LittleEndian.Uint64(size[:]) {
		return errBeyondMachine
	}
	return nil
}

// memoryLimit returns no limit: only on Linux does the solver look for a container's.
func memoryLimit() uint64 { return math.MaxUint64 }

// adviseHugePages does something only on Linux.
func adviseHugePages([]byte) {}
