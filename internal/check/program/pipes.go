package program

import (
	"io"
	"time"
)

// drainTime is how long to wait for a pipe to close once a program is gone.
// Only a child that has left its group keeps it open.
const drainTime = time.Second

// readInBackground starts to read one of a program's outputs. The function that it
// returns is for when the program has ended: it waits for the text, and closes the pipe.
func readInBackground(pipe io.Closer, read func() string) (wait func() string) {
	text := make(chan string, 1)
	go func() { text <- read() }()
	return func() string {
		defer pipe.Close()
		giveUp := time.AfterFunc(drainTime, func() { pipe.Close() })
		defer giveUp.Stop()
		return <-text
	}
}

// tailLength is how many bytes a tail keeps.
const tailLength = 16 << 10

// readTail reads to the end, and returns the last of what there was.
func readTail(r io.Reader) string {
	var kept tail
	io.Copy(&kept, r) // After an error, what came before it is all there is to show.
	return string(kept)
}

// A tail is the end of what has been written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	all := append(*t, p...)
	excess := max(0, len(all)-tailLength)
	*t = all[excess:]
	return len(p), nil
}
