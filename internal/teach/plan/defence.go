package plan

import (
	"cmp"
	"math/rand/v2"

	"connect4/internal/grid"
)

// Defence returns a column for the opponent, in a game that goes on from p.Game
// and is not over. It makes four, blocks, and gives no four away if it can. Of
// the rest it likes those that hold out long, and threats that may lure the
// player from the plan. The same chance and game give the same column.
func (p *Plan) Defence(game *grid.Game, chance uint64) grid.Column {
	at, start := p.follow(game)
	playable := at.all.Playable()
	choices := cmp.Or(at.blocks(), at.replies(), at.ownThreats()&playable, playable)
	random := rand.NewPCG(chance, uint64(at.key()))
	var best grid.Column
	bestAppeal := -1
	for _, c := range columnsOf(choices) {
		const samples, lure, whim = 24, 3, 6 // the last two are worth so many discs
		next, appeal := at.reply(at.landing(c)), 0
		for range samples {
			appeal = max(appeal, p.sampleLength(next, start, random))
		}
		if next.theirThreats()&^at.theirThreats() != 0 {
			appeal += lure
		}
		if appeal += int(random.Uint64() % whim); appeal > bestAppeal {
			best, bestAppeal = c, appeal
		}
	}
	return best
}

// sampleLength returns how many discs the plan takes to decide one game of safe replies at random.
func (p *Plan) sampleLength(at position, start []grid.Column, chance *rand.PCG) (discs int) {
	for ; at.empty() != 0; discs += 2 {
		allowed, step := p.allows(at, start)
		if step == Begin {
			start = start[1:]
		}
		if at = at.play(anyOf(allowed, chance)); step == Finish || at.replies() == 0 {
			break
		}
		if at.blocks() != 0 {
			return grid.Cells // the player has left the plan, and may lose
		}
		at = at.reply(anyOf(at.replies(), chance))
	}
	return discs
}
