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

// mostIntroduced is how many mistakes from imported games come up between one game or puzzle and the next.
const mostIntroduced = 5

// A Mistake is a position in which the player slipped, or a game that was lost with no visible slip.
type Mistake struct {
	Moves string // that lead to it; of a game, all
	Game  int    // the number of the latest game with it, from 1

	asked, right int // times in all, and in a row
	due          int
	weight       int // how telling it is, if it is from imported games alone and has not been asked; else 0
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

	// How many mistakes from imported games were first asked at each time.
	introduced map[int]int
}

// collect takes from a game the last visible slip of each kind, as the earlier
// ones are mostly the same oversight, and the whole of a loss that was too deep to see.
func (ms *Mistakes) collect(g *save.Game, number int) {
	game, lastIsVisible := g.Match.Game(), false
	for i, slip := range g.Slips {
		lastIsVisible = coach.Kind(slip.Kind).Visible()
		if lastIsVisible && !slices.ContainsFunc(g.Slips[i+1:], func(later save.Slip) bool { return later.Kind == slip.Kind }) {
			ms.note(game.String()[:slip.Disc-1], g, number, weightOf(g, i))
		}
	}
	if game.Winner() == g.Match.Computer() && !lastIsVisible {
		const deepLoss = 2 // less telling than a loss that could be seen coming
		ms.note(game.String(), g, number, deepLoss)
	}
}

func (ms *Mistakes) note(moves string, g *save.Game, number, weight int) {
	m := ms.byMoves[moves]
	isWaiting := m == nil || m.weight > 0
	if m == nil {
		m = &Mistake{Moves: moves}
		ms.all, ms.byMoves[moves] = append(ms.all, m), m
	}
	if g.Level != save.Imported {
		m.Game, m.right, m.due, m.weight = number, 0, ms.now, 0
	} else if isWaiting {
		m.Game, m.weight = number, m.weight+weight
	}
}

// weightOf says how telling a game's slip is: most if it was the last that could
// be seen in a game that was not won, and more if it was about the very next four.
func weightOf(g *save.Game, slip int) (weight int) {
	isLast := !slices.ContainsFunc(g.Slips[slip+1:], func(later save.Slip) bool { return coach.Kind(later.Kind).Visible() })
	if isLast && g.Match.Game().Winner() != g.Match.Computer().Other() {
		weight += 3
	}
	if coach.Kind(g.Slips[slip].Kind).Immediate() {
		weight++
	}
	return weight + 1
}

func (ms *Mistakes) answer(e save.Exercise) {
	m := ms.byMoves[e.Moves]
	if m == nil { // its game has been edited out of the journal
		return
	}
	ms.introduced[ms.now] += min(m.weight, 1)
	m.asked, m.right, m.weight = m.asked+1, m.right+1, 0
	if !e.Right {
		m.right = 0
	}
	m.due = ms.now + gaps[min(m.right, len(gaps)-1)]
}

// Wait returns after how many more games and puzzles a mistake is due.
func (ms *Mistakes) Wait(m *Mistake) int {
	if m.weight > 0 && ms.introduced[ms.now] >= mostIntroduced {
		return 1
	}
	return max(m.due-ms.now, 0)
}

// Next returns the mistake to ask next, which may not be due yet, or nil if all
// have retired. Of those that are due, one that was just got wrong comes first,
// however many others wait, then the latest, and last the most telling of the imported.
func (ms *Mistakes) Next() (next *Mistake) {
	order := func(m *Mistake) []int {
		return []int{ms.Wait(m), min(m.right, 1), -min(m.asked, 1), min(m.weight, 1), -m.weight, -m.due}
	}
	for _, m := range ms.all {
		if !m.Retired() && (next == nil || slices.Compare(order(m), order(next)) < 0) {
			next = m
		}
	}
	return next
}

// Count returns how many mistakes are due, how many will be, and how many have retired.
func (ms *Mistakes) Count() (due, waiting, retired int) {
	room := mostIntroduced - ms.introduced[ms.now]
	for _, m := range ms.all {
		switch {
		case m.Retired():
			retired++
		case ms.Wait(m) > 0 || m.weight > 0 && room <= 0:
			waiting++
		default:
			due, room = due+1, room-min(m.weight, 1)
		}
	}
	return due, waiting, retired
}
