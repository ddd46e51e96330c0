//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// startGroup starts the program in a process group. That has a session of its own, and so no terminal to read or to drive.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	leader := cmd.Process.Pid
	return func() { syscall.Kill(-leader, syscall.SIGKILL) }, nil
}
