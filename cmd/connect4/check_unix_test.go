//go:build linux || darwin

package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestTheCommandToRepeatAFindingWorksWhenPasted(t *testing.T) {
	command := standInCommand(t, "named", "lost-turn", "it's $a \"b\"\n*", "\x1b[1m", "")
	first, _ := asProcess(t, append([]string{"check", "-named", "-loose"}, command...)...).Output()
	_, pasted, _ := strings.Cut(string(first), "now in a file:\n")
	if strings.Contains(pasted, "\x1b") {
		t.Errorf("%q drives the terminal", pasted)
	}
	shell := exec.Command("sh", "-c", pasted)
	shell.Env = append(os.Environ(), asProgram+"=1")
	again, _ := shell.CombinedOutput()
	_, difference, _ := strings.Cut(string(first), "The correct grid")
	if shell.ProcessState.ExitCode() != statusFailed || difference == "" || !strings.Contains(string(again), difference) {
		t.Errorf("first:\n%s\nagain:\n%s", first, again)
	}
}

func TestASignalEndsTheProgramsBeingChecked(t *testing.T) {
	for _, s := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		inTempDir(t)
		writeFile(t, "a.in", "5\n")
		must(t, syscall.Mkfifo("alive", 0o600))
		var shown strings.Builder
		cmd := asProcess(t, "check", "a.in", "--", "sh", "-c", "exec >alive; sleep 60 & sleep 60")
		cmd.Stdout = &shown
		must(t, cmd.Start())
		alive, err := os.Open("alive") // waits for the program, and ends when nothing of it is left
		must(t, err)
		defer alive.Close()
		must(t, cmd.Process.Signal(s))
		wantDeathBy(t, cmd, s)
		alive.SetReadDeadline(time.Now().Add(20 * time.Second))
		if _, err := io.ReadAll(alive); err != nil || shown.Len() > 0 {
			t.Errorf("after %v: %v, %q", s, err, &shown)
		}
	}
}

func TestAScriptThatCannotStartIsNotSaidToBeMissing(t *testing.T) {
	inTempDir(t)
	for first, problem := range map[string]string{"#!/bin/sh\r": "ends in CR", "#! /no/python -u": `names "/no/python", which does not exist`} {
		must(t, os.WriteFile("game", []byte(first+"\nexit\n"), 0o777))
		wantRefusal(t, runCheck("-- ./game", nil), statusFailed, problem)
	}
}
