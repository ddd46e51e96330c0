// Package explain puts the coach's values into words and pictures, in lines of
// at most 80 characters. It never searches. All that it says is for people, and
// may improve in any release.
package explain

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// Width is the longest line. A terminal of 80 columns may wrap at its last.
const Width = 79

// A Voice speaks to the player of one side as "you", and calls any other X or O.
type Voice struct {
	Style  grid.Style
	Player grid.Side // Nobody if no one is the player
}

// A person is a side, as the subject of a sentence.
type person struct {
	side  grid.Side
	isYou bool
}

func (v Voice) person(side grid.Side) person { return person{side, side == v.Player} }

func (p person) String() string { return either(p.isYou, "you", p.side.String()) }

// does returns "you play" or "X plays".
func (p person) does(verb string) string { return p.String() + " " + p.verb(verb) }

func (p person) verb(verb string) string {
	switch {
	case p.isYou:
		return verb
	case verb == "have":
		return "has"
	}
	return verb + "s"
}

// possessive returns "your" or "X's".
func (p person) possessive() string { return either(p.isYou, "your", p.String()+"'s") }

// sentence is Sprintf with a capital letter.
func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	return strings.ToUpper(text[:1]) + text[1:]
}

// Paragraph returns sentences as whole lines. Empty ones are left out, and a line break is kept.
func Paragraph(sentences ...string) (text string) {
	for _, line := range strings.FieldsFunc(strings.TrimSpace(strings.Join(sentences, " ")), func(r rune) bool { return r == '\n' }) {
		text += strings.Join(lines.Wrap(line, Width), "\n") + "\n"
	}
	return text
}

// named returns "column 4" or "columns 1 and 5".
func named[T any](noun string, things []T) string {
	return either(len(things) > 1, noun+"s", noun) + " " + lines.And(things)
}

// leadsTo says what a score means to the side to move in a game: "wins in 5".
func leadsTo(score solver.Score, game *grid.Game) string {
	switch {
	case score > 0:
		return fmt.Sprint("wins in ", score.Distance(game.Discs()))
	case score < 0:
		return fmt.Sprint("loses in ", score.Distance(game.Discs()))
	}
	return "draws"
}

func direction(line grid.Line) string {
	switch {
	case coach.Runs(line, bitboard.Across):
		return "across"
	case coach.Runs(line, bitboard.Upward):
		return "straight up"
	}
	return "on a diagonal"
}

// either chooses between two wordings.
func either(holds bool, yes, no string) string {
	if holds {
		return yes
	}
	return no
}
