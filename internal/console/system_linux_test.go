package console

import (
	"io"
	"os"
	"testing"

	"connect4/internal/console/consoletest"
)

func TestIsTerminal(t *testing.T) {
	for path, want := range map[string]bool{"/dev/ptmx": true, "/dev/null": false, "console.go": false} {
		f, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		if NewStreams(f, nil, nil).InIsTerminal != want {
			t.Errorf("%s is a terminal: %v", path, !want)
		}
	}
}

func TestANoticeNeverWraps(t *testing.T) {
	terminal, screen := consoletest.Terminal(t, 6)
	n := Notice{Terminal: terminal}
	n.Show("far too long")
	n.Clear()
	terminal.Close()
	if got, _ := io.ReadAll(screen); string(got) != "\rfar t\r     \r" {
		t.Errorf("a terminal of 6 columns got %q", got)
	}
}
