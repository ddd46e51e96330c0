package save

import (
	"fmt"

	"connect4/internal/grid"
)

// A format is a kind of file.
type format struct {
	name   string
	latest uint64 // the newest version that this release reads
	opener string // the command that opens such a file
}

var (
	gameFormat    = format{name: "saved game", latest: 1, opener: "connect4 -save"}
	journalFormat = format{name: "journal", latest: 3, opener: "connect4 learn -save"}
)

// title returns a file's first line, up to the number of its version.
func (f format) title() string { return "connect4 " + f.name + ", version " }

// A header is what every file holds after its title.
type header struct {
	level   string
	seed    uint64
	started int // how many games have been started
}

// firstLines returns the title and the header that a file starts with.
func (f format) firstLines(version uint64, h header) []byte {
	text := fmt.Appendf(nil, "%s%d\n", f.title(), version)
	text = fmt.Appendf(text, "level: %s\n", h.level)
	text = fmt.Appendf(text, "seed: %d\n", h.seed)
	return fmt.Appendf(text, "games started: %d\n", h.started)
}

// lastLine ends every file. Without it, a file that was cut short in its moves would look whole.
const lastLine = "end"

// The words that follow "playing:".
const (
	twoPlayers    = "two players"
	youFirst      = "you first"
	computerFirst = "computer first"
	noMatch       = "nothing"
)

// pairings name the kinds of game by the computer's side.
var pairings = [...]string{grid.Nobody: twoPlayers, grid.O: youFirst, grid.X: computerFirst}

// Names are the words that a file may use, which the packages above this one define.
type Names struct {
	Levels   []string // of the computer
	Kinds    []string // of slip
	Chapters []string // of the course
}
