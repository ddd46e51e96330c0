package notation

import (
	"io"
	"strings"

	"connect4/internal/lines"
)

// Games reads a game on each line, or tagged games one after another, and hands
// each to yield as soon as it has ended, until that returns false. A game that
// is refused has only its Line, which is that of the fault. Empty lines and
// comments are skipped, and the error returned is that of reading.
func (r Reader) Games(in io.Reader, yield func(Position, error) bool) error {
	return eachDraft(in, func(d *draft) bool {
		read, refusal := r.readGame(d)
		if refusal != nil {
			return yield(Position{Line: read.Line}, refusal)
		}
		return yield(read.Position, nil)
	})
}

// eachDraft hands the text of each game to yield, until that returns false.
func eachDraft(in io.Reader, yield func(*draft) bool) error {
	source := lines.NewReader(in)
	source.CutLong = true
	var d draft
	finish := func() (goOn bool) {
		goOn = d.start == 0 || yield(&d)
		d = draft{text: d.text[:0]}
		return goOn
	}
	for {
		text, err := source.Next()
		if err == io.EOF {
			finish()
			return nil
		}
		if err != nil {
			return err
		}
		next := lineOf(text)
		if d.start > 0 && !d.takes(next) && !finish() {
			return nil
		}
		d.add(next, source.Number())
		if d.start > 0 && !d.mayGoOn(source.Number()) && !finish() {
			return nil
		}
	}
}

// readGame reads one of many games. The reading has its Line even with a refusal, which then has none.
func (r Reader) readGame(d *draft) (reading, *Refusal) {
	text := string(d.text)
	read, refusal := r.parse(text)
	read.Line = d.start
	_, isOrdinal := cutOrdinal(text)
	switch {
	case refusal != nil:
		read.Line += max(refusal.Line-1, 0)
		refusal.Line = noLine
		return read, refusal
	case read.Drawn:
		return read, ErrGrid
	case read.Game.Discs() == 0 || isOrdinal:
		return read, refuse(noLine, "there are no moves in the text")
	case read.Note == readAs(&read.Game): // only a reading that may surprise keeps its note
		read.Note = ""
	}
	return read, nil
}

// lookForGames returns the refusal of a text as one position, and notes in it whether the text is several games.
func (r Reader) lookForGames(text string, refusal *Refusal) *Refusal {
	// Rows of two moves would pass for games too, and so would rows that have two readings.
	const fewestDiscs = 3
	if refusal.hasTwoReadings {
		return refusal
	}
	games, others := 0, 0
	err := r.Games(strings.NewReader(text), func(game Position, err error) bool {
		if err == nil && game.Game.Discs() >= fewestDiscs {
			games++
		} else {
			others++
		}
		return true
	})
	refusal.HoldsGames = err == nil && games > 1 && games > others
	return refusal
}
