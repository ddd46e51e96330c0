package console

import (
	"os"
	"testing"
)

func TestIsTerminal(t *testing.T) {
	for path, want := range map[string]bool{"/dev/ptmx": true, "/dev/null": false, "terminal.go": false} {
		f, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		if IsTerminal(f) != want {
			t.Errorf("IsTerminal(%s) is %v", path, !want)
		}
	}
}
