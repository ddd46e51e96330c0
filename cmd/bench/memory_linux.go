package main

import (
	"os"
	"syscall"
)

// peakMemoryOf errs high: Linux counts this program's own peak too, up to the fork.
func peakMemoryOf(state *os.ProcessState) int64 {
	return int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10
}
