package console

import "os"

// IsTerminal reports whether f is a terminal. Other character devices, such as
// /dev/null, are not.
func IsTerminal(f *os.File) bool { return withDescriptor(f, isTerminal) }

// withDescriptor avoids f.Fd, which would change the file's blocking mode.
func withDescriptor(f *os.File, test func(fd uintptr) bool) (result bool) {
	conn, err := f.SyscallConn()
	if err != nil {
		return false
	}
	return conn.Control(func(fd uintptr) { result = test(fd) }) == nil && result
}
