package tutor

import (
	"cmp"
	"fmt"
	"strconv"

	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// choosePuzzle starts from the puzzle that an operand names, or from one that suits the player.
func (l *learner) choosePuzzle(operand string) error {
	number, err := strconv.Atoi(cmp.Or(operand, strconv.Itoa(l.progress.Puzzles.Next())))
	if err != nil || number < 1 || number > puzzle.MaxNumber {
		l.say("The puzzles are numbered from 1 to %d.", puzzle.MaxNumber)
		return nil
	}
	return l.puzzles(number)
}

// puzzles sets a puzzle, and then those that suit the player.
func (l *learner) puzzles(number int) error {
	for ; ; number = l.progress.Puzzles.Next() {
		p := think(l.Tutor, func(s *solver.Solver) puzzle.Puzzle { return puzzle.New(s, number) })
		l.say("Puzzle %d (difficulty %d of %d): %s.", number, puzzle.Grade(number), puzzle.Grades, p.Task())
		e := l.newExercise(func(m *coach.Move) bool { return m.Played >= 0 },
			func(right bool) error { return l.note(save.Puzzle{Number: number, Right: right}) })
		if p.WinIn == 0 {
			l.say("Every column but one loses, and soon. Find that one.")
		} else {
			l.say("Make four with %d more discs of your own, whatever %v does.", p.WinIn, p.Game.Turn().Other())
			l.askForWin(e, &p)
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
		if more, err := l.afterExercise(&p.Game, end); !more {
			return err
		}
	}
}

// askForWin has a puzzle's win played out against the longest defence.
func (l *learner) askForWin(e *exercise, p *puzzle.Puzzle) {
	win := solver.WinIn(p.WinIn, p.Game.Discs()) // a score stays the same all the way to its four
	e.accepts = func(m *coach.Move) bool { return m.Played >= win }
	e.opponent = func(m *coach.Move) (grid.Column, string) {
		return l.bestColumn(m.After()), fmt.Sprintf("Now win in %d.", win.Distance(m.Disc()+1))
	}
}
