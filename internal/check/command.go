package check

import (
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

	mutex   sync.Mutex
	running map[*group]bool
}

// Run is a [Program]. It leaves nothing of the group running.
func (c *Command) Run(ctx context.Context, input string, limit int) (run Run, err error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	if runtime.GOOS == "windows" && errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // there a command does mean the program in this directory
	}
	cmd.Stdin, cmd.WaitDelay = strings.NewReader(input), drainTime
	var stdout []byte
	var stderr tail
	outPipe, err := newPipe(func(r io.Reader) {
		if stdout, _ = io.ReadAll(io.LimitReader(r, int64(limit))); len(stdout) == limit {
			cancel()
		}
	})
	if err != nil {
		return run, err
	}
	errPipe, err := newPipe(func(r io.Reader) { io.Copy(&stderr, r) })
	if err != nil {
		outPipe.drain()
		return run, err
	}
	cmd.Stdout, cmd.Stderr = outPipe.in, errPipe.in
	err = c.runGroup(ctx, cmd)
	timedOut := ctx.Err() == context.DeadlineExceeded
	outPipe.drain()
	errPipe.drain()

	run = Run{Output: string(stdout), Stderr: string(stderr)}
	switch {
	case err != nil:
		return run, c.cannotStart(err)
	case len(stdout) == limit:
		run.Trouble, run.Detail = Flooded, fmt.Sprint(floodMargin>>20, " MiB")
	case cmd.ProcessState.Success():
	case timedOut:
		run.Trouble, run.Detail = TimedOut, c.Timeout.String()
	default:
		run.Trouble, run.Detail = Crashed, cmd.ProcessState.String()
	}
	return run, nil
}

// runGroup waits for the program or the context to end, and then ends the group.
func (c *Command) runGroup(ctx context.Context, cmd *exec.Cmd) error {
	c.mutex.Lock()
	g, err := startGroup(cmd)
	if err == nil {
		if c.running == nil {
			c.running = map[*group]bool{}
		}
		c.running[g] = true
	}
	c.mutex.Unlock()
	if err != nil {
		return err
	}
	end := func() {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if c.running[g] {
			g.kill()
			delete(c.running, g)
		}
	}
	defer context.AfterFunc(ctx, end)()
	defer end()
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return err
	}
	return nil
}

// Abandon ends every run, for a process that is about to die. No run starts or
// returns after it, so none that it killed is reported as a crash.
func (c *Command) Abandon() {
	c.mutex.Lock()
	for g := range c.running {
		g.kill()
	}
}

func (c *Command) cannotStart(err error) error {
	name := c.Args[0]
	_, statErr := os.Stat(name)
	var advice string
	var notFound *exec.Error
	if errors.As(err, &notFound) {
		err = notFound.Err
	}
	switch interpreter := interpreterOf(name); {
	case interpreter != "" && errors.Is(err, fs.ErrNotExist):
		if strings.HasSuffix(interpreter, "\r") {
			return fmt.Errorf("cannot start %q: its #! line ends in CR; save it with Unix line ends, or put python3 or the like before it", name)
		}
		return fmt.Errorf("cannot start %q: its #! line names %q, which does not exist", name, interpreter)
	case statErr == nil:
		advice = "; give the command that you would type to run it, such as python3 game.py, java Game or ./game"
	case strings.Contains(name, " "):
		advice = "; do not put quotes around the whole command"
	}
	return fmt.Errorf("cannot start %q: %w%s", name, console.Cause(err), advice)
}

// interpreterOf returns the program that a script's #! line names, or "".
func interpreterOf(name string) string {
	path, err := exec.LookPath(name)
	if err != nil {
		return ""
	}
	text, _ := os.ReadFile(path)
	if match := regexp.MustCompile(`^#![ \t]*([^ \t\n]+)`).FindSubmatch(text); match != nil {
		return string(match[1])
	}
	return ""
}

// A pipe takes one of a program's outputs. With those of os/exec, a child that
// outlives the program would hold up the news that the program has ended.
type pipe struct {
	in, out *os.File
	done    chan struct{}
}

func newPipe(read func(io.Reader)) (p pipe, err error) {
	if p.out, p.in, err = os.Pipe(); err != nil {
		return p, err
	}
	p.done = make(chan struct{})
	go func() {
		defer close(p.done)
		read(p.out)
	}()
	return p, nil
}

// drain returns when the reading is over.
func (p pipe) drain() {
	p.in.Close()
	giveUp := time.AfterFunc(drainTime, func() { p.out.Close() })
	<-p.done
	giveUp.Stop()
	p.out.Close()
}

// A tail is the end of what has been written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-stderrKept):]
	return len(p), nil
}
