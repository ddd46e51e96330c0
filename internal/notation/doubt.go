package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/lines"
)

// This file refuses the lists of moves that have a second reading.

// A number stands before a move or a pair of moves.
type number struct {
	token
	start int // the index of its first disc
}

// checkNumbers checks that the numbers count single discs throughout, or pairs
// throughout, so that a move which was left out does not go unnoticed.
func checkNumbers(numbers []number, discs int) error {
	ends := append(numbers, number{start: discs})
	for i, n := range numbers {
		first, size, has := min(1, int(numbers[0].text[0]-'0')), ends[1].start, ends[i+1].start-n.start
		switch {
		case n.text != strconv.Itoa(first+i):
			return errorAt(n.line, "move number %.9s stands where number %d is due", n.text, first+i)
		case has < 1 || has > 2:
			return errorAt(n.line, "number %s has %s after it, not one or two", n.text, lines.Count(has, "move"))
		case has > size || has < size && i < len(numbers)-1:
			return errorAt(n.line, "number %s has %s after it, but number %d has %d", n.text, lines.Count(has, "move"), first, size)
		}
	}
	return nil
}

// checkSides checks that a side is named at every move or at none, and that the sides take turns.
func checkSides(discs []disc) error {
	for i, d := range discs {
		if (d.side == "") != (discs[0].side == "") {
			return errorAt(d.line, "move %d: some moves name their side and some do not", i+1)
		} else if d.side != "" && i > 0 && (d.side == discs[i-1].side || d.side != discs[i%2].side) {
			return errorAt(d.line, "move %d: it is not the turn of %s", i+1, strings.ToUpper(d.side))
		}
	}
	return nil
}

// checkLayout looks at how columns are laid out, where no rows or sides vouch for them.
func checkLayout(discs []disc, isNumbered bool, heading string) error {
	if len(discs) < 2 || discs[0].side != "" || !slices.ContainsFunc(discs, func(d disc) bool { return d.row == "" }) {
		return nil
	}
	// The rows are the lines, or on one line the groups that are separated alike.
	isTall := slices.ContainsFunc(discs[1:], func(d disc) bool { return strings.Contains(d.gap, "\n") })
	rows, gaps := []string{discs[0].column}, ""
	for _, d := range discs[1:] {
		if gaps += d.gapMark(); strings.Contains(d.gap, "\n") || !isTall && d.gap != discs[1].gap {
			rows = append(rows, "")
		}
		rows[len(rows)-1] += d.column
	}
	counts := len(rows) > 1 && rows[0] < "2" && !isNumbered
	areNumbers := heading != "" && numberHeading().MatchString(heading) // as in a table that has lost its moves
	for i, row := range rows[:min(len(rows), 9)] {
		counts = counts && row[0] == rows[0][0]+byte(i) && (areNumbers || len(row) > 1)
	}
	joined, spaced := strings.Index(gaps, "+"), strings.ReplaceAll(gaps, ",", " ")
	inTurns := len(gaps) < 2 || spaced[2:] == spaced[:len(gaps)-2]
	switch end := len(discs) - 2; {
	case counts:
		return errorAt(discs[0].line, "the rows start with %c, %c and so on: are they numbered or not? Add a heading row such as move,X,O, or write the columns together", rows[0][0], rows[1][0])
	case arePlaces(rows) && !(isNumbered && gaps[0] == ' '):
		return errorAt(discs[0].line, "%c and %c may be two moves, or a column and a row: give the columns together (4453), or cells (d1 d2)", rows[0][0], rows[0][1])
	case isNumbered:
	case joined >= 0 && strings.Trim(gaps, "+") != "" && !strings.HasPrefix(strings.Repeat("+ ", len(gaps)), gaps):
		return errorAt(discs[joined].line, "move %d: %.42s is not one column: give one game, with its moves all together (4453) or all apart (4 4 5 3)", joined+1, discs[joined].columns)
	case lonePair().MatchString(gaps) && end > 0 && (!inTurns || slices.Contains(likelyScores, discs[end].column+gaps[end:]+discs[end+1].column)):
		at := strings.LastIndexAny(gaps, "-/")
		return errorAt(discs[at].line, "the pair at move %d may be a score: leave it out, or separate all the moves alike", at+1)
	}
	return nil
}

// A pair that is joined as its neighbours are not may be a score. In a list of
// such pairs, only a last one is doubted, if it is half a point or ends a match of three games.
var lonePair, likelyScores = pattern(`(?:^|[^-])-(?:[^-]|$)|(?:^|[^/])/(?:[^/]|$)`), []string{"2-1", "1-2", "2-0", "0-2", "1/2"}

// gapMark returns a character for the gap before a disc: + if there is none, what joins a score, a space, or else a comma.
func (d disc) gapMark() string {
	switch {
	case d.column < "a" && (d.gap == "-" || d.gap == "/"), d.gap == "":
		return cmp.Or(d.gap, "+")
	case d.column >= "a" || strings.Trim(d.gap, " \t") == "":
		return " "
	}
	return ","
}

// arePlaces reports whether there are pairs of digits, of which one is always
// the row where a disc in the other lands. Two pairs fit by chance too often for
// more than the usual way: the column first, and rows from the bottom.
func arePlaces(pairs []string) bool {
	fit := func(column int, rowNames string) bool {
		heights := map[byte]int{}
		return !slices.ContainsFunc(pairs, func(pair string) bool {
			heights[pair[column%len(pair)]]++
			return len(pair) != 2 || strings.IndexByte(rowNames, pair[1-column])+1 != heights[pair[column]]
		})
	}
	return len(pairs) > 1 && slices.ContainsFunc([]string{"123456", "012345", "654321", "543210"}, func(rowNames string) bool {
		return fit(0, rowNames) && (len(pairs) > 2 || rowNames < "2") || fit(1, rowNames) && len(pairs) > 2
	})
}
