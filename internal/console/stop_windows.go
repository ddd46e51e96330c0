package console

import (
	"os"
	"syscall"
)

// Go reports a closed window, a log-off and a shutdown as SIGTERM.
var fatalSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

func dieOf(os.Signal) {
	const statusControlCExit = 0xc000013a
	syscall.ExitProcess(statusControlCExit)
}
