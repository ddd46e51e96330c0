//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package console

import "syscall"

const getTermios, systemsOwnSignal = syscall.TIOCGETA, syscall.SIGEMT
