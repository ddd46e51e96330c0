package console

import "syscall"

const (
	getTermios       = syscall.TCGETS    // the request for a terminal's settings
	systemsOwnSignal = syscall.SIGSTKFLT // a fatal signal that the BSDs lack
)
