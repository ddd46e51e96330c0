package console

import (
	"errors"
	"io/fs"
	"os"
	"testing"
)

func TestACauseFitsIntoASentence(t *testing.T) {
	asOnWindows := errors.New("Access is denied.")
	for _, err := range []error{
		&fs.PathError{Op: "open", Path: "game.txt", Err: asOnWindows},
		&os.LinkError{Op: "rename", Old: "draft", New: "game.txt", Err: asOnWindows},
	} {
		if cause := Cause(err); cause.Error() != "Access is denied" || !errors.Is(cause, asOnWindows) {
			t.Errorf("the cause of %q is %q", err, cause)
		}
	}
}
