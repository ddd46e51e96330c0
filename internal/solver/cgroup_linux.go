package solver

import (
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
)

// Linux limits a container's memory through control groups; see cgroups(7). The groups
// form a tree, which is mounted as a file system with a directory for each group.
// There are two versions of this, and a machine may have both.

// containerLimit returns the lowest memory limit, in bytes, of this process's control
// groups and their ancestors. It is math.MaxUint64 if there is none.
func containerLimit(root fs.FS) uint64 {
	lowest := uint64(math.MaxUint64)
	mounts := readMounts(root)
	for _, group := range readMemoryGroups(root) {
		for _, m := range mounts {
			for _, file := range group.limitFiles(m) {
				// A group with no limit says "max", or has no such file.
				if limit, err := strconv.ParseUint(readText(root, file), 10, 64); err == nil {
					lowest = min(lowest, limit)
				}
			}
		}
	}
	return lowest
}

// A controlGroup is a group that this process is in.
type controlGroup struct {
	path       string // in the tree of groups
	fileSystem string // the type of file system that shows this tree
	limitFile  string // the name of the file with a group's memory limit
}

// readMemoryGroups returns those of this process's groups that can limit its memory.
func readMemoryGroups(root fs.FS) (groups []controlGroup) {
	for _, line := range strings.Split(readText(root, "/proc/self/cgroup"), "\n") {
		// A line is ID:CONTROLLERS:PATH.
		_, afterID, _ := strings.Cut(line, ":")
		controllers, groupPath, _ := strings.Cut(afterID, ":")
		switch {
		case controllers == "": // version 2 has one tree for everything
			groups = append(groups, controlGroup{path: groupPath, fileSystem: "cgroup2", limitFile: "memory.max"})
		case slices.Contains(strings.Split(controllers, ","), "memory"): // version 1
			groups = append(groups, controlGroup{path: groupPath, fileSystem: "cgroup", limitFile: "memory.limit_in_bytes"})
		}
	}
	return groups
}

// limitFiles lists where a mount has the memory limits of the group and its
// ancestors. There are none if the mount does not show the group.
func (g controlGroup) limitFiles(m mount) (files []string) {
	if m.fileSystem != g.fileSystem {
		return nil
	}
	// Both paths get a final slash, so that /a/bc is not taken to be below /a/b.
	top := strings.TrimSuffix(m.top, "/") + "/"
	belowTop, isBelow := strings.CutPrefix(g.path+"/", top)
	leavesTop := strings.HasPrefix(belowTop, "../")
	if !isBelow || leavesTop {
		return nil
	}
	for dir := path.Clean("/" + belowTop); dir != "/"; dir = path.Dir(dir) {
		files = append(files, path.Join(m.directory, dir, g.limitFile))
	}
	return append(files, path.Join(m.directory, g.limitFile))
}

// A mount shows a file system, or a part of one, at a directory.
type mount struct {
	fileSystem string // its type
	top        string // the part that is shown: a container sees only the groups from here down
	directory  string
}

// readMounts returns all the mounts that this process sees.
func readMounts(root fs.FS) (mounts []mount) {
	for _, line := range strings.Split(readText(root, "/proc/self/mountinfo"), "\n") {
		// A line is ID PARENT DEVICE TOP DIRECTORY ... - TYPE SOURCE OPTIONS.
		where, what, _ := strings.Cut(line, " - ")
		fields := strings.Fields(where)
		fileSystem, _, hasSource := strings.Cut(what, " ")
		if len(fields) < 5 || !hasSource {
			continue
		}
		mounts = append(mounts, mount{
			fileSystem: fileSystem,
			top:        mountEscapes.Replace(fields[3]),
			directory:  mountEscapes.Replace(fields[4]),
		})
	}
	return mounts
}

// mountEscapes undoes the octal codes that mountinfo writes for some characters of a path.
var mountEscapes = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

// readText returns a file's text, or "" if it cannot be read.
func readText(root fs.FS, file string) string {
	text, _ := fs.ReadFile(root, strings.TrimPrefix(file, "/"))
	return strings.TrimSpace(string(text))
}
