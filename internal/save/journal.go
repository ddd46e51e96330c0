package save

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// A Journal is all that learn keeps: what has happened, and what is going on.
// The zero Journal lacks only a level.
type Journal struct {
	Level   string // for the next game
	Seed    uint64
	Started int   // how many games have been started, so also the number of the game in progress
	Playing *Game // nil between games

	entries []Entry
	history history // the entries that Format has already turned into text
}

// Entries returns what has happened, oldest first.
func (j *Journal) Entries() []Entry { return j.entries }

// Add notes something that has happened. The entry must not change afterwards.
func (j *Journal) Add(entry Entry) { j.entries = append(j.entries, entry) }

// Remove takes out the entries that fit.
func (j *Journal) Remove(fits func(Entry) bool) {
	j.entries = slices.DeleteFunc(slices.Clone(j.entries), fits)
	j.history = history{}
}

// An Entry is a *Game, a Puzzle, an Exercise, a Drill or a TakeBack.
type Entry interface {
	// appendTo adds the entry's line to a journal's text, without a line end.
	appendTo(text []byte) []byte
}

// A Game is a match against the computer, with the player's slips once it is over.
type Game struct {
	Level string
	Match sitting.Match
	Slips []Slip // in the order played

	// Reopened is whether a game in progress was taken up again after its end.
	// Such a game is among the entries already, with the result that stands.
	Reopened bool
}

// Imported is the Level of a game that was played elsewhere. Such a game need not
// be over, and the computer's side in its match is the opponent's.
const Imported = "imported"

// The Levels of a spar, which is always against perfect. One that was left is an entry too.
const (
	Spar       = "spar"
	EndingSpar = "spar ending" // its start is one of a series that moves towards the empty grid
)

// IsSpar reports whether a game's Level is that of a spar.
func IsSpar(level string) bool { return level == Spar || level == EndingSpar }

// A TakeBack is a disc that a spar has refused.
type TakeBack struct {
	Game grid.Game // up to and with that disc
}

// Position returns the game as it stood before the refused disc.
func (t TakeBack) Position() grid.Game { return t.Game.Until(t.Game.Discs() - 1) }

// A Slip is a mistake that the player made in a game.
type Slip struct {
	Disc int    // counting from 1
	Kind string // the name of what was wrong with the disc
}

// A Puzzle is an attempt at the puzzle that has this number.
type Puzzle struct {
	Number int
	Right  bool // at the first try, and with no help
}

// An Exercise is an attempt at a position in which the player once slipped.
type Exercise struct {
	Moves string // those before the slip
	Right bool
}

// A Drill is an attempt at a drill of the course.
type Drill struct {
	Chapter string // the name of the drill's chapter
	Right   bool
}
