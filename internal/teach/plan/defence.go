package plan

import (
	"math/rand/v2"

	"connect4/internal/grid"
)

// A column's appeal to the defence is counted in discs: how long the game may last after it, plus two bonuses.
const (
	sampleGames = 24 // how many random games are played to see how long the game may last
	lureBonus   = 3  // for a new threat, which may lure the player from the plan
	whimLimit   = 6  // a random bonus below this limit makes the games vary
)

// Defence returns a column for the opponent of a player who is practising the
// plan, in a game that has kept to the plan and is not over. The opponent makes
// four, blocks, and gives no four away if it can. Of the columns left it takes
// the one with the most appeal. The same seed and game give the same column.
func (p *Plan) Defence(game *grid.Game, seed uint64) grid.Column {
	now := p.follow(game)
	chance := rand.NewPCG(seed, now.Key())

	var best grid.Column
	bestAppeal := 0
	for _, c := range now.defences().Columns() {
		appeal := p.appeal(now, c, chance)
		if appeal > bestAppeal {
			best = c
			bestAppeal = appeal
		}
	}
	return best
}

// appeal returns how much the opponent, who is to move, likes a column: the
// length of the longest sample game that follows the column, plus the bonuses.
func (p *Plan) appeal(now stage, c grid.Column, chance *rand.PCG) int {
	next := now.after(now.Landing(c), p.Side)

	longest := 0
	for range sampleGames {
		longest = max(longest, p.sampleLength(next, chance))
	}
	appeal := longest + int(chance.Uint64()%whimLimit)

	// The turn has passed, so the mover's threats are "own" in now and "opponent" in next.
	newThreats := next.OpponentThreats() &^ now.OwnThreats()
	if newThreats != 0 {
		appeal += lureBonus
	}
	return appeal
}

// sampleLength plays one random game, starting at a stage with the plan's player to
// move. The player keeps to the plan, and the opponent plays any sensible defence.
// It returns how many discs are on the grid once the player can make four, or
// there is no room left for a disc of each side.
func (p *Plan) sampleLength(now stage, chance *rand.PCG) int {
	for now.Discs+2 <= grid.Cells && now.Wins() == 0 {
		allowed, _ := p.allowed(now)
		move := randomCell(allowed, chance)
		now = now.after(move, p.Side)

		reply := randomCell(now.defences(), chance)
		now = now.after(reply, p.Side)
	}
	return now.Discs
}
