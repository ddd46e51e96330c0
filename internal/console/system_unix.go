//go:build linux || darwin || dragonfly || freebsd || netbsd || openbsd

package console

import (
	"errors"
	"os"
	"syscall"
	"unsafe"
)

func isTerminal(fd uintptr) bool {
	var settings syscall.Termios
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, fd, getTermios, uintptr(unsafe.Pointer(&settings)))
	return errno == 0
}

// terminalWidth returns 0 if it is not known.
func terminalWidth(fd uintptr) int {
	var size struct{ rows, columns, xPixels, yPixels uint16 }
	syscall.Syscall(syscall.SYS_IOCTL, fd, syscall.TIOCGWINSZ, uintptr(unsafe.Pointer(&size)))
	return int(size.columns)
}

// enableColor has nothing to do: these terminals take colour as they are.
func enableColor(uintptr) bool { return true }

// RestoreTerminal has nothing to put back on this system.
func RestoreTerminal() {}

func isBrokenPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// fatalSignals are those that end a Go program when another process sends them.
// SIGPIPE is left out: it ends the program only within a write to a standard
// stream, and no clean-up needs to wait for such a write. Linux's signals 32
// and 34 cannot be caught, as Go leaves them to the C library.
var fatalSignals = []os.Signal{
	syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGABRT, syscall.SIGILL,
	syscall.SIGTRAP, syscall.SIGBUS, syscall.SIGFPE, syscall.SIGSEGV, syscall.SIGSYS, systemsOwnSignal,
}

// dieOf raises the signal again, so that a shell sees what ended the process.
func dieOf(s os.Signal) { syscall.Kill(os.Getpid(), s.(syscall.Signal)) }
