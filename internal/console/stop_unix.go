//go:build unix

package console

import (
	"os"
	"syscall"
)

// fatalSignals are those that end a Go program when another process sends them.
// SIGPIPE does so only within a write to a standard stream, which no clean-up need wait for.
var fatalSignals = []os.Signal{
	syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGILL,
	syscall.SIGTRAP, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV, syscall.SIGSYS, systemsOwnSignal,
}

// dieOf raises the signal again, so that a shell sees what ended the process.
func dieOf(s os.Signal) { syscall.Kill(os.Getpid(), s.(syscall.Signal)) }
