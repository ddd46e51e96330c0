package progress

import (
	"slices"

	"connect4/internal/save"
	"connect4/internal/teach/coach"
)

// gaps are how many games and puzzles pass before a mistake comes back, by how
// often in a row it has been put right. After the last it retires. Exercises do
// not count, or a round of them would keep making its own first ones due again.
var gaps = [...]int{1, 3, 8, 20}

// A Mistake is a position in which the player slipped.
type Mistake struct {
	Moves string // that lead to it
	Game  int    // the number of the latest game with it, from 1

	asked, right int // times in all, and in a row
	due          int
}

// Mirrored reports whether to ask it with left and right swapped, so that a
// column cannot be learnt by heart.
func (m *Mistake) Mirrored() bool { return m.asked%2 == 1 }

// Retired reports whether it is learnt.
func (m *Mistake) Retired() bool { return m.right >= len(gaps) }

// Mistakes schedules the player's slips as exercises.
type Mistakes struct {
	all     []*Mistake // oldest first
	byMoves map[string]*Mistake
	now     int // games and puzzles so far
}

// collect takes from a game the last visible slip of each kind. The earlier ones
// are mostly the same oversight.
func (ms *Mistakes) collect(g *save.Game, number int) {
	if ms.byMoves == nil {
		ms.byMoves = map[string]*Mistake{}
	}
	for i, slip := range g.Slips {
		if !coach.Kind(slip.Kind).Visible() || slices.ContainsFunc(g.Slips[i+1:], func(later save.Slip) bool { return later.Kind == slip.Kind }) {
			continue
		}
		moves := g.Match.Game().String()[:slip.Disc-1]
		m := ms.byMoves[moves]
		if m == nil {
			m = &Mistake{Moves: moves}
			ms.all, ms.byMoves[moves] = append(ms.all, m), m
		}
		m.Game, m.right, m.due = number, 0, ms.now
	}
}

func (ms *Mistakes) answer(e save.Exercise) {
	m := ms.byMoves[e.Moves]
	if m == nil { // its game has been edited out of the journal
		return
	}
	m.asked, m.right = m.asked+1, m.right+1
	if !e.Right {
		m.right = 0
	}
	m.due = ms.now + gaps[min(m.right, len(gaps)-1)]
}

// Wait returns after how many more games and puzzles a mistake is due.
func (ms *Mistakes) Wait(m *Mistake) int { return max(m.due-ms.now, 0) }

// Next returns the mistake to ask next, which may not be due yet, or nil if all
// have retired. Of those that are due, one that was just got wrong comes first,
// however many others wait, and then the latest.
func (ms *Mistakes) Next() (next *Mistake) {
	order := func(m *Mistake) []int { return []int{ms.Wait(m), min(m.right, 1), -min(m.asked, 1), -m.due} }
	for _, m := range ms.all {
		if !m.Retired() && (next == nil || slices.Compare(order(m), order(next)) < 0) {
			next = m
		}
	}
	return next
}

// Count returns how many mistakes are due, how many will be, and how many have retired.
func (ms *Mistakes) Count() (due, waiting, retired int) {
	for _, m := range ms.all {
		switch {
		case m.Retired():
			retired++
		case ms.Wait(m) > 0:
			waiting++
		default:
			due++
		}
	}
	return due, waiting, retired
}
