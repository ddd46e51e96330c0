package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/drawing"
	"connect4/internal/notation/scan"
)

// ParseLine reads one of many positions, each on a line of its own. Where the
// line's first word is digits, they are the position and the rest is a score or
// a comment, unless the line is 42 cells or a list of three or more single
// columns. Only a reading that may surprise has a Note.
func (r Reader) ParseLine(line string) (Position, error) {
	first, rest := cutFirstWord(line)
	if !consistsOf(first, digits) || goesOnAsPosition(first, rest) {
		return r.parseWholeLine(line)
	}
	game, err := r.labels().Play(grid.Game{}, first)
	if err != nil {
		refusal := &Refusal{Cause: err.Error()}
		if _, err := fromZero.Play(grid.Game{}, first); err == nil {
			refusal.Advice = UseZero
		}
		return Position{}, refusal
	}

	position := Position{Game: game}
	isAnswerForEmptyGrid := strings.TrimRight(line, blanks) == " 1"
	if isAnswerForEmptyGrid {
		position.Note = fmt.Sprintf("Read as %v, not as the empty grid and its score. An empty line is the empty grid.", game.String())
	} else if r.mayBeMoreMoves(first, rest) {
		position.Note = fmt.Sprintf("Read as %v, and the rest of the line ignored. If that is more moves, write them all without spaces.", game.String())
	}
	return position, nil
}

func cutFirstWord(line string) (first, rest string) {
	line = strings.TrimLeft(line, blanks)
	if end := strings.IndexAny(line, blanks); end >= 0 {
		return line[:end], line[end:]
	}
	return line, ""
}

func (r Reader) parseWholeLine(line string) (Position, error) {
	read, refusal := r.parse(line)
	if refusal != nil && drawing.IsLoneRow(scan.Clean(line)) {
		refusal = &Refusal{Cause: "this is one row of a grid, and a position must fit on a line here", Advice: "connect4 analyse reads a drawn grid"}
	}
	if refusal != nil {
		return Position{}, refusal
	}
	if !read.isSwapped {
		read.Note = ""
	}
	return read.Position, nil
}

// goesOnAsPosition reports whether the digits that start a line are only the start of its position.
func goesOnAsPosition(first, rest string) bool {
	if len(first) > 1 && !consistsOf(first, "012") { // as in nearly every line of a long file, so this is quick
		return false
	}
	tokens := beforeComment(first + rest)
	return drawing.IsAllCells(tokens.String()) || areSingleColumns(itemsOf(tokens))
}

// beforeComment returns the tokens of a line up to a # that stands apart.
func beforeComment(line string) scan.Tokens {
	tokens := scan.Text(scan.Clean(line), 1)
	for i, token := range tokens {
		if token.Is("#") && tokens.StandsApart(i) {
			return tokens[:i]
		}
	}
	return tokens
}

// areSingleColumns reports whether a line is three single columns or more.
// A 0 is one here, so that a list from 0 is refused and not cut short.
func areSingleColumns(items []item) bool {
	for _, it := range items {
		isColumn := len(it.written) == 1 && consistsOf(it.written, anyColumn)
		isSeparated := consistsOf(it.gap, blanks+",;") || isSpacedMark(it.gap)
		if !isColumn || !isSeparated {
			return false
		}
	}
	return len(items) > 2 && consistsOf(items[len(items)-1].after, blanks+",;.")
}

// isSpacedMark reports whether a gap is a dash, an arrow or the like, with blanks on both sides.
func isSpacedMark(gap string) bool {
	mark := strings.Trim(gap, blanks)
	hasBlanks := !strings.HasPrefix(gap, mark) && !strings.HasSuffix(gap, mark)
	return hasBlanks && slices.Contains([]string{"->", "-", "|", "/", "→"}, mark)
}

// mayBeMoreMoves reports whether what follows the first word might have been meant as columns.
func (r Reader) mayBeMoreMoves(first, rest string) bool {
	if rest == "" {
		return false
	}
	const scoreLimit = 20
	if score, err := strconv.Atoi(strings.TrimSpace(rest)); err == nil && len(first) > 1 && score < scoreLimit {
		return false // as in nearly every line of a long file, so this is quick
	}

	labels := string(r.labels())
	rest = strings.TrimSpace(beforeComment(rest).String())
	answer := itemsOf(scan.Text(first+" "+rest, 1))
	if isSolvesAnswer(answer) && answer[len(answer)-1].after == "" {
		return len(first) == 1 && len(rest) == 1 && consistsOf(rest, labels)
	}
	more := strings.TrimLeft(rest, separators)
	startsWithDigit := more != "" && isDigits(more[:1])
	return startsWithDigit && (len(first) == 1 || consistsOf(more, labels+separators+"."))
}
