package check

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
)

var directions = []grid.Cell{{Column: 1}, {Row: 1}, {Column: 1, Row: 1}, {Column: 1, Row: -1}}

// walk returns the cell some steps away, and whether it is on the grid.
func walk(from, direction grid.Cell, steps int) (grid.Cell, bool) {
	c := grid.Cell{Column: from.Column + direction.Column*grid.Column(steps), Row: from.Row + direction.Row*steps}
	return c, c.OnGrid()
}

// winningRuns returns the length of each run of four or more through the last disc.
func winningRuns(game *grid.Game) (lengths []int) {
	if game.Winner() == grid.Nobody {
		return nil
	}
	g, column := game.Grid(), game.Move(game.Discs()-1)
	above, _ := g.LandingRow(column)
	for _, direction := range directions {
		length := 1
		for _, sign := range []int{1, -1} {
			for steps := sign; ; steps += sign {
				if c, ok := walk(grid.Cell{Column: column, Row: above - 1}, direction, steps); !ok || g.At(c) != game.Winner() {
					break
				}
				length++
			}
		}
		if length >= len(grid.Four{}) {
			lengths = append(lengths, length)
		}
	}
	return lengths
}

// columnsWhere returns the columns with room that pass a test.
func columnsWhere(game *grid.Game, test func(grid.Column) bool) (columns []grid.Column) {
	for c := range grid.Column(grid.Columns) {
		if game.HasRoom(c) && test(c) {
			columns = append(columns, c)
		}
	}
	return columns
}

func anyColumn(grid.Column) bool { return true }

// givesWin reports whether a column lets the other side win at once.
func givesWin(game grid.Game, c grid.Column) bool {
	game.MustPlay(c)
	return len(game.WinningColumns(game.Turn())) > 0
}

// pick returns a random column from the first list that has any.
func pick(random *rand.Rand, lists ...[]grid.Column) (grid.Column, bool) {
	for _, columns := range lists {
		if len(columns) > 0 {
			return columns[random.IntN(len(columns))], true
		}
	}
	return 0, false
}

// gameWonOn returns a short game that a side wins on the given line and no
// other, with the given cell of it filled last.
func gameWonOn(random *rand.Rand, l grid.Four, side grid.Side, last grid.Cell) (shortest grid.Game) {
	for found := 0; found < 5; {
		if game, ok := aimAt(random, l, side, last); ok {
			if found++; found == 1 || game.Discs() < shortest.Discs() {
				shortest = game
			}
		}
	}
	return shortest
}

// aimAt is one try of gameWonOn. Both sides build up to the line, and spend
// their other discs where they do no harm.
func aimAt(random *rand.Rand, l grid.Four, side grid.Side, last grid.Cell) (game grid.Game, ok bool) {
	for !game.Over() {
		g := game.Grid()
		var onLine, under, elsewhere []grid.Column
		for _, c := range columnsWhere(&game, anyColumn) {
			row, _ := g.LandingRow(c)
			cell := grid.Cell{Column: c, Row: row}
			switch wins := g.WinsAt(c, game.Turn()); {
			case cell == last:
				if game.Turn() == side && !slices.ContainsFunc(l[:], func(other grid.Cell) bool { return other != last && g.At(other) != side }) {
					game.MustPlay(c)
					return game, slices.Equal(winningRuns(&game), []int{len(l)})
				}
			case wins:
			case slices.Contains(l[:], cell):
				if game.Turn() == side {
					onLine = append(onLine, c)
				}
			case slices.ContainsFunc(l[:], func(above grid.Cell) bool { return above.Column == c && above.Row > row }):
				under = append(under, c)
			default:
				elsewhere = append(elsewhere, c)
			}
		}
		if random.IntN(8) == 0 { // some lines need a disc spent early, to change who gets a cell
			under = append(under, elsewhere...)
		}
		c, ok := pick(random, onLine, under, elsewhere)
		if !ok {
			break
		}
		game.MustPlay(c)
	}
	return game, false
}

