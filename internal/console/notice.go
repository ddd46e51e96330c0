package console

import (
	"fmt"
	"io"
	"time"
)

// A Notice is a passing line on a terminal. It is rewritten in place and wiped
// with carriage returns and spaces, which every terminal understands.
type Notice struct {
	Terminal io.Writer
	width    int // characters on the screen
}

// Show replaces the notice with text, which must be ASCII and fit on one line.
func (n *Notice) Show(text string) {
	fmt.Fprintf(n.Terminal, "\r%-*s", n.width, text)
	n.width = max(n.width, len(text))
}

// Clear wipes the notice, and leaves the cursor at the start of its line.
func (n *Notice) Clear() {
	if n.width > 0 {
		fmt.Fprintf(n.Terminal, "\r%*s\r", n.width, "")
		n.width = 0
	}
}

// During runs work, and shows text from the time that it has taken longer than patience.
func (n *Notice) During(work func(), patience time.Duration, text string) {
	shown := make(chan struct{})
	timer := time.AfterFunc(patience, func() {
		n.Show(text)
		close(shown)
	})
	work()
	if !timer.Stop() {
		<-shown
		n.Clear()
	}
}
