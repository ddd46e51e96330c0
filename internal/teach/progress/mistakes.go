package progress

import (
	"cmp"

	"connect4/internal/grid"
	"connect4/internal/save"
)

// gaps are how many games and puzzles pass before a mistake comes back, by how
// many times in a row it has been answered rightly. After the last gap it retires.
// Exercises on mistakes do not count as time, or a round of them would keep
// making its own first ones due again.
var gaps = [...]int{1, 3, 8, 20}

// maxIntroduced is how many mistakes from imported games may be asked for the first
// time between one game or puzzle and the next. One import can bring in hundreds.
const maxIntroduced = 5

// noGame is the Game of a mistake from a spar.
const noGame = 0

// A Mistake is a position in which the player slipped, or a whole game that was
// lost to a slip too deep to see. It is asked again and again as an exercise.
type Mistake struct {
	Moves string // those that lead to the position, or all those of the game
	Game  int    // the number of the latest game in which it came up, from 1, unless that is a spar

	// TakenBack is for a mistake from a spar: the position, and the disc that was refused there.
	TakenBack *grid.Game

	timesAsked  int
	rightInARow int
	dueAt       int // a time, as Mistakes counts it

	// A mistake is in the backlog while it comes from imported games alone and
	// has never been asked. Its weight is then positive, and the greater the more
	// the mistake has to teach. Outside the backlog the weight is 0.
	backlogWeight int
}

// IsFromSpar reports whether the mistake last came up in a spar.
func (m *Mistake) IsFromSpar() bool { return m.Game == noGame }

// Mirrored reports whether to ask the mistake with left and right swapped. That
// is done every other time, so that a column cannot be learnt by heart.
func (m *Mistake) Mirrored() bool { return m.timesAsked%2 == 1 }

// Retired reports whether the mistake is learnt, and is asked no more.
func (m *Mistake) Retired() bool { return m.rightInARow >= len(gaps) }

// inBacklog reports whether the mistake is from imported games alone and has never been asked.
func (m *Mistake) inBacklog() bool { return m.backlogWeight > 0 }

// Mistakes schedules the player's slips as exercises.
type Mistakes struct {
	all     []*Mistake // oldest first
	byMoves map[string]*Mistake

	now        int // the time: how many games and puzzles have been played here
	introduced int // how many mistakes of the backlog have been asked since the time last moved
}

// tick moves the time on by one game or puzzle.
func (ms *Mistakes) tick() {
	ms.now++
	ms.introduced = 0
}

// notePlayed records a mistake from a game that was played here. It is due at
// once, and any earlier right answers to it no longer count.
func (ms *Mistakes) notePlayed(moves string, gameNumber int) *Mistake {
	mistake := ms.byMoves[moves]
	if mistake == nil {
		mistake = ms.add(moves)
	}
	mistake.Game = gameNumber
	mistake.rightInARow = 0
	mistake.dueAt = ms.now
	mistake.backlogWeight = 0
	return mistake
}

// noteTakenBack is notePlayed for a disc that a spar has refused.
func (ms *Mistakes) noteTakenBack(t save.TakeBack) {
	position := t.Position()
	ms.notePlayed(position.String(), noGame).TakenBack = &t.Game
}

// noteImported puts a mistake from an imported game in the backlog, or adds to
// its weight there. A mistake that is already being practised keeps its schedule.
func (ms *Mistakes) noteImported(moves string, gameNumber, weight int) {
	mistake := ms.byMoves[moves]
	if mistake == nil {
		mistake = ms.add(moves)
	} else if !mistake.inBacklog() {
		return
	}
	mistake.Game = gameNumber
	mistake.backlogWeight += weight
}

// add lists a mistake that has not come up before, and returns it.
func (ms *Mistakes) add(moves string) *Mistake {
	mistake := &Mistake{Moves: moves}
	ms.all = append(ms.all, mistake)
	ms.byMoves[moves] = mistake
	return mistake
}

// answer records an attempt at a mistake, and sets when the mistake comes back:
// later with each right answer in a row, and soon after a wrong one.
func (ms *Mistakes) answer(attempt save.Exercise) {
	mistake := ms.byMoves[attempt.Moves]
	if mistake == nil {
		return // its game has been edited out of the journal
	}
	if mistake.inBacklog() {
		ms.introduced++
		mistake.backlogWeight = 0
	}
	mistake.timesAsked++
	if attempt.Right {
		mistake.rightInARow++
	} else {
		mistake.rightInARow = 0
	}
	gap := gaps[min(mistake.rightInARow, len(gaps)-1)]
	mistake.dueAt = ms.now + gap
}

// Has reports whether some moves are those of a mistake.
func (ms *Mistakes) Has(moves string) bool { return ms.byMoves[moves] != nil }

// Wait returns after how many more games and puzzles a mistake is due, or 0 if it is due now.
func (ms *Mistakes) Wait(m *Mistake) int {
	if m.inBacklog() && ms.introduced >= maxIntroduced {
		return 1 // the next game or puzzle makes room for more of the backlog
	}
	return max(m.dueAt-ms.now, 0)
}

// Next returns the most urgent mistake that has not retired, or nil if there is
// none. It may not be due yet. Of equally urgent mistakes it returns the oldest.
func (ms *Mistakes) Next() *Mistake {
	var next *Mistake
	for _, mistake := range ms.all {
		if mistake.Retired() {
			continue
		}
		if next == nil || ms.compareUrgency(mistake, next) < 0 {
			next = mistake
		}
	}
	return next
}

// compareUrgency returns a negative number if a should be asked before b, and a
// positive one if after. The first reason that tells the two apart decides. So a
// mistake that was just got wrong comes back when due, however many others wait.
func (ms *Mistakes) compareUrgency(a, b *Mistake) int {
	return cmp.Or(
		lowerFirst(ms.Wait(a), ms.Wait(b)),                // due sooner
		trueFirst(a.rightInARow == 0, b.rightInARow == 0), // not yet put right
		trueFirst(a.timesAsked > 0, b.timesAsked > 0),     // asked before, rather than new
		trueFirst(!a.inBacklog(), !b.inBacklog()),         // played here, rather than imported
		higherFirst(a.backlogWeight, b.backlogWeight),     // with more to teach
		higherFirst(a.dueAt, b.dueAt),                     // fallen due later, so fresher in the mind
	)
}

// lowerFirst is a comparison that puts the lower number first.
func lowerFirst(a, b int) int { return cmp.Compare(a, b) }

// higherFirst is a comparison that puts the higher number first.
func higherFirst(a, b int) int { return cmp.Compare(b, a) }

// trueFirst is a comparison that puts true before false.
func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// Count returns how many mistakes are due now, how many will be later, and how
// many have retired. Of the backlog, only as many are due as may still be introduced.
func (ms *Mistakes) Count() (due, waiting, retired int) {
	roomForBacklog := maxIntroduced - ms.introduced
	for _, mistake := range ms.all {
		switch {
		case mistake.Retired():
			retired++
		case ms.Wait(mistake) > 0:
			waiting++
		case !mistake.inBacklog():
			due++
		case roomForBacklog > 0:
			due++
			roomForBacklog--
		default:
			waiting++
		}
	}
	return due, waiting, retired
}
