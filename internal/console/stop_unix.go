//go:build unix

package console

import (
	"os"
	"syscall"
)

var fatalSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT}

// dieOf raises the signal again, so that a shell sees what ended the process.
func dieOf(s os.Signal) { syscall.Kill(os.Getpid(), s.(syscall.Signal)) }
