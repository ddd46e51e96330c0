//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package console

import "syscall"

const (
	getTermios       = syscall.TIOCGETA // the request for a terminal's settings
	systemsOwnSignal = syscall.SIGEMT   // a fatal signal that Linux lacks
)
