package course

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// Most rules rate a cell by whether it gains something, and then by whether it guards against something.
const (
	guards = 1 << iota
	gains
)

func rating(points int, earned bool) int {
	if earned {
		return points
	}
	return 0
}

// makeAndDeny is the rule to do something, and to leave the opponent no disc that does it.
func makeAndDeny(does func(bitboard.Position, bitboard.Set) bool) func(bitboard.Position, bitboard.Set) int {
	return func(p bitboard.Position, cell bitboard.Set) int {
		after, denies := p.Play(cell), true
		for c := range grid.Column(grid.Columns) {
			denies = denies && (after.Landing(c) == 0 || !does(after, after.Landing(c)))
		}
		return rating(gains, does(p, cell)) + rating(guards, denies)
	}
}

func fourOrBlock(p bitboard.Position, cell bitboard.Set) int {
	return max(rating(gains, p.Own.Threats(cell) != 0), rating(guards, p.Opponent().Threats(cell) != 0))
}

func notUnderTheirs(p bitboard.Position, cell bitboard.Set) int {
	return rating(guards, p.Opponent().Threats(cell.Above()) == 0)
}

func notUnderOwn(p bitboard.Position, cell bitboard.Set) int {
	return rating(guards, p.Own.Threats(cell.Above()) == 0)
}

func setsTrap(p bitboard.Position, cell bitboard.Set) bool { return p.Traps()&cell != 0 }

func makesGoodThreat(p bitboard.Position, cell bitboard.Set) bool {
	return coach.NewGoodThreats(p, cell) != 0
}

func winsTheCount(p bitboard.Position, cell bitboard.Set) bool {
	return coach.Countdown(p.Play(cell)) == solver.Loss
}

func pairsOff(p bitboard.Position, cell bitboard.Set) int {
	return rating(gains, plan.PairsReach(p.Play(cell), plan.Win))
}

// exceptions are all that there is to remember of the opening: for each column,
// the games after which to play it. Each also stands for its mirror image.
var exceptions = [grid.Columns][]string{
	1: {"232", "23333"},
	2: {"343", "442", "44144", "44442"},
	4: {"23535"},
	5: {"42", "43", "4265", "4363", "4367"},
	6: {"4366"},
}

const (
	openingDiscs = 6 // three of each side's
	centre       = grid.Middle
)

var exceptionAt = func() map[bitboard.Position]grid.Column {
	at := map[bitboard.Position]grid.Column{}
	for c := range grid.Column(grid.Columns) {
		for _, moves := range exceptions[c] {
			game, _ := grid.ParseGame(moves)
			mirrored := game.Mirror()
			at[bitboard.Of(&mirrored)], at[bitboard.Of(&game)] = grid.Columns-1-c, c
		}
	}
	return at
}()

func opens(p bitboard.Position, cell bitboard.Set) int {
	c, isException := exceptionAt[p]
	if !isException {
		c = usualColumn(p)
	}
	return rating(gains, p.Discs < openingDiscs && cell == p.Landing(c))
}

// usualColumn is the centre, but if X starts in 2 or 6, O stays beside that until the centre is taken.
func usualColumn(p bitboard.Position) grid.Column {
	for _, side := range [...]grid.Column{-1, 1} {
		answered := p.Discs == 1 || p.Own&bitboard.At(centre+side, 0) != 0
		if answered && p.Opponent()&bitboard.At(centre+2*side, 0) != 0 && p.All&bitboard.At(centre, 0) == 0 {
			return centre + side
		}
	}
	return centre
}
