package notation

import (
	"slices"
	"strconv"
	"strings"

	"connect4/internal/lines"
)

// This file refuses the lists of moves that have a second reading.

// checkNumbers checks that the numbers count single discs throughout, or pairs
// throughout, so that a move which was left out does not go unnoticed.
func checkNumbers(numbers []number, moves int) error {
	numbers = append(numbers, number{start: moves})
	first, size := min(1, int(numbers[0].text[0]-'0')), numbers[1].start
	for i, n := range numbers[:len(numbers)-1] {
		has, isLast := numbers[i+1].start-n.start, i == len(numbers)-2
		switch {
		case n.text != strconv.Itoa(first+i):
			return errorAt(n.line, "move number %.9s stands where number %d is due", n.text, first+i)
		case has < 1 || has > 2:
			return errorAt(n.line, "number %s has %s after it, not one or two", n.text, lines.Count(has, "move"))
		case has > size || has < size && !isLast:
			return errorAt(n.line, "number %s has %s after it, but number %d has %d", n.text, lines.Count(has, "move"), first, size)
		}
	}
	return nil
}

// checkSides checks that a side is named at every move or at none, and that the sides take turns.
func checkSides(moves []move) error {
	for i, m := range moves {
		if (m.side == "") != (moves[0].side == "") {
			return errorAt(m.line, "move %d: some moves name their side and some do not", i+1)
		} else if m.side != "" && i > 0 && (m.side == moves[i-1].side || m.side != moves[i%2].side) {
			return errorAt(m.line, "move %d: it is not the turn of %s", i+1, strings.ToUpper(m.side))
		}
	}
	return nil
}

// regular matches the layouts of one game: its columns all together, in pairs,
// all apart, all joined, or in turns. Others may hold a score or a second game.
var regular = pattern(`\A(?:\w*|(?:\w\w |[a-g]{2}\W)+\w\w?|\w(?:[ ,;\n]\w)*|\w(?:-\w)+(?:\n\w(?:-\w)*)*|` +
	`(?:\w-\w[ ,;\n])+\w(?:-\w)?|\w[ ,;]\w-(?:\w[ ,;]\w[-\n])*\w(?:[ ,;]\w)?)\z`)

// checkLayout looks at how columns are laid out, where no rows or sides vouch for them.
func checkLayout(moves []move, isNumbered bool) error {
	if len(moves) < 2 || moves[0].side != "" || !slices.ContainsFunc(moves, func(m move) bool { return m.row == "" }) {
		return nil
	}
	layout := moves[0].column // with one character for each gap
	for _, m := range moves[1:] {
		layout += m.gap + m.column
	}
	if !strings.Contains(layout, "-") {
		layout = strings.ReplaceAll(layout, "/", "-")
	}
	long := slices.IndexFunc(moves, func(m move) bool { return len(m.group) > 1 })
	rows := strings.Split(layout, "\n")
	if len(rows) == 1 {
		rows = strings.FieldsFunc(layout, func(char rune) bool { return strings.ContainsRune(" ,;-", char) && byte(char) != layout[1] })
	}
	counts := len(rows) > 1 && layout[0] <= '1' && !isNumbered
	for i, row := range rows[:min(len(rows), 9)] {
		counts = counts && len(row) > 2 && row[0] == layout[0]+byte(i)
	}
	switch {
	case counts:
		return errorAt(moves[0].line, "the rows start with %c, %c and so on: are they numbered or not? Add a heading row such as move,X,O, or write the columns together", rows[0][0], rows[1][0])
	case arePlaces(rows) && !(isNumbered && layout[1] == ' '):
		return errorAt(moves[0].line, "%q may be two moves, or a column and a row: give the columns together (4453), or cells (d1 d2)", rows[0])
	case isNumbered || regular().MatchString(layout):
		return nil
	case long >= 0:
		return errorAt(moves[long].line, "move %d: %.42s is not one column: give one game, with its moves all together (4453) or all apart (4 4 5 3)", long+1, moves[long].group)
	}
	odd := 1 + slices.IndexFunc(moves[1:], func(m move) bool { return m.gap != moves[1].gap && m.gap != "\n" })
	return errorAt(moves[odd].line, "move %d: the separators change here, so this may be a score: separate all the moves alike", odd+1)
}

// arePlaces reports whether there are pairs of digits, of which one is always
// the row where a disc in the other lands, counted from the bottom or the top.
func arePlaces(pairs []string) bool {
	fit := func(column int, rowNames string) bool {
		heights := map[byte]int{}
		return !slices.ContainsFunc(pairs, func(pair string) bool {
			ends := [2]byte{pair[0], pair[len(pair)-1]}
			heights[ends[column]]++
			return len(pair) < 2 || len(pair) > 3 || strings.IndexByte(rowNames, ends[1-column])+1 != heights[ends[column]]
		})
	}
	return len(pairs) > 1 && slices.ContainsFunc([]string{"123456", "012345", "654321", "543210"}, func(rowNames string) bool {
		return (len(pairs) > 2 || rowNames < "2") && (fit(0, rowNames) || fit(1, rowNames))
	})
}
