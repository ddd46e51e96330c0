package robot

import "connect4/internal/grid"

// A lookahead sees every line of play for some discs, and judges by eye beyond.
type lookahead struct {
	discs int             // how far it sees
	judge func(board) int // what the side to move thinks of a position
	whim  int             // judgements closer than this may be settled by chance
}

var (
	medium = lookahead{discs: 4, judge: func(b board) int { return judge(b, 0) }, whim: 6}
	hard   = lookahead{discs: 8, judge: func(b board) int { return judge(b, 40) }, whim: 4}
)

// A win is worth winStep for each disc by which it comes before disc 43. No
// judgement or whim is worth that much.
const (
	winStep   = 10_000
	unbounded = (grid.Cells + 1) * winStep
)

func (l lookahead) choose(t turn) grid.Column {
	b, luck := boardOf(t.game), t.luck(l.whim)
	best, bestValue := grid.Column(0), -unbounded
	for _, c := range t.candidates() {
		if value := luck[c] + l.valueOf(b, c, l.discs, bestValue-luck[c], unbounded); value > bestValue {
			best, bestValue = c, value
		}
	}
	return best
}

// valueOf returns what a column with room is worth to the side to move, seeing
// the given number of discs, this one included. This is alpha-beta: outside the
// range from floor to ceiling, the result says only on which side the value is.
func (l lookahead) valueOf(b board, c grid.Column, discs, floor, ceiling int) int {
	if b.wins(c) {
		return (grid.Cells - int(b.discs)) * winStep
	}
	b = b.play(c)
	switch {
	case b.discs == grid.Cells:
		return 0
	case discs == 1:
		return -l.judge(b)
	}
	for _, reply := range middleFirst {
		if b.hasRoom(reply) {
			ceiling = min(ceiling, -l.valueOf(b, reply, discs-1, -ceiling, -floor))
			if ceiling <= floor {
				break
			}
		}
	}
	return ceiling
}

// judge adds up the lines that each side can still make, by how full they are.
// Three in a line get parityBonus if the missing cell is on a row that their
// side tends to get at the end of the game: odd for X, even for O.
func judge(b board, parityBonus int) int {
	worth := func(l line, discs cells, isO bool) int {
		count := (l.cells & discs).count()
		value := [...]int{0, 1, 4, 12}[count]
		if count == 3 && !l.upright && ((l.cells&^discs).firstRow()%2 == 1) == isO {
			value += parityBonus
		}
		return value
	}
	total, iAmO := 0, b.discs%2 == 1
	for _, l := range allLines {
		if l.cells&b.theirs == 0 {
			total += worth(l, b.mine, iAmO)
		} else if l.cells&b.mine == 0 {
			total -= worth(l, b.theirs, !iAmO)
		}
	}
	return total
}
