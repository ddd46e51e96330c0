package program

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"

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

// explain puts a beginner's usual mistakes in plainer words than the system has for them.
func explain(name string, cause error) error {
	interpreter := interpreterOf(name)
	switch {
	case strings.HasSuffix(interpreter, "\r"):
		return errors.New("its #! line ends in CR; save it with Unix line ends, or put python3 or the like before it")
	case interpreter != "" && errors.Is(cause, fs.ErrNotExist):
		return fmt.Errorf("its #! line names %q, which does not exist", interpreter)
	case exists(name):
		return fmt.Errorf("%w; give the command that you would type to run it, such as python3 game.py, java Game or ./game", cause)
	case strings.Contains(name, " "):
		return fmt.Errorf("%w; do not put quotes around the whole command", cause)
	}
	return cause
}

var interpreterLine = lines.Pattern(`^#![ \t]*([^ \t\n]+)`)

// interpreterOf returns the program that a script's #! line names, or "" if there is no such script.
func interpreterOf(name string) string {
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
