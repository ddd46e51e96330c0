package console

import "syscall"

const getTermios = syscall.TCGETS
