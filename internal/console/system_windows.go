package console

import (
	"errors"
	"os"
	"syscall"
	"unsafe"
)

func isTerminal(fd uintptr) bool {
	var mode uint32
	return syscall.GetConsoleMode(syscall.Handle(fd), &mode) == nil
}

var (
	kernel32       = syscall.NewLazyDLL("kernel32.dll")
	setConsoleMode = kernel32.NewProc("SetConsoleMode")
	getBufferInfo  = kernel32.NewProc("GetConsoleScreenBufferInfo")
)

// terminalWidth returns 0 if it is not known.
func terminalWidth(fd uintptr) int {
	var info [11]int16 // a CONSOLE_SCREEN_BUFFER_INFO, which starts with the width at which lines wrap
	getBufferInfo.Call(fd, uintptr(unsafe.Pointer(&info)))
	return int(info[0])
}

// restoreMode undoes enableColor.
var restoreMode = func() {}

// enableColor turns on virtual-terminal processing, which consoles before Windows 10 refuse.
func enableColor(fd uintptr) bool {
	const (
		processedOutput = 0x1
		virtualTerminal = 0x4
		wanted          = processedOutput | virtualTerminal
	)
	var mode uint32
	if syscall.GetConsoleMode(syscall.Handle(fd), &mode) != nil {
		return false
	}
	if mode&wanted == wanted {
		return true
	}
	restoreMode = func() { setConsoleMode.Call(fd, uintptr(mode)) }
	OnStop(restoreMode)
	ok, _, _ := setConsoleMode.Call(fd, uintptr(mode|wanted))
	return ok != 0
}

// RestoreTerminal puts back the console's mode, which outlives the process.
func RestoreTerminal() { restoreMode() }

func isBrokenPipe(err error) bool {
	const errorNoData = syscall.Errno(232) // "the pipe is being closed"
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, errorNoData) || errors.Is(err, syscall.EPIPE)
}

// Go reports a closed window, a log-off and a shutdown as SIGTERM.
var fatalSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// dieOf ends the process with the status that Windows gives for Ctrl-C.
func dieOf(os.Signal) {
	const statusControlCExit = 0xc000013a
	syscall.ExitProcess(statusControlCExit)
}
