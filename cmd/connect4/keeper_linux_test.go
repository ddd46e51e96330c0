package main

import (
	"bufio"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"connect4/internal/console/consoletest"
)

func TestCtrlCSaysWhereTheGameIsKept(t *testing.T) {
	inTempDir(t)
	terminal, screen := consoletest.Terminal(t, 80)
	self, err := os.Executable()
	must(t, err)
	cmd := exec.Command(self, "-save=game")
	cmd.Env = append(os.Environ(), asProgram+"=1")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = terminal, terminal, terminal
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, cmd.Start())
	p := partner{t, screen, bufio.NewReader(screen)}
	p.say("1\n4\n")
	p.await("O, column")
	p.say("\x03")
	p.await("\nconnect4: the game and the score are kept in game;")
	cmd.Wait()
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGINT {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
	if game := savedSitting(t, "game").Match.Game(); game.String() != "4" {
		t.Errorf("%v was kept", game)
	}
}
