package tutor

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// traps are the topics that a puzzle's number does not tell. They keep to wins
// in 2, which are quick to sift, and whose trap does not depend on the defence.
var traps = map[puzzle.Topic]coach.Shape{"fork": coach.Fork, "stack": coach.Stack}

// choosePuzzle starts from the puzzle or keeps to the topic that an operand names.
// No operand is the topic of all puzzles. For any other it lists the choices.
func (l *learner) choosePuzzle(operand string) error {
	if number, isNumber := numberIn(operand, 1, puzzle.MaxNumber); isNumber {
		return l.puzzles(number, "")
	}
	topic := puzzle.Topic(operand)
	_, isTrap := traps[topic]
	hasPuzzles := topic.NearestGrade(1) > 0
	if isTrap || hasPuzzles {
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
	// A trap is found by making one puzzle after another. Starting further on after
	// each try saves making the same ones again and again.
	const skippedPerTry = 100
	number := skippedPerTry * l.progress.Puzzles.Tried
	for {
		number = l.progress.Puzzles.Next("win in 2", number)
		candidate := puzzle.New(l.Solver, number)
		solved := candidate.Game.After(candidate.Answer)
		if coach.BindOf(solved).Shape == shape {
			return number
		}
	}
}

// puzzles sets a puzzle, and then those on a topic that suit the player.
func (l *learner) puzzles(number int, topic puzzle.Topic) error {
	for {
		if err := l.posePuzzle(number); err != nil {
			return err
		}
		number = l.nextPuzzle(topic)
	}
}

// posePuzzle sets one puzzle. It returns nil if the player then wants another.
func (l *learner) posePuzzle(number int) error {
	p := think(l.Tutor, func() puzzle.Puzzle { return puzzle.New(l.Solver, number) })
	l.say("Puzzle %d (difficulty %d of %d): %s.", number, puzzle.Grade(number), puzzle.Grades, p.Task())

	exercise := puzzleExercise{perfectPlay: perfectPlay{l.Tutor}}
	if p.WinIn > 0 {
		exercise.goal = solver.WinIn(p.WinIn, p.Game.Discs())
		l.say("Make four with %d more discs of your own, whatever %v does.", p.WinIn, p.Game.Turn().Other())
	} else {
		l.say("Every column but one loses, and soon. Find that one.")
	}
	try := &attempt{
		partsLeft: 1,
		record:    func(right bool) { l.note(save.Puzzle{Number: number, Right: right}) },
	}
	end, err := l.solve(exercise, &p.Game, try)
	if err != nil {
		return err
	}

	result := "Solved!"
	if try.failed {
		result = "Done, though not at the first try."
	}
	l.say("%s To pass it on: connect4 learn -puzzle %d", result, number)
	return l.askWhatNext(&p.Game, end)
}

// A puzzleExercise asks for one column that holds, or for a win, which is played out against the longest defence.
type puzzleExercise struct {
	perfectPlay

	// goal is the score to reach, which is 0 to hold. A win's score stays the same all the way to its four.
	goal solver.Score
}

func (p puzzleExercise) accepts(m *coach.Move) bool { return m.Played >= p.goal }

func (p puzzleExercise) reply(m *coach.Move) *opponentsMove {
	if p.goal == 0 {
		return nil
	}
	discsAfterReply := m.Disc() + 1
	return &opponentsMove{
		column: p.tutor.bestColumn(m.After()),
		remark: fmt.Sprintf("Now win in %d.", p.goal.Distance(discsAfterReply)),
	}
}
