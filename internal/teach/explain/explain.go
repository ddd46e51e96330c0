// Package explain puts the values of reason, coach, plan, course and progress into
// words and pictures, in lines of at most 80 characters. It finds nothing itself: what
// a disc does, and which of that is worth saying, is decided and tested in those
// packages. All that it says is for people, and may improve in any release.
package explain

import (
	"fmt"
	"slices"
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

func (v Voice) person(side grid.Side) person { return person{side: side, isYou: side == v.Player} }

// String returns "you" or "X".
func (p person) String() string {
	if p.isYou {
		return "you"
	}
	return p.side.String()
}

// possessive returns "your" or "X's".
func (p person) possessive() string {
	if p.isYou {
		return "your"
	}
	return p.side.String() + "'s"
}

// does returns "you play" or "X plays".
func (p person) does(verb string) string { return p.String() + " " + p.verb(verb) }

// shall returns "play" as an order to you, or "X plays".
func (p person) shall(verb string) string {
	if p.isYou {
		return verb
	}
	return p.does(verb)
}

// always returns "always play" as an order to you, or "X always plays".
func (p person) always(verb string) string {
	if p.isYou {
		return "always " + verb
	}
	return p.String() + " always " + p.verb(verb)
}

// verb returns "play" or "plays".
func (p person) verb(verb string) string {
	switch {
	case p.isYou:
		return verb
	case verb == "have":
		return "has"
	}
	return verb + "s"
}

// sentence is Sprintf with a capital letter.
func sentence(format string, args ...any) string { return capitalised(fmt.Sprintf(format, args...)) }

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// prose joins sentences. Empty ones are left out.
func prose(sentences ...string) string {
	said := slices.DeleteFunc(slices.Clone(sentences), func(text string) bool { return text == "" })
	return strings.Join(said, " ")
}

// Paragraph returns sentences as whole lines. Empty ones are left out, and a line break is kept.
func Paragraph(sentences ...string) string {
	text := ""
	for _, part := range strings.Split(prose(sentences...), "\n") {
		if strings.TrimSpace(part) != "" {
			text += strings.Join(lines.Wrap(part, Width), "\n") + "\n"
		}
	}
	return text
}

// Height returns how many lines some texts of whole lines take together.
func Height(texts ...string) int { return strings.Count(strings.Join(texts, ""), "\n") }

// spaced joins sections of whole lines. It puts a blank line between two, starting
// from the bottom, for as long as the text stays within a height.
func spaced(height int, sections ...string) string {
	spareLines := height - Height(sections...)
	text := ""
	for i := len(sections) - 1; i >= 0; i-- {
		if sections[i] == "" {
			continue
		}
		if text != "" && spareLines > 0 {
			text = "\n" + text
			spareLines--
		}
		text = sections[i] + text
	}
	return text
}

// named returns "column 4" or "columns 1 and 5".
func named[T any](noun string, things []T) string {
	if len(things) > 1 {
		noun += "s"
	}
	return noun + " " + lines.And(things)
}

// anyOf returns "2, 3 or 5", or of more columns "1,2,3,5", which is short enough to share a line.
func anyOf(columns []grid.Column) string {
	if len(columns) <= 3 {
		return lines.Or(columns)
	}
	return strings.Join(numbers(columns), ",")
}

// numbers returns columns as players know them.
func numbers(columns []grid.Column) []string {
	var texts []string
	for _, c := range columns {
		texts = append(texts, c.String())
	}
	return texts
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

// direction says which way a four runs.
func direction(line grid.Line) string {
	switch {
	case coach.Runs(line, bitboard.Across):
		return "across"
	case coach.Runs(line, bitboard.Upward):
		return "straight up"
	}
	return "on a diagonal"
}
