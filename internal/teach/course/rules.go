package course

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// A rater says what a rule makes of a column with room.
type rater func(game *grid.Game, c grid.Column) int

// byCell returns the rater for a rule that looks only at the position, and the cell where the disc lands.
func byCell(rate func(bitboard.Position, bitboard.Set) int) rater {
	return func(game *grid.Game, c grid.Column) int {
		p := bitboard.Of(game)
		return rate(p, p.Landing(c))
	}
}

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

func strength(p bitboard.Position, cell bitboard.Set) int { return coach.ReachOf(p, cell).Strength() }

func setsTrap(p bitboard.Position, cell bitboard.Set) bool { return p.Traps()&cell != 0 }

func makesGoodThreat(p bitboard.Position, cell bitboard.Set) bool {
	return coach.NewGoodThreats(p, cell) != 0
}

func winsTheCount(p bitboard.Position, cell bitboard.Set) bool {
	return coach.RaceIn(p.Play(cell)).Loser == p.Turn().Other()
}

func pairsOff(p bitboard.Position, cell bitboard.Set) int {
	return rating(gains, plan.PairsReach(p.Play(cell), plan.Win))
}
