//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package console

import "syscall"

const systemsOwnSignal = syscall.SIGEMT
