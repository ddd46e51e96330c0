package plan

import (
	"math/rand/v2"

	"connect4/internal/grid"
)

// Defence returns a column for the opponent, in a game that has kept to the plan
// and is not over. It makes four, blocks, and gives no four away if it can. Of
// the rest it likes those that hold out long, and threats that may lure the
// player from the plan. The same chance and game give the same column.
func (p *Plan) Defence(game *grid.Game, chance uint64) (best grid.Column) {
	const samples, lure, whim = 24, 3, 6 // the last two are worth so many discs
	s, wishes, bestAppeal := p.follow(game), wishesOf(p.Columns), 0
	random := rand.NewPCG(chance, s.Key())
	for _, cell := range s.defences().Cells() {
		next, appeal := s.after(s.Landing(cell.Column), p.Side), 0
		for range samples {
			appeal = max(appeal, p.sampleLength(next, wishes, random))
		}
		if next.Opponent().Threats(next.Empty())&^s.Own.Threats(s.Empty()) != 0 {
			appeal += lure
		}
		if appeal += int(random.Uint64() % whim); appeal > bestAppeal {
			best, bestAppeal = cell.Column, appeal
		}
	}
	return best
}

// sampleLength plays the plan against one defence of chance, and returns the discs before the player's four.
func (p *Plan) sampleLength(s stage, w wishes, chance *rand.PCG) int {
	for s.Discs < grid.Cells-1 && s.Wins() == 0 {
		allowed, _ := s.allowed(w)
		s = s.after(anyOf(allowed, chance), p.Side)
		s = s.after(anyOf(s.defences(), chance), p.Side)
	}
	return s.Discs
}
