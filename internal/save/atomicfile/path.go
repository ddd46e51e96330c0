package atomicfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// maxLinks is how many symbolic links in a row are followed. Linux stops there too.
const maxLinks = 40

// followLinks returns the path of the file that path stands for, whether or not
// that file exists. Writing there leaves a symbolic link in place. A loop of
// links is left for os.Stat to report.
func followLinks(path string) string {
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = locateTarget(path, target)
	}
	return path
}

// locateTarget returns the path of a link's target, which may be written relative to the link.
func locateTarget(link, target string) string {
	if filepath.VolumeName(target) != "" {
		return target
	}
	if target != "" && os.IsPathSeparator(target[0]) {
		// On Windows, such a target starts at the top of the link's drive.
		return filepath.VolumeName(link) + target
	}
	// filepath.Join would cancel ".." against the name before it, which is wrong
	// if that name is a link.
	dir, _ := filepath.Split(link)
	return dir + target
}

// directoryOf is like filepath.Dir, but leaves each ".." for the system to resolve.
func directoryOf(path string) string {
	dir, _ := filepath.Split(path)
	return dir + "."
}

// SamePath reports whether two paths stand for one file, which need not exist yet.
func SamePath(a, b string) bool {
	a, b = followLinks(a), followLinks(b)
	if !sameName(filepath.Base(a), filepath.Base(b)) {
		return false
	}
	dirA, errA := os.Stat(directoryOf(a))
	dirB, errB := os.Stat(directoryOf(b))
	return errA == nil && errB == nil && os.SameFile(dirA, dirB)
}

// sameName compares the names of two files as this system's usual file system does.
func sameName(a, b string) bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.EqualFold(a, b)
	}
	return a == b
}
