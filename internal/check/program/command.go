package program

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"time"
)

// A Command is a program that is run with no shell, in a group with all that it starts.
type Command struct {
	Args    []string // the program first
	Timeout time.Duration

	mutex sync.Mutex // Abandon takes it for good
	kills []func()   // one for each group that has started, which acts only once
}

// Run is a [Func]. It leaves nothing of the group running.
func (c *Command) Run(ctx context.Context, input string, limit int) (Run, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()

	cmd := c.prepare(input)
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return Run{}, err
	}
	stderr, err := cmd.StderrPipe()
	if err != nil {
		return Run{}, err
	}
	kill, err := c.start(cmd)
	if err != nil {
		return Run{}, cannotStart(c.Args[0], err)
	}
	context.AfterFunc(ctx, kill)

	waitForOutput := readInBackground(stdout, func() string {
		output, _ := io.ReadAll(io.LimitReader(stdout, int64(limit)))
		if len(output) == limit {
			kill()
		}
		return string(output)
	})
	waitForStderr := readInBackground(stderr, func() string { return readTail(stderr) })

	ending, err := cmd.Process.Wait() // cmd.Wait would close the pipes before all is read
	timedOut := ctx.Err() == context.DeadlineExceeded
	c.stop(kill)
	run := Run{Output: waitForOutput(), Stderr: waitForStderr()}
	if err != nil {
		return run, err
	}
	run.Trouble, run.Detail = c.troubleOf(ending, timedOut, len(run.Output) == limit)
	return run, nil
}

func (c *Command) prepare(input string) *exec.Cmd {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	if runtime.GOOS == "windows" && errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // There a command does mean the program in this directory.
	}
	cmd.Stdin = strings.NewReader(input)
	return cmd
}

// start starts the program's group, and returns the function that ends it.
func (c *Command) start(cmd *exec.Cmd) (kill func(), err error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	killGroup, err := startGroup(cmd)
	if err != nil {
		return nil, err
	}
	kill = sync.OnceFunc(killGroup)
	c.kills = append(c.kills, kill)
	return kill, nil
}

// stop ends what a program has left running. After Abandon, it never returns.
func (c *Command) stop(kill func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	kill()
}

func (c *Command) troubleOf(ending *os.ProcessState, timedOut, flooded bool) (trouble Trouble, detail string) {
	switch {
	case flooded:
		return Flooded, fmt.Sprintf("%d MiB", FloodMargin>>20)
	case ending.Success():
		return NoTrouble, ""
	case timedOut:
		return TimedOut, c.Timeout.String()
	}
	return Crashed, ending.String()
}

// Abandon ends every run, for a process that is about to die. No run starts or
// returns after it, so none that it killed is reported as a crash.
func (c *Command) Abandon() {
	c.mutex.Lock()
	for _, kill := range c.kills {
		kill()
	}
}
