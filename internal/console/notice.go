package console

import (
	"fmt"
	"io"
	"math"
	"strings"
	"time"
)

// A Notice is a passing line on a terminal. It is rewritten in place and wiped
// with carriage returns and spaces, which every terminal understands.
type Notice struct {
	Terminal io.Writer
	width    int // characters on the screen
}

// Show replaces the notice with text, which must be ASCII, or with as much as fits.
func (n *Notice) Show(text string) {
	room := n.room()
	if len(text) > room {
		text = text[:room]
	}
	// The text is padded with spaces, to cover what is there.
	n.width = max(min(n.width, room), len(text))
	fmt.Fprintf(n.Terminal, "\r%-*s", n.width, text)
}

// Clear wipes the notice, and leaves the cursor at the start of its line.
func (n *Notice) Clear() {
	if n.width == 0 {
		return
	}
	spaces := strings.Repeat(" ", min(n.width, n.room()))
	fmt.Fprintf(n.Terminal, "\r%s\r", spaces)
	n.width = 0
}

// room is how many characters fit on a line now. The last column stays free,
// since some terminals wrap as soon as it is filled.
func (n *Notice) room() int {
	width := askSystem(n.Terminal, terminalWidth)
	if width == 0 { // The width is not known.
		return math.MaxInt
	}
	return width - 1
}

// Think runs work. If the work takes longer than Patience, a terminal shows a notice until it is done.
func (std Streams) Think(work func()) {
	if !std.ErrIsTerminal {
		work()
		return
	}
	notice := Notice{Terminal: std.Err}
	shown := make(chan struct{})
	timer := time.AfterFunc(std.Patience, func() {
		notice.Show("The computer is thinking...")
		close(shown)
	})
	work()
	if timer.Stop() { // The work was done before the notice was due.
		return
	}
	<-shown
	notice.Clear()
}
