package console

import "syscall"

const systemsOwnSignal = syscall.SIGSTKFLT
