package console

import (
	"errors"
	"syscall"
)

func isTerminal(fd uintptr) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(fd), &mode) == nil
}

// enableColor turns on virtual-terminal processing, which consoles before Windows 10 refuse.
func enableColor(fd uintptr) bool {
	const processedOutput, virtualTerminal = 0x1, 0x4
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(fd), &mode) != nil {
		return false
	}
	setConsoleMode := syscall.NewLazyDLL("kernel32.dll").NewProc("SetConsoleMode")
	ok, _, _ := setConsoleMode.Call(fd, uintptr(mode|processedOutput|virtualTerminal))
	return ok != 0
}

func isBrokenPipe(err error) bool {
	const errorNoData = syscall.Errno(232) // "the pipe is being closed"
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, errorNoData) || errors.Is(err, syscall.EPIPE)
}
