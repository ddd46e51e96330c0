//go:build linux || darwin

package main

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// fileLimit, in the environment, is the size in bytes at which the disk seems full.
const fileLimit = "CONNECT4_TEST_FILE_LIMIT"

func init() {
	if size, err := strconv.ParseUint(os.Getenv(fileLimit), 10, 64); err == nil {
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: size, Max: size}); err != nil {
			panic(err)
		}
	}
}

// asProcess returns a command that runs connect4.
func asProcess(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	// If this process was started with these ignored, its children must not be.
	for _, s := range []os.Signal{syscall.SIGINT, syscall.SIGHUP} {
		if signal.Ignored(s) {
			signal.Notify(make(chan os.Signal, 1), s)
		}
	}
	self, err := os.Executable()
	must(t, err)
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), asProgram+"=1")
	return cmd
}

// wantDeathBy checks that a process ended as a Go program does that handles no signals.
func wantDeathBy(t *testing.T, cmd *exec.Cmd, s syscall.Signal) {
	t.Helper()
	cmd.Wait()
	status := cmd.ProcessState.Sys().(syscall.WaitStatus)
	quiet := s == syscall.SIGINT || s == syscall.SIGTERM || s == syscall.SIGHUP || s == syscall.SIGPIPE
	if quiet && status.Signal() != s || !quiet && status.ExitStatus() != 2 {
		t.Errorf("after %v: %v", s, cmd.ProcessState)
	}
}

func TestRecordingsAreWholeAfterAnySignal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for s, rounds := range map[syscall.Signal]int{
		syscall.SIGINT: 20, syscall.SIGTERM: 20, syscall.SIGHUP: 20, syscall.SIGQUIT: 10, syscall.SIGPIPE: 4, syscall.SIGABRT: 6,
		syscall.SIGILL: 6, syscall.SIGTRAP: 6, syscall.SIGBUS: 6, syscall.SIGFPE: 6, syscall.SIGSEGV: 6, syscall.SIGSYS: 6,
	} {
		t.Run(s.String(), func(t *testing.T) {
			for round := range rounds {
				inTempDir(t)
				cmd := asProcess(t, "-record=r")
				in, err := cmd.StdinPipe()
				must(t, err)
				out, err := cmd.StdoutPipe()
				must(t, err)
				must(t, cmd.Start())
				p := partner{t, in, bufio.NewReader(out)}
				p.await("> ")
				if waits := round == 0 && s != syscall.SIGPIPE; waits {
					p.say("2\n")
					p.await("> ")
				} else {
					go io.Copy(in, endless(typed("11212121")))
				}
				if s == syscall.SIGPIPE {
					out.Close()
				} else {
					go io.Copy(io.Discard, out)
					time.Sleep(time.Duration(random.IntN(2000)) * time.Microsecond)
					must(t, cmd.Process.Signal(s))
					if round%2 == 1 { // as timeout(1) does
						cmd.Process.Signal(s)
					}
				}
				wantDeathBy(t, cmd, s)
				checkRecording(t, filesHere(t))
			}
		})
	}
}

func TestAFullDiskLeavesAWholeRecordingOrNone(t *testing.T) {
	input := typed("42423145")
	whole := len(runWith(input, "-coach").stdout)
	kept := 0
	for limit := 0; limit < whole; limit += 1 + limit/4 {
		inTempDir(t)
		cmd := asProcess(t, "-record=r", "-coach")
		cmd.Env, cmd.Stdin = append(cmd.Env, fmt.Sprint(fileLimit, "=", limit)), strings.NewReader(input)
		shown, _ := cmd.CombinedOutput()
		wantContains(t, string(shown), "connect4: cannot record: r.", "file too large")
		if files := filesHere(t); files != "" {
			kept++
			checkRecording(t, files)
		} else if kept > 0 {
			t.Errorf("nothing is kept in %d bytes, though something was in fewer", limit)
		}
	}
	if kept == 0 {
		t.Error("no recording was ever kept")
	}
}