// randomGame plays to the end. Until the game has the given number of discs its
// people put off that end, as random columns seldom fill much of the grid.
func randomGame(random *rand.Rand, computer grid.Side, patience int) (game grid.Game) {
	for !game.Over() {
		g := game.Grid()
		if game.Turn() == computer {
			game.MustPlay(robot.Classic(&g, computer))
			continue
		}
		quiet := columnsWhere(&game, func(c grid.Column) bool {
			return game.Discs() < patience && !g.WinsAt(c, game.Turn()) && (computer == grid.Nobody || !givesWin(game, c))
		})
		c, _ := pick(random, quiet, columnsWhere(&game, anyColumn))
		game.MustPlay(c)
	}
	return game
}

// finishSoon plays a game to an early end: each side keeps to one column while it has room.
func finishSoon(game grid.Game) (soonest grid.Game) {
	for pair := range grid.Column(grid.Columns * grid.Columns) {
		try := game
		favourite := [...]grid.Column{grid.X: pair / grid.Columns, grid.O: pair % grid.Columns}
		for !try.Over() {
			if c := &favourite[try.Turn()]; try.Play(*c) != nil {
				*c = (*c + 1) % grid.Columns
			}
		}
		if pair == 0 || try.Discs() < soonest.Discs() {
			soonest = try
		}
	}
	return soonest
}

// An example is a game that shows one kind of thing with its last disc.
type example struct {
	kind     string
	computer grid.Side
	game     grid.Game
}

// examples keeps the shortest game of each kind.
type examples []example

func (all *examples) add(e example) {
	switch i := slices.IndexFunc(*all, func(old example) bool { return old.kind == e.kind && old.computer == e.computer }); {
	case len(winningRuns(&e.game)) > 1: // not settled
	case i < 0:
		*all = append(*all, e)
	case e.game.Discs() < (*all)[i].game.Discs():
		(*all)[i] = e
	}
}

// lastDiscBeatsComputer is an ending that is too rare for a survey to find.
const lastDiscBeatsComputer = "444741443233333756565555212667762226111177"

// survey plays many games, for an example of each ending and of each choice that the computer makes.
func survey(random *rand.Rand, computer grid.Side) (endings, choices examples) {
	for range 1500 {
		whole := randomGame(random, computer, random.IntN(2*grid.Cells))
		endings.add(example{endingKind(&whole), computer, whole})
		for game := (grid.Game{}); !game.Over(); {
			before, c := game, whole.Move(game.Discs())
			if game.MustPlay(c); before.Turn() == computer {
				choices.add(example{choiceKind(&before, c), computer, game})
			}
		}
	}
	if rare, err := grid.ParseGame(lastDiscBeatsComputer); err == nil && computer == grid.X {
		endings.add(example{endingKind(&rare), computer, rare})
	}
	return endings, choices
}

func endingKind(game *grid.Game) string {
	runs := winningRuns(game)
	switch player := int(game.Winner()); {
	case len(runs) == 0:
		return "a draw"
	case game.Discs() >= grid.Cells-1:
		return fmt.Sprintf("a win with disc %d", game.Discs())
	default:
		return fmt.Sprintf("player %d gets %d in a row", player, runs[0])
	}
}

// choiceKind says why the computer takes a column, and on which sides it passes over one as good.
func choiceKind(game *grid.Game, c grid.Column) string {
	wins, blocks := game.WinningColumns(game.Turn()), game.WinningColumns(game.Turn().Other())
	open := columnsWhere(game, anyColumn)
	safe := columnsWhere(game, func(c grid.Column) bool { return !givesWin(*game, c) })
	reason, equals := "a safe disc", safe
	switch {
	case len(wins) > 0 && len(blocks) > 0:
		reason, equals = "a win before a block", wins
	case len(wins) > 0:
		reason, equals = "a win", wins
	case len(blocks) > 0 && len(safe) == 0:
		reason, equals = "a block that loses", blocks
	case len(blocks) > 0:
		reason, equals = "a block", blocks
	case len(safe) == 0:
		reason, equals = "no safe disc", open
	case slices.ContainsFunc(open, func(other grid.Column) bool {
		return fromMiddle(other) <= fromMiddle(c) && !slices.Contains(safe, other)
	}):
		reason = "a safer disc"
	}
	return fmt.Sprint(reason, c, slices.Min(equals) < c, slices.Max(equals) > c, slices.Contains(equals, grid.Columns-1-c))
}

func fromMiddle(c grid.Column) grid.Column { return max(c-grid.Columns/2, grid.Columns/2-c) }
