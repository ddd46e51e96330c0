//go:build linux || darwin

package program

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestNothingIsLeftRunning(t *testing.T) {
	const limit, patient = 1000, time.Minute
	for _, test := range []struct {
		script  string
		timeout time.Duration
		want    Run
	}{
		{"read line; echo $line", patient, Run{Output: "first\n"}},
		{"echo oops >&2; exit 3", patient, Run{Stderr: "oops\n", Trouble: Crashed, Detail: "exit status 3"}},
		{"kill -9 $$", patient, Run{Trouble: Crashed, Detail: "signal: killed"}},
		{"trap '' TERM; wait", 500 * time.Millisecond, Run{Trouble: TimedOut, Detail: "500ms"}},
		{"yes", patient, Run{Output: strings.Repeat("y\n", limit/2), Trouble: Flooded, Detail: "1 MiB"}},
		{"yes 2>/dev/null | head -n 99999 >&2", patient, Run{Stderr: strings.Repeat("y\n", tailLength/2)}},
	} {
		t.Run(test.script, func(t *testing.T) {
			// The program and its child hold this pipe, so it ends when both are gone.
			alive := filepath.Join(t.TempDir(), "alive")
			if err := syscall.Mkfifo(alive, 0o600); err != nil {
				t.Fatal(err)
			}
			gone := make(chan error, 1)
			go func() {
				_, err := os.ReadFile(alive)
				gone <- err
			}()
			c := Command{Args: []string{"sh", "-c", `exec 3>"$0"; sleep 100 & ` + test.script, alive}, Timeout: test.timeout}
			run, err := c.Run(context.Background(), "first\n"+strings.Repeat("never read\n", 100_000), limit)
			if err != nil || run != test.want {
				t.Errorf("%+v, %v", run, err)
			}
			select {
			case err = <-gone:
			case <-time.After(20 * time.Second):
				err = io.ErrNoProgress
			}
			if err != nil {
				t.Errorf("waiting for the child to end: %v", err)
			}
		})
	}
}
