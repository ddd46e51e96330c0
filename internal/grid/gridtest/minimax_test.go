package gridtest

import "testing"

func TestWinsWithin(t *testing.T) {
	const never = 5
	for moves, soonest := range map[string]int{
		"414141":      1,
		"4433":        2,
		"44337":       never, // O to move
		"443355":      1,
		"44332":       never, // O cannot stop X
		"":            never,
		"4141414":     never, // over
		Draw:          never,
		Draw[:40]:     never,
		Draw[:41]:     never,
		LastDisc[:41]: 1,
	} {
		for n := range never {
			if got := WinsWithin(Game(moves), n); got != (n >= soonest) {
				t.Errorf("WinsWithin(%q, %d) = %v", moves, n, got)
			}
		}
	}
}
