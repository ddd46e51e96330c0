package atomicfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// followLinks returns the file that path stands for, whether or not that exists,
// so that a symbolic link stays one. A loop is left for Stat to report.
func followLinks(path string) string {
	for range 40 {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		switch {
		case filepath.VolumeName(target) != "":
			path = target
		case target != "" && os.IsPathSeparator(target[0]): // on Windows, from the top of the link's drive
			path = filepath.VolumeName(path) + target
		default:
			dir, _ := filepath.Split(path) // not Join, which would resolve ".." across links
			path = dir + target
		}
	}
	return path
}

// directoryOf is filepath.Dir, less the resolving of "..".
func directoryOf(path string) string {
	dir, _ := filepath.Split(path)
	return dir + "."
}

// SamePath reports whether two paths stand for one file, which need not exist yet.
func SamePath(a, b string) bool {
	a, b = followLinks(a), followLinks(b)
	nameA, nameB := filepath.Base(a), filepath.Base(b)
	ignoresCase := runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	if nameA != nameB && !(ignoresCase && strings.EqualFold(nameA, nameB)) {
		return false
	}
	dirA, errA := os.Stat(directoryOf(a))
	dirB, errB := os.Stat(directoryOf(b))
	return errA == nil && errB == nil && os.SameFile(dirA, dirB)
}
