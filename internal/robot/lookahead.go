package robot

import "connect4/internal/grid"

// A lookahead sees every line of play for some discs, and judges by eye beyond.
type lookahead struct {
	discs  int             // how far it sees
	growth int             // how much further it would see on a full grid, as fewer columns are left to try
	judge  func(board) int // what the side to move thinks of a position
	whim   int             // how much worse than the best a column may look, and still be played
}

var (
	medium = lookahead{discs: 4, judge: eye{lines: [4]int{0, 1, 3, 7}}.judge, whim: 2}
	hard   = lookahead{discs: 7, growth: 7, judge: eye{lines: [4]int{0, 1, 4, 4}, threat: 15, luckyThreat: 30}.judge, whim: 3}
)

// A win is worth winStep for each disc by which it comes before disc 43. No
// judgement or whim is worth that much.
const (
	winStep   = 10_000
	unbounded = (grid.Cells + 1) * winStep
)

// openingDiscs is how long a lookahead doubles its whim. Early on the eye sees
// little difference that lasts, and a game that starts anew cannot be learnt by heart.
const openingDiscs = 4

func (l lookahead) choose(t turn) grid.Column {
	b, whim := boardOf(t.game), l.whim
	if b.discs < openingDiscs {
		whim *= 2
	}
	discs := l.discs + l.growth*t.game.Discs()/grid.Cells
	var ratings []rating
	best := -unbounded
	for _, c := range b.candidates() {
		value := l.valueOf(b, c, discs, best-whim-1, unbounded)
		ratings, best = append(ratings, rating{c, value}), max(best, value)
	}
	return t.pick(ratings, whim)
}

// valueOf returns what a column with room is worth to the side to move, seeing
// the given number of discs, this one included. This is alpha-beta: outside the
// range from floor to ceiling, the result says only on which side the value is.
func (l lookahead) valueOf(b board, c grid.Column, discs, floor, ceiling int) int {
	if b.wins(c) {
		return b.winValue()
	}
	return l.valueOfQuiet(b, c, discs, floor, ceiling)
}

// valueOfQuiet is valueOf for a column that does not win.
func (l lookahead) valueOfQuiet(b board, c grid.Column, discs, floor, ceiling int) int {
	b = b.play(c)
	switch {
	case b.discs == grid.Cells:
		return 0
	case discs == 1:
		return -l.judge(b)
	}
	for _, reply := range middleFirst {
		if b.hasRoom(reply) && b.wins(reply) {
			return -b.winValue()
		}
	}
	for _, reply := range middleFirst {
		if b.hasRoom(reply) && ceiling > floor {
			ceiling = min(ceiling, -l.valueOfQuiet(b, reply, discs-1, -ceiling, -floor))
		}
	}
	return ceiling
}

// winValue is the value of winning with the next disc.
func (b board) winValue() int { return (grid.Cells - int(b.discs)) * winStep }

// An eye says what a position is worth to each side, at a look.
type eye struct {
	lines       [4]int // for each line that it can still make, by the discs in it
	threat      int    // for each cell that would complete one across or diagonally
	luckyThreat int    // in addition, if it is on a row that the side tends to get in the end
}

// oddRows, counting from 1, fall to X when the grid fills up; the even ones to O.
const oddRows cells = 0x15555555555

func (e eye) judge(b board) int {
	myRows := oddRows
	if b.discs%2 == 1 {
		myRows = ^oddRows
	}
	return e.worth(b.mine, b.theirs, myRows) - e.worth(b.theirs, b.mine, ^myRows)
}

func (e *eye) worth(discs, blockers, luckyRows cells) (total int) {
	var threats cells
	for _, l := range allLines {
		if l.cells&blockers == 0 {
			count := (l.cells & discs).count()
			total += e.lines[count]
			if count == 3 && !l.upright {
				threats |= l.cells &^ discs
			}
		}
	}
	return total + e.threat*threats.count() + e.luckyThreat*(threats&luckyRows).count()
}
