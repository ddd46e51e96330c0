package solver

import (
	"math/rand/v2"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/grid/gridtest"
)

// reaches reports whether the side to move scores at least target. It is a bare
// alpha-beta search, fast enough for earlier positions than minimax can do.
func reaches(p position, target Score, known map[position]bool) bool {
	switch {
	case p.Discs == grid.Cells:
		return target <= 0
	case p.Wins() != 0 || winWith(p.Discs+1) < target:
		return winWith(p.Discs+1) >= target
	case -winWith(p.Discs+2) >= target:
		return true
	}
	reached, ok := known[p]
	if !ok {
		for rest := p.SafeMoves(); rest != 0 && !reached; rest &= rest - 1 {
			reached = !reaches(p.Play(rest&-rest), 1-target, known)
		}
		known[p] = reached
	}
	return reached
}

func TestFollowingUpPromisesNoMoreThanTheScore(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 0))
	var promises [2][4]int // by side, and by score up to 3
	for i := range 12000 {
		game := gridtest.Quiet(random, 20+i%18)
		p := bitboard.Of(&game)
		var k children
		k.surveyPortable(p, p.SafeMoves())
		for holding := k.holding; holding != 0 && k.crushing == 0; holding = holding.rest() {
			c := holding.first()
			k.holding = 1 << c
			var promised Score
			for k.followUpScore(p, promised+1) > promised {
				promised++
			}
			promises[p.Discs%2][min(promised, 3)]++
			if reaches(p.Play(k.move[c]), 1-promised, map[position]bool{}) {
				t.Fatalf("%v: following up after column %d does not score %d", &game, c+1, promised)
			}
		}
	}
	for side, counts := range promises {
		for score, count := range counts {
			if count == 0 {
				t.Errorf("no position tested a promise of %d to side %d", score, side)
			}
		}
	}
}
