package progress

import (
	"connect4/internal/save"
	"connect4/internal/teach/puzzle"
)

// Puzzles follows the player's strength: two right in a row go up a grade, and
// one wrong goes down. That settles where about two in three are solved.
type Puzzles struct {
	Tried, Solved int // each puzzle counts once, at its first try

	seen    map[int]bool
	climbed int // grades above the first
	streak  int
}

// Grade returns the grade that suits the player.
func (ps *Puzzles) Grade() int { return 1 + ps.climbed }

// Next returns the first puzzle after a number that is on a topic, is as near to
// that grade as the topic allows, and has not been tried. The topic must exist.
func (ps *Puzzles) Next(topic puzzle.Topic, after int) int {
	number, grade := after+1, topic.NearestGrade(ps.Grade())
	for ps.seen[number] || puzzle.Grade(number) != grade || !topic.Has(number) {
		number++
	}
	return number
}

func (ps *Puzzles) answer(p save.Puzzle) {
	if ps.seen[p.Number] {
		return
	}
	ps.seen[p.Number] = true
	ps.Tried++
	// A puzzle chosen by number says little if it was solved and easy, or missed and hard.
	switch grade := puzzle.Grade(p.Number); {
	case p.Right:
		if ps.Solved++; grade >= ps.Grade() {
			ps.streak++
		}
		if ps.streak == 2 {
			ps.climbed, ps.streak = min(ps.climbed+1, puzzle.Grades-1), 0
		}
	case grade <= ps.Grade():
		ps.climbed, ps.streak = max(ps.climbed-1, 0), 0
	}
}
