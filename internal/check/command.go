package check

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"

	"connect4/internal/console"
)

const (
	stderrKept = 16 << 10 // bytes

	// drainTime is how long to wait for the pipes to close once a program is
	// gone. Only a child that has left its group keeps them open.
	drainTime = time.Second
)

// A Command is a program that is run with no shell, in a group with all that it starts.
type Command struct {
	Args    []string // the program first
	Timeout time.Duration

	mutex sync.Mutex
	kills []func() // one for each group that has started, which acts only once
}

// Run is a [Program]. It leaves nothing of the group running.
func (c *Command) Run(ctx context.Context, input string, limit int) (run Run, err error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	if runtime.GOOS == "windows" && errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // there a command does mean the program in this directory
	}
	cmd.Stdin = strings.NewReader(input)
	stdout, outErr := cmd.StdoutPipe()
	stderr, errErr := cmd.StderrPipe()
	if err := cmp.Or(outErr, errErr); err != nil {
		return run, err
	}
	kill, err := c.start(cmd)
	if err != nil {
		return run, c.cannotStart(err)
	}
	context.AfterFunc(ctx, kill)
	var complaints tail
	drainErr := readWhileRunning(stderr, func() { io.Copy(&complaints, stderr) })
	drainOut := readWhileRunning(stdout, func() {
		output, _ := io.ReadAll(io.LimitReader(stdout, int64(limit)))
		if run.Output = string(output); len(output) == limit {
			kill()
		}
	})
	ending, err := cmd.Process.Wait() // cmd.Wait would close the pipes before all is read
	timedOut := ctx.Err() == context.DeadlineExceeded
	c.mutex.Lock()
	kill()
	c.mutex.Unlock()
	drainOut()
	drainErr()

	switch run.Stderr = string(complaints); {
	case len(run.Output) == limit:
		run.Trouble, run.Detail = Flooded, fmt.Sprint(floodMargin>>20, " MiB")
	case err != nil || ending.Success():
	case timedOut:
		run.Trouble, run.Detail = TimedOut, c.Timeout.String()
	default:
		run.Trouble, run.Detail = Crashed, ending.String()
	}
	return run, err
}

func (c *Command) start(cmd *exec.Cmd) (kill func(), err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if kill, err = startGroup(cmd); err == nil {
		kill = sync.OnceFunc(kill)
		c.kills = append(c.kills, kill)
	}
	return kill, err
}

// Abandon ends every run, for a process that is about to die. No run starts or
// returns after it, so none that it killed is reported as a crash.
func (c *Command) Abandon() {
	c.mutex.Lock()
	for _, kill := range c.kills {
		kill()
	}
}

func (c *Command) cannotStart(err error) error {
	name := c.Args[0]
	path, _ := exec.LookPath(name)
	script, _ := os.ReadFile(path)
	interpreter := regexp.MustCompile(`^#![ \t]*([^ \t\n]+)`).FindSubmatch(script)
	var notFound *exec.Error
	if errors.As(err, &notFound) {
		err = notFound.Err
	}
	switch _, statErr := os.Stat(name); {
	case interpreter != nil && bytes.HasSuffix(interpreter[1], []byte("\r")):
		err = errors.New("its #! line ends in CR; save it with Unix line ends, or put python3 or the like before it")
	case interpreter != nil && errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("its #! line names %q, which does not exist", interpreter[1])
	case statErr == nil:
		err = fmt.Errorf("%v; give the command that you would type to run it, such as python3 game.py, java Game or ./game", console.Cause(err))
	case strings.Contains(name, " "):
		err = fmt.Errorf("%v; do not put quotes around the whole command", console.Cause(err))
	}
	return fmt.Errorf("cannot start %q: %w", name, console.Cause(err))
}

// readWhileRunning starts to read one of a program's outputs. drain returns when that is over.
func readWhileRunning(pipe io.Closer, read func()) (drain func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		read()
	}()
	return func() {
		giveUp := time.AfterFunc(drainTime, func() { pipe.Close() })
		<-done
		giveUp.Stop()
		pipe.Close()
	}
}

// A tail is the end of what has been written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-stderrKept):]
	return len(p), nil
}
