package console

import "syscall"

const getTermios, systemsOwnSignal = syscall.TCGETS, syscall.SIGSTKFLT
