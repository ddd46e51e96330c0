package console

import "os"

// IsTerminal reports whether f is a terminal. Other character devices, such as
// /dev/null, are not.
func IsTerminal(f *os.File) bool { return withDescriptor(f, isTerminal) }

// withDescriptor avoids f.Fd, which would change the file's blocking mode.
func withDescriptor[T bool | int](f *os.File, ask func(fd uintptr) T) (answer T) {
	if conn, err := f.SyscallConn(); err == nil {
		conn.Control(func(fd uintptr) { answer = ask(fd) })
	}
	return answer
}
