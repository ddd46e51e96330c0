package solver

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// checkMemory catches what an overcommitting kernel would grant now and kill the process for later.
func checkMemory(bytes uint64) error {
	var info syscall.Sysinfo_t
	if syscall.Sysinfo(&info) == nil && bytes > uint64(info.Totalram)*uint64(info.Unit) {
		return errBeyondMachine
	}
	return checkContainer(os.DirFS("/"), bytes)
}

// checkContainer refuses a table that would leave nothing of the container's memory.
func checkContainer(root fs.FS, bytes uint64) error {
	if limit := containerLimit(root); bytes >= limit {
		return fmt.Errorf("this container's memory limit is %d MB", limit>>20)
	}
	return nil
}

func memoryLimit() uint64 { return containerLimit(os.DirFS("/")) }

// containerLimit is in bytes. A control group is bound by its own limit and by each of its ancestors'.
func containerLimit(root fs.FS) uint64 {
	limit := uint64(math.MaxUint64)
	for _, file := range limitFiles(root) {
		// A group with no limit says "max", or has no such file.
		if n, err := strconv.ParseUint(readText(root, file), 10, 64); err == nil {
			limit = min(limit, n)
		}
	}
	return limit
}

// unescape undoes what mountinfo does to a path.
var unescape = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`).Replace

// limitFiles lists where this process's memory limits may be, for cgroup v1 and v2. See cgroups(7).
func limitFiles(root fs.FS) (files []string) {
	mounts := strings.Split(readText(root, "/proc/self/mountinfo"), "\n")
	for _, membership := range strings.Split(readText(root, "/proc/self/cgroup"), "\n") {
		_, membership, _ = strings.Cut(membership, ":")
		controllers, group, _ := strings.Cut(membership, ":")
		system, name := "cgroup2", "memory.max"
		if slices.Contains(strings.Split(controllers, ","), "memory") {
			system, name = "cgroup", "memory.limit_in_bytes"
		} else if controllers != "" {
			continue
		}
		for _, mount := range mounts {
			// ID PARENT DEVICE TOP DIRECTORY ... - SYSTEM SOURCE OPTIONS
			where, what, _ := strings.Cut(mount, " - ")
			fields := strings.Fields(where)
			if len(fields) < 5 || !strings.HasPrefix(what, system+" ") {
				continue
			}
			top, directory := unescape(fields[3]), unescape(fields[4])
			// A container sees only the groups from TOP down.
			if below, ok := strings.CutPrefix(group+"/", strings.TrimSuffix(top, "/")+"/"); ok && !strings.HasPrefix(below, "../") {
				for dir := path.Clean("/" + below); dir != "/"; dir = path.Dir(dir) {
					files = append(files, path.Join(directory, dir, name))
				}
				files = append(files, path.Join(directory, name))
			}
		}
	}
	return files
}

// readText returns a file's text, or "" if it cannot be read.
func readText(root fs.FS, file string) string {
	text, _ := fs.ReadFile(root, strings.TrimPrefix(file, "/"))
	return strings.TrimSpace(string(text))
}

// adviseHugePages spares most lookups a miss in the page tables. Failing costs only time.
func adviseHugePages(memory []byte) { syscall.Madvise(memory, syscall.MADV_HUGEPAGE) }
