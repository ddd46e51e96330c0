package check

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"connect4/internal/grid"
)

// This file names the situations that a game shows. The games of games.txt
// are chosen to show them all, and a test holds them to that.

// A lure is a pattern of one side's discs that a faulty program takes for a win.
type lure struct {
	direction
	name  string
	cells []grid.Cell
	hole  *grid.Cell // if it has a gap
	split int        // the cells before the edge, if it matters on which side the last disc is
}

var allLures = sync.OnceValue(func() (all []lure) {
	for _, d := range directions {
		for i := range grid.Cells {
			var cells []grid.Cell
			for steps := range four + 1 {
				cells = append(cells, d.walk(grid.Cell{Column: grid.Column(i / grid.Rows), Row: i % grid.Rows}, steps))
			}
			inside := slices.IndexFunc(cells, func(c grid.Cell) bool { return !c.OnGrid() })
			for hole := 1; hole < four && inside < 0; hole++ {
				all = append(all, lure{d, fmt.Sprint("gap ", hole), slices.Delete(slices.Clone(cells), hole, hole+1), &cells[hole], 0})
			}
			if cells[2].OnGrid() {
				all = append(all, lure{d, "three", cells[:3], nil, 0})
			}
			pastSide, pastEnd := cells[3].Column >= grid.Columns, cells[3].Row < 0 || cells[3].Row >= grid.Rows
			for shift := -1; shift <= 1 && pastSide != pastEnd; shift++ {
				l := lure{direction: d, name: fmt.Sprint("wrap ", pastSide, shift)}
				for _, c := range cells[:four] {
					l.cells = append(l.cells, wrapped(c, shift))
				}
				if shift == 0 { // a bound that is one out lets in only one cell
					l.name, l.split = fmt.Sprint(l.name, " after ", inside), inside
				}
				// A program that wraps at all does so by one cell too.
				if l.split != 2 && !slices.ContainsFunc(l.cells, func(c grid.Cell) bool { return !c.OnGrid() }) {
					all = append(all, l)
				}
			}
		}
	}
	return all
})

// luresMade returns those that the last disc completes, each with its situation.
func luresMade(game *grid.Game) (made []lure) {
	if game.Over() || lastNearFours(game) == 0 {
		return nil
	}
	g, last := game.Grid(), game.LastCell()
	for _, l := range allLures() {
		at := slices.Index(l.cells, last)
		if at < 0 || slices.ContainsFunc(l.cells, func(c grid.Cell) bool { return g.At(c) != g.At(last) }) {
			continue
		}
		if l.hole != nil {
			l.name += fmt.Sprint(" empty ", g.At(*l.hole) == grid.Nobody)
		} else if l.split > 0 {
			l.name += fmt.Sprint(" last before ", at < l.split)
		}
		made = append(made, l)
	}
	return made
}

// lineSituations returns what a game of two people shows of its own topic, and
// how much it tempts a program that is faulty in another direction.
func lineSituations(whole *grid.Game, about topics) (shown []string, risk int) {
	risks := map[string]int{}
	for game := (grid.Game{}); !game.Over(); {
		game.MustPlay(whole.Move(game.Discs()))
		for _, l := range luresMade(&game) {
			switch {
			// A false win must point to one direction, and not pass for the true one.
			case l.topic == about && lastNearFours(&game) == about && game.Discs() < whole.Discs()-1:
				shown = append(shown, fmt.Sprint(l.Cell, l.name))
			case l.topic != about && l.name == "three":
				risks[fmt.Sprint(l.topic)] = 1
			case l.topic != about:
				risks[fmt.Sprint(l.Cell, l.name[:3], strings.HasSuffix(l.name, "empty true"), l.split > 0)] = 2
			}
		}
	}
	if whole.Winner() != grid.Nobody {
		shown = append(shown, winSituation(whole))
	}
	for _, weight := range risks {
		risk += weight
	}
	return shown, risk
}

// winSituation is the direction of a win, its length, and the last disc's place in it.
func winSituation(game *grid.Game) (name string) {
	g := game.Grid()
	for _, d := range directions {
		isOwn := func(steps int) bool { return owns(&g, game.Winner(), d.walk(game.LastCell(), steps)) }
		if length := runLength(isOwn); length >= four {
			name += fmt.Sprint(d.Cell, length, " in a row, at ", runLength(func(steps int) bool { return steps < 0 && isOwn(steps) }))
		}
	}
	return name
}

// computerSituations returns why the computer chooses as it does, each line that
// it has to see for that, and how the game ends.
func computerSituations(whole *grid.Game, computer grid.Side) (shown []string) {
	for game := (grid.Game{}); !game.Over(); game.MustPlay(whole.Move(game.Discs())) {
		if game.Turn() != computer {
			continue
		}
		c := whole.Move(game.Discs())
		shown = append(shown, choiceKind(&game, c))
		if game.CanWin(computer) {
			continue
		}
		for _, other := range game.OpenColumns() {
			after := game.After(other)
			if wins := after.WinningColumns(computer.Other()); len(wins) == 1 && fromMiddle(other) < fromMiddle(c) && !after.Over() {
				if won := after.After(wins[0]); isOneLine(won) {
					shown = append(shown, fmt.Sprint("it avoids ", winSituation(won), ", on top: ", wins[0] == other))
				}
			}
		}
	}
	if whole.Winner() == computer {
		shown = append(shown, "it makes "+winSituation(whole))
	}
	ways, _ := winningLines(whole)
	return append(shown, fmt.Sprint("ending ", whole.Winner(), ways), fmt.Sprint("ending ", whole.Winner(), max(whole.Discs(), grid.Cells-2)))
}

func isOneLine(game *grid.Game) bool {
	_, count := winningLines(game)
	return count <= 1
}

// choiceKind says why the computer takes a column, and on which sides it passes over one as good.
func choiceKind(game *grid.Game, c grid.Column) string {
	wins, blocks := game.WinningColumns(game.Turn()), game.WinningColumns(game.Turn().Other())
	open := game.OpenColumns()
	safe := slices.DeleteFunc(game.OpenColumns(), func(c grid.Column) bool { return game.After(c).CanWin(game.Turn().Other()) })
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
