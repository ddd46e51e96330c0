package main

import (
	"bufio"
	"fmt"
	"io"
	"os/exec"
	"time"
)

// A conversation is a running connect4 that is answered one prompt at a time.
type conversation struct {
	cmd      *exec.Cmd
	keyboard io.WriteCloser
	screen   *bufio.Reader
}

const promptEnd = '>'

// startConversation starts a command, and waits for its first prompt.
func startConversation(binary string, args ...string) (*conversation, error) {
	cmd := exec.Command(binary, args...)
	keyboard, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	c := &conversation{cmd: cmd, keyboard: keyboard, screen: bufio.NewReader(stdout)}
	_, err = c.screen.ReadString(promptEnd)
	return c, err
}

// answer types a line, and returns what comes up to the next prompt, and how long that took.
func (c *conversation) answer(line string) (reply string, wait time.Duration, err error) {
	start := time.Now()
	if _, err := fmt.Fprintln(c.keyboard, line); err != nil {
		return "", 0, err
	}
	reply, err = c.screen.ReadString(promptEnd)
	return reply, time.Since(start), err
}

// end ends the input, and waits for the program to stop.
func (c *conversation) end() error {
	if err := c.keyboard.Close(); err != nil {
		return err
	}
	return c.cmd.Wait()
}
