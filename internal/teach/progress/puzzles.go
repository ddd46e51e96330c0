package progress

import (
	"connect4/internal/save"
	"connect4/internal/teach/puzzle"
)

// streakToClimb is how many puzzles in a row must be solved to go up a grade.
const streakToClimb = 2

// Puzzles follows the player's strength: two right in a row go up a grade, and
// one wrong goes down. That settles where about two in three are solved.
type Puzzles struct {
	Tried, Solved int // each puzzle counts once, at its first try

	seen    map[int]bool // has the number of each puzzle that was tried
	climbed int          // how many grades the player is above the first
	streak  int          // how many were solved in a row, towards the next grade
}

// Grade returns the grade that suits the player.
func (ps *Puzzles) Grade() int { return 1 + ps.climbed }

// Next returns the number of the first puzzle after a given number that has not
// been tried, is on the topic, and is as near to the player's grade as the topic
// allows. The topic must exist, or the search would never end.
func (ps *Puzzles) Next(topic puzzle.Topic, after int) int {
	grade := topic.NearestGrade(ps.Grade())
	for number := after + 1; ; number++ {
		if !ps.seen[number] && puzzle.Grade(number) == grade && topic.Has(number) {
			return number
		}
	}
}

// answer counts the first attempt at a puzzle, and moves the player's grade by it.
// A puzzle chosen by number may be of any grade. Solving an easier one, or
// missing a harder one, says little about the player and moves nothing.
func (ps *Puzzles) answer(attempt save.Puzzle) {
	if ps.seen[attempt.Number] {
		return
	}
	ps.seen[attempt.Number] = true
	ps.Tried++
	if attempt.Right {
		ps.Solved++
	}

	grade := puzzle.Grade(attempt.Number)
	switch {
	case attempt.Right && grade >= ps.Grade():
		ps.streak++
		if ps.streak == streakToClimb {
			ps.climbed = min(ps.climbed+1, puzzle.Grades-1)
			ps.streak = 0
		}
	case !attempt.Right && grade <= ps.Grade():
		ps.climbed = max(ps.climbed-1, 0)
		ps.streak = 0
	}
}
