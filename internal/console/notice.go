package console

import (
	"cmp"
	"fmt"
	"io"
	"math"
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
	text, n.width = text[:min(len(text), room)], min(n.width, room)
	fmt.Fprintf(n.Terminal, "\r%-*s", n.width, text)
	n.width = max(n.width, len(text))
}

// room is how many characters fit on a line now. The last column stays free,
// since some terminals wrap as soon as it is filled.
func (n *Notice) room() int { return cmp.Or(ask(n.Terminal, terminalWidth), math.MaxInt) - 1 }

// Clear wipes the notice, and leaves the cursor at the start of its line.
func (n *Notice) Clear() {
	if n.width > 0 {
		fmt.Fprintf(n.Terminal, "\r%*s\r", min(n.width, n.room()), "")
		n.width = 0
	}
}
