package consoletest

import (
	"fmt"
	"os"
	"syscall"
	"testing"
	"unsafe"
)

// Terminal opens a terminal of the given width. What a program writes to it
// can be read from screen.
func Terminal(t *testing.T, columns uint16) (terminal, screen *os.File) {
	t.Helper()
	open := func(path string) *os.File {
		f, err := os.OpenFile(path, os.O_RDWR|syscall.O_NOCTTY, 0)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { f.Close() })
		return f
	}
	screen = open("/dev/ptmx")
	control := func(request uintptr, value unsafe.Pointer) {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, screen.Fd(), request, uintptr(value)); errno != 0 {
			t.Fatal(errno)
		}
	}
	var unlocked, number uint32
	size := struct{ rows, columns, xPixels, yPixels uint16 }{rows: 24, columns: columns}
	control(syscall.TIOCSPTLCK, unsafe.Pointer(&unlocked)) // Allow the terminal to be opened.
	control(syscall.TIOCGPTN, unsafe.Pointer(&number))     // Ask for its number in /dev/pts.
	control(syscall.TIOCSWINSZ, unsafe.Pointer(&size))
	return open(fmt.Sprint("/dev/pts/", number)), screen
}
