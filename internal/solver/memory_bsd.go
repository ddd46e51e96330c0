//go:build unix && !linux

package solver

import (
	"encoding/binary"
	"syscall"
)

// fitsInMemory asks macOS, which grants any mapping. The other systems refuse by themselves.
func fitsInMemory(bytes uint64) bool {
	raw, err := syscall.Sysctl("hw.memsize")
	var size [8]byte // Sysctl takes the number for a string and drops its last zero byte
	copy(size[:], raw)
	return err != nil || bytes <= binary.LittleEndian.Uint64(size[:])
}

func adviseHugePages([]byte) {}
