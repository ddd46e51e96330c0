package solver

import (
	"fmt"
	"io/fs"
	"os"
	"syscall"
)

// checkMemory catches what an overcommitting kernel would grant now and kill the process for later.
func checkMemory(bytes uint64) error {
	var info syscall.Sysinfo_t
	if err := syscall.Sysinfo(&info); err == nil {
		machineBytes := uint64(info.Totalram) * uint64(info.Unit)
		if bytes > machineBytes {
			return errBeyondMachine
		}
	}
	return checkContainer(os.DirFS("/"), bytes)
}

// checkContainer refuses a table that would leave nothing of the container's memory.
func checkContainer(root fs.FS, bytes uint64) error {
	if limit := containerLimit(root); bytes >= limit {
		return fmt.Errorf("this container's memory limit is %d MB", limit/megabyte)
	}
	return nil
}

// memoryLimit returns the bytes that this process's container allows, or math.MaxUint64 if it has no limit.
func memoryLimit() uint64 { return containerLimit(os.DirFS("/")) }

// adviseHugePages spares most lookups a miss in the page tables. Failing costs only time.
func adviseHugePages(memory []byte) { syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
