package tutor

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// traps are the topics that a puzzle's number does not tell. They keep to wins
// in 2, which are quick to sift, and whose trap does not depend on the defence.
var traps = map[puzzle.Topic]coach.Shape{"fork": coach.Fork, "stack": coach.Stack}

// choosePuzzle starts from the puzzle or keeps to the topic that an operand names, if it names one.
func (l *learner) choosePuzzle(operand string) error {
	if number, isOne := numberIn(operand, 1, puzzle.MaxNumber); isOne {
		return l.puzzles(number, "")
	}
	topic := puzzle.Topic(operand)
	if _, isTrap := traps[topic]; isTrap || topic.NearestGrade(1) > 0 {
		return l.puzzles(l.nextPuzzle(topic), topic)
	}
	l.say("The puzzles are numbered from 1 to %d. After puzzles, type a number or one of these:", puzzle.MaxNumber)
	l.show(lines.Table([]lines.Row{
		{Term: "win in 3", Meaning: "make four with 3 more discs, or any number from 2 to 7"},
		{Term: "win", Meaning: "a win of any length"},
		{Term: "hold", Meaning: "find the one column that does not lose"},
		{Term: "forcing", Meaning: "a win whose first disc threatens to make four"},
		{Term: "quiet", Meaning: "a win whose first disc does not threaten to make four"},
		{Term: "fork", Meaning: "a win in 2, by threatening four in two columns at once"},
		{Term: "stack", Meaning: "a win in 2, by a threat with another right above it"},
	}))
	return nil
}

// nextPuzzle returns the number of one on a topic that the player has not tried.
func (l *learner) nextPuzzle(topic puzzle.Topic) int {
	shape, isTrap := traps[topic]
	if !isTrap {
		return l.progress.Puzzles.Next(topic, 0)
	}
	// Starting further on after each try saves sifting the same ones again and again.
	for number := 100 * l.progress.Puzzles.Tried; ; {
		number = l.progress.Puzzles.Next("win in 2", number)
		if p := puzzle.New(l.Solver, number); coach.BindOf(p.Game.After(p.Answer)).Shape == shape {
			return number
		}
	}
}

// puzzles sets a puzzle, and then those on a topic that suit the player. A win is played out against the longest defence.
func (l *learner) puzzles(number int, topic puzzle.Topic) error {
	for ; ; number = l.nextPuzzle(topic) {
		p := think(l.Tutor, func() puzzle.Puzzle { return puzzle.New(l.Solver, number) })
		l.say("Puzzle %d (difficulty %d of %d): %s.", number, puzzle.Grade(number), puzzle.Grades, p.Task())
		var goal solver.Score // which stays the same all the way to a four
		e := l.newExercise(func(m *coach.Move) bool { return m.Played >= goal },
			func(right bool) { l.note(save.Puzzle{Number: number, Right: right}) })
		if p.WinIn == 0 {
			l.say("Every column but one loses, and soon. Find that one.")
		} else {
			l.say("Make four with %d more discs of your own, whatever %v does.", p.WinIn, p.Game.Turn().Other())
			goal = solver.WinIn(p.WinIn, p.Game.Discs())
			e.opponent = func(m *coach.Move) (grid.Column, string) {
				return l.bestColumn(m.After()), fmt.Sprintf("Now win in %d.", goal.Distance(m.Disc()+1))
			}
		}
		end, err := l.solve(e, &p.Game)
		if err != nil {
			return err
		}
		result := "Solved!"
		if e.helped {
			result = "Done, though not at the first try."
		}
		l.say("%s To pass it on: connect4 learn -puzzle %d", result, number)
		if err := l.afterExercise(&p.Game, end); err != nil {
			return err
		}
	}
}
