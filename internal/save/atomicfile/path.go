package atomicfile

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// resolve returns the path at which a file is written and claimed, whether or not it exists.
func resolve(path string) string {
	path = followLinks(path)
	if runtime.GOOS == "windows" {
		return windowsName(path)
	}
	return path
}

// windowsName returns the full name of a file, as Windows has several for each. It
// drops the dots and spaces at the end of "game.txt.", and keeps a short name for DOS.
func windowsName(path string) string {
	full, err := filepath.Abs(path)
	if err != nil {
		return path // Opening it will say what is wrong.
	}
	long, err := filepath.EvalSymlinks(full)
	if err != nil {
		return full // A file that does not exist has no short name.
	}
	return long
}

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
	a, b = resolve(a), resolve(b)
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
