package explain

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// A planWalk is what happens in all the games under a plan. It uses the plain
// grid and every defence, and so can check what is said of the plan.
type planWalk struct {
	plan *plan.Plan
	seen map[grid.Grid]bool

	taken        map[takenCell]bool // in any game, while that was undecided
	playersTurns []*grid.Game
	wins         []*grid.Game
}

type takenCell struct {
	cell grid.Cell
	by   grid.Side
}

func walkThrough(p *plan.Plan) *planWalk {
	w := &planWalk{plan: p, seen: map[grid.Grid]bool{}, taken: map[takenCell]bool{}}
	opening := p.Opening()
	w.visit(&opening)
	return w
}

func (w *planWalk) visit(game *grid.Game) {
	switch {
	case game.Winner() != grid.Nobody:
		w.wins = append(w.wins, game)
	case game.Over():
		// A draw has nothing to note.
	case game.Turn() == w.plan.Side:
		w.visitPlayersMoves(game)
	default:
		w.visitDefences(game)
	}
}

func (w *planWalk) visitPlayersMoves(game *grid.Game) {
	w.playersTurns = append(w.playersTurns, game)
	columns, step := w.plan.Next(game)
	for _, c := range columns {
		w.play(game, c, step == plan.Finish)
	}
}

func (w *planWalk) visitDefences(game *grid.Game) {
	drawIsSure := w.plan.Goal == plan.Draw && foursLeft(game, game.Turn()) == nil
	if w.seen[game.Grid()] || drawIsSure {
		return
	}
	w.seen[game.Grid()] = true
	for _, c := range game.OpenColumns() {
		w.play(game, c, game.After(c).CanWin(w.plan.Side))
	}
}

// play visits the game after a column, which may decide it.
func (w *planWalk) play(game *grid.Game, c grid.Column, decides bool) {
	next := game.After(c)
	if !decides {
		w.taken[takenCell{cell: next.LastCell(), by: game.Turn()}] = true
	}
	w.visit(next)
}

// foursLeft returns the fours that a side could still make.
func foursLeft(game *grid.Game, side grid.Side) (left []grid.Four) {
	cells := game.Grid()
	isOpponents := func(cell grid.Cell) bool { return cells.At(cell) == side.Other() }
	for _, four := range gridtest.AllFours() {
		if !slices.ContainsFunc(four[:], isOpponents) {
			left = append(left, four)
		}
	}
	return left
}

// neverTakes reports whether a side takes none of some cells in any game.
func (w *planWalk) neverTakes(side grid.Side, cells []grid.Cell) bool {
	return !slices.ContainsFunc(cells, func(cell grid.Cell) bool { return w.taken[takenCell{cell: cell, by: side}] })
}

// discsAtLastDefence returns how many discs the longest wins have before the opponent's last one.
func (w *planWalk) discsAtLastDefence() int {
	longest := 0
	for _, win := range w.wins {
		longest = max(longest, win.Discs())
	}
	return longest - 2
}

// marked returns the cells in which a picture has a symbol.
func marked(pic picture, symbol byte) (cells []grid.Cell) {
	for c := range grid.Column(grid.Columns) {
		for row := range grid.Rows {
			if pic.marks.Symbols[c][row] == symbol {
				cells = append(cells, grid.Cell{Column: c, Row: row})
			}
		}
	}
	return cells
}

// claims returns whether each thing that can be said of a plan's picture is true.
func (w *planWalk) claims(pic picture) map[string]bool {
	me, opponent := w.plan.Side, w.plan.Side.Other()
	minus, plus, stars := marked(pic, '-'), marked(pic, '+'), marked(pic, '*')

	winningFours := map[grid.Line]bool{}
	endings := map[coach.Shape]bool{} // the binds of the longest wins with the pictured four
	isPicturedFourMade := false
	starTakenInLongest := false
	discsAtLastDefence := w.discsAtLastDefence()
	for _, win := range w.wins {
		winningFours[win.WinningLine()] = true
		hasPicturedFour := pic.marks.Line != 0 && win.WinningLine()&pic.marks.Line == pic.marks.Line
		isPicturedFourMade = isPicturedFourMade || hasPicturedFour
		if win.Discs()-2 != discsAtLastDefence {
			continue
		}
		end := win.Until(discsAtLastDefence)
		if bind := coach.BindOf(&end); bind != nil && hasPicturedFour {
			endings[bind.Shape] = true
		}
		cells := end.Grid()
		if slices.ContainsFunc(stars, func(star grid.Cell) bool { return cells.At(star) == opponent }) {
			starTakenInLongest = true
		}
	}

	opponentsFours := foursLeft(pic.game, opponent)
	hasFourWithoutPlus := slices.ContainsFunc(opponentsFours, func(four grid.Four) bool {
		return !slices.ContainsFunc(four[:], func(cell grid.Cell) bool { return slices.Contains(plus, cell) })
	})
	starIsWaitingThreat := slices.ContainsFunc(coach.Threats(pic.game), func(t coach.Threat) bool {
		return t.Side == me && t.Wait > 0 && slices.Contains(stars, t.Cell)
	})
	showsLongestDefence := pic.game.Discs() == discsAtLastDefence

	return map[string]bool{
		"the - cells":         w.neverTakes(me, minus) && w.neverTakes(opponent, plus),
		"the + cells":         w.neverTakes(opponent, plus),
		"your four":           isPicturedFourMade,
		"cannot play right":   starIsWaitingThreat,
		"never gets a *":      w.neverTakes(opponent, stars),
		"wins sooner":         !starTakenInLongest,
		"safe columns first":  endings[coach.Squeeze],
		"part of a trap":      endings[coach.Fork] || endings[coach.Stack],
		"the longest defence": len(winningFours) > 1 && len(endings) > 0,
		"No defence lasts":    showsLongestDefence,
		"needs one of them":   !hasFourWithoutPlus,
		"no room left":        opponentsFours == nil,
		"stops it in time":    hasFourWithoutPlus,
	}
}
