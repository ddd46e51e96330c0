//go:build unix && !linux

package solver

import (
	"encoding/binary"
	"math"
	"syscall"
)

// checkMemory asks macOS, which grants any mapping. The other systems refuse by themselves.
func checkMemory(bytes uint64) error {
	raw, err := syscall.Sysctl("hw.memsize")
	var size [8]byte // Sysctl takes the number for a string and drops its last zero byte
	copy(size[:], raw)
	if err == nil && bytes > binary.LittleEndian.Uint64(size[:]) {
		return errBeyondMachine
	}
	return nil
}

func memoryLimit() uint64 { return math.MaxUint64 }

func adviseHugePages([]byte) {}
