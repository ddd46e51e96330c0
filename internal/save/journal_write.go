package save

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A choice is the words that a journal has for true and false.
type choice struct{ yes, no string }

var (
	playerFirstWords = choice{yes: youFirst, no: computerFirst}
	aidedWords       = choice{yes: "aided", no: "unaided"}
	rightWords       = choice{yes: "right", no: "wrong"}
)

func (c choice) word(value bool) string {
	if value {
		return c.yes
	}
	return c.no
}

// reopenedWord marks the game in progress if it is [Game.Reopened].
const reopenedWord = "reopened"

// noMoves stands for the moves of an exercise on the first disc.
const noMoves = "empty grid"

// Format returns the journal's text. It has the lowest version that can hold the
// journal, so that an earlier release opens every journal that it can understand.
func (j *Journal) Format() []byte {
	j.history.catchUp(j.entries)
	version := max(1, j.history.version)
	playing := []byte(noMatch)
	if j.Playing != nil {
		version = max(version, versionFor(j.Playing))
		playing = j.Playing.appendFields(nil)
	}
	head := header{level: j.Level, seed: j.Seed, started: j.Started}
	firstLines := journalFormat.firstLines(version, head)
	lastLines := fmt.Appendf(nil, "playing: %s\n%s\n", playing, lastLine)
	return slices.Concat(firstLines, j.history.text, lastLines)
}

// A history is the text of a journal's entries. A journal is saved again and
// again, and its entries never change, so each is turned into text only once.
type history struct {
	text    []byte
	entries int    // how many the text holds
	version uint64 // the lowest that can hold them, or 0 if there are none
}

// catchUp takes all of a journal's entries, and adds those that the text lacks.
func (h *history) catchUp(all []Entry) {
	const usualLineLength = 128
	added := all[h.entries:]
	h.text = slices.Grow(h.text, usualLineLength*len(added))
	for _, entry := range added {
		h.text = entry.appendTo(h.text)
		h.text = append(h.text, '\n')
		h.version = max(h.version, versionFor(entry))
	}
	h.entries = len(all)
}

// versionFor returns the lowest version of the journal that can hold an entry.
func versionFor(entry Entry) uint64 {
	switch entry := entry.(type) {
	case TakeBack:
		return 3
	case Drill:
		return 2
	case *Game:
		if IsSpar(entry.Level) {
			return 3
		}
		if entry.Reopened || entry.Level == Imported {
			return 2
		}
	}
	return 1
}

func (g *Game) appendTo(text []byte) []byte {
	text = append(text, "game: "...)
	return g.appendFields(text)
}

// appendFields adds what follows "game: " or "playing: ". A long journal has many
// games, so the fields that most of them have are written without fmt, which is slow.
func (g *Game) appendFields(text []byte) []byte {
	pairing := pairings[g.Match.Computer()]
	aid := aidedWords.word(g.Match.Aided())
	moves := strings.TrimSpace("moves " + g.Match.Game().String()) // There may be none yet.
	text = append(text, g.Level+", "+pairing+", "+aid+", "+moves...)
	if setUp := g.Match.SetUp(); setUp > 0 {
		text = fmt.Appendf(text, ", set up %d", setUp)
	}
	if g.Reopened {
		text = append(text, ", "+reopenedWord...)
	}
	for _, slip := range g.Slips {
		text = append(text, ", disc "+strconv.Itoa(slip.Disc)+" "+slip.Kind...)
	}
	return text
}

func (p Puzzle) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "puzzle: %d, %s", p.Number, rightWords.word(p.Right))
}

func (e Exercise) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "exercise: %s, %s", cmp.Or(e.Moves, noMoves), rightWords.word(e.Right))
}

func (d Drill) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "drill: %s, %s", d.Chapter, rightWords.word(d.Right))
}

func (t TakeBack) appendTo(text []byte) []byte { return fmt.Appendf(text, "take-back: %v", &t.Game) }
