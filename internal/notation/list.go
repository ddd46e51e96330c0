package notation

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// readList reads a clean text that has no grid in it.
func (r Reader) readList(text string) (reading, *Refusal) {
	written := strings.TrimSpace(text)
	if written == "" {
		return reading{}, nil
	}
	number, isOrdinal := cutOrdinal(text)
	if isOrdinal {
		text = number
	}
	f, refusal := r.unframe(scan.Text(text, 1))
	if refusal != nil {
		return reading{}, refusal
	}

	chosen, refusal := f.choose()
	read := reading{
		isOrdinal: isOrdinal,
		hasMoves:  len(chosen.moves) > 0,
		hasSeven:  chosen.hasSeven() && !f.isFromLink,
	}
	if refusal != nil {
		return read, refusal
	}
	read.Game = chosen.game
	if written == read.Game.String() {
		return read, nil
	}
	refusal = f.describe(&read, chosen)
	return read, refusal
}

// choose returns the format's attempt that has read the list. With a refusal, it is the one that got furthest.
func (f *framedList) choose() (*attempt, *Refusal) {
	if len(f.items) == 0 && f.mayBeEmpty {
		return &attempt{}, nil
	}
	chosen, refusal := f.tryFormats()

	// Where the columns count from 0, a last 1-0 is also two of them.
	if f.labels != fromZero || len(f.results) < 2 || !isWinForOneSide(f.results[:2]) {
		return chosen, refusal
	}
	longer := f.list
	longer.items = slices.Concat(f.items, f.results[:2])
	chosenIfMoves, refusalIfMoves := longer.tryFormats()
	switch {
	case refusalIfMoves != nil:
		return chosen, refusal
	case refusal != nil:
		return chosenIfMoves, nil
	}
	return chosen, twoReadings(f.results[0].Line, "moves and a result", chosen, "moves alone", chosenIfMoves)
}

// describe adds to a reading what the frame and the format say of its game.
func (f *framedList) describe(read *reading, chosen *attempt) *Refusal {
	setUp, refusal := f.setUpDiscs(&read.Game)
	if refusal != nil {
		return refusal
	}
	read.SetUp = setUp
	more := chosen.note
	if f.setUp != "" {
		more += fmt.Sprintf(" It starts with %s set up, not played.", lines.Count(setUp, "disc"))
	}

	read.Players = f.players
	if first := f.sideThatStarted(chosen); first != "" && !sides.UsuallyStarts(first) {
		read.isSwapped = true
		more += fmt.Sprintf(" Your %s moved first, so the sides are swapped: it is X here.", strings.ToUpper(first))
		slices.Reverse(read.Players[:])
	}
	if chosen.players != [2]string{} {
		read.Players = chosen.players
	}
	read.Note = readAs(&read.Game) + more
	read.maySurprise = more != ""
	return nil
}

// sideThatStarted returns what the text calls the side of its first disc, or "" if it does not show that.
func (f *framedList) sideThatStarted(chosen *attempt) string {
	if len(chosen.moves) == 0 {
		return ""
	}
	if first := chosen.moves[0].side; first != "" {
		return first
	}
	toMove, other := "x", "o"
	if chosen.game.Turn() == grid.O {
		toMove, other = other, toMove
	}
	if slices.Contains(f.toMove, other) && !slices.Contains(f.toMove, toMove) {
		return "o"
	}
	return ""
}
