package solver

import "syscall"

// fitsInMemory catches what an overcommitting kernel would grant now and kill the process for later.
func fitsInMemory(bytes uint64) bool {
	var info syscall.Sysinfo_t
	return syscall.Sysinfo(&info) != nil || bytes <= uint64(info.Totalram)*uint64(info.Unit)
}

// adviseHugePages spares most lookups a miss in the page tables. Failing costs only time.
func adviseHugePages(memory []byte) { syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
