package program

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"connect4/internal/console"
	"connect4/internal/lines"
)

// cannotStart explains the error from starting a program.
func cannotStart(name string, err error) error {
	return fmt.Errorf("cannot start %q: %w", name, explain(name, causeOf(err)))
}

// causeOf returns the system's reason, without the names of the program and of the call.
func causeOf(err error) error {
	var notFound *exec.Error
	if errors.As(err, &notFound) {
		err = notFound.Err
	}
	return console.Cause(err)
}

// Python returns the usual name of that program on this system, for examples.
func Python() string {
	if runtime.GOOS == "windows" { // where python3 mostly opens the Store
		return "python"
	}
	return "python3"
}

// explain puts a beginner's usual mistakes in plainer words than the system has for them.
func explain(name string, cause error) error {
	interpreter := interpreterOf(name)
	switch {
	case strings.HasSuffix(interpreter, "\r"):
		return errors.New("its #! line ends in CR; save it with Unix line ends, or put python3 or the like before it")
	case interpreter != "" && errors.Is(cause, fs.ErrNotExist):
		return fmt.Errorf("its #! line names %q, which does not exist", interpreter)
	case exists(name):
		return explainFile(cause)
	case strings.Contains(name, " "):
		return fmt.Errorf("%w; do not put quotes around the whole command", cause)
	}
	return cause
}

// explainFile is for a file that is there, but is not started as it is named.
func explainFile(cause error) error {
	compiled := "./game"
	if runtime.GOOS == "windows" {
		compiled = `.\game.exe`
	}
	const badExeFormat = syscall.Errno(193) // of Windows, whose own words have a gap: "%1 is not ..."
	if errors.Is(cause, badExeFormat) {
		cause = errors.New("it is not a program that Windows can run")
	}
	return fmt.Errorf("%w; give the command that you would type to run it, such as %s game.py, java Game or %s", cause, Python(), compiled)
}

var interpreterLine = lines.Pattern(`^#![ \t]*([^ \t\n]+)`)

// interpreterOf returns the program that a script's #! line names, or "" if there is no such script.
func interpreterOf(name string) string {
	if runtime.GOOS == "windows" { // which does not read that line
		return ""
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return ""
	}
	script, err := os.ReadFile(path)
	if err != nil {
		return ""
	}
	found := interpreterLine().FindSubmatch(script)
	if found == nil {
		return ""
	}
	return string(found[1])
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
