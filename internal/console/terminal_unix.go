//go:build linux || darwin || dragonfly || freebsd || netbsd || openbsd

package console

import (
	"errors"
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

func enableColor(uintptr) bool { return true }

// RestoreTerminal has nothing to put back on this system.
func RestoreTerminal() {}

func isBrokenPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
