//go:build unix

package check

import (
	"os/exec"
	"syscall"
)

// A group is a process group. It has a session of its own, and so no terminal to read or to drive.
type group struct{ leader int }

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{cmd.Process.Pid}, nil
}

func (g *group) kill() { syscall.Kill(-g.leader, syscall.SIGKILL) }
