package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// mistakes asks those that are due, one after another.
func (l *learner) mistakes() error {
	for schedule := &l.progress.Mistakes; ; {
		mistake := schedule.Next()
		switch {
		case mistake == nil:
			l.say("You have no mistakes to work on. Slips in your games come back here.")
			return nil
		case schedule.Wait(mistake) > 0:
			l.say("No mistake is due. The next comes back after %s.", gap(schedule.Wait(mistake)))
			return nil
		}
		game, err := grid.ParseGame(mistake.Moves)
		if err != nil {
			return err
		}
		mirrored := ""
		if mistake.Mirrored() {
			game, mirrored = game.Mirror(), ", with left and right swapped"
		}
		l.say("From game %d%s. You are %v, and went wrong here. Find a good column.", mistake.Game, mirrored, game.Turn())
		e := exercise{accepts: curesTheVisible, score: func(right bool) error { return l.note(save.Exercise{Moves: mistake.Moves, Right: right}) }}
		m, err := l.poseAndApprove(&e, &game)
		if err != nil {
			return err
		}
		if mistake.Retired() {
			l.say("You have learnt this one, and it will not come back.")
		} else {
			l.say("This one comes back after %s.", gap(schedule.Wait(mistake)))
		}
		if more, err := l.afterExercise(&game, m.After()); !more {
			return err
		}
	}
}

func gap(entries int) string {
	if entries == 1 {
		return "one more game, puzzle or exercise"
	}
	return lines.Count(entries, "more game") + ", puzzles or exercises"
}

// puzzles sets a puzzle, and then those that suit the player.
func (l *learner) puzzles(number int) error {
	for ; ; number = l.progress.Puzzles.Next() {
		p := think(l.Tutor, func(s *solver.Solver) puzzle.Puzzle { return puzzle.New(s, number) })
		l.say("Puzzle %d (difficulty %d of %d): %s.", number, puzzle.Grade(number), puzzle.Grades, p.Task())
		e := exercise{score: func(right bool) error { return l.note(save.Puzzle{Number: number, Right: right}) }}
		solve := l.winPuzzle
		if p.WinIn == 0 {
			solve = l.holdPuzzle
		}
		end, err := solve(&e, &p)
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

func (l *learner) holdPuzzle(e *exercise, p *puzzle.Puzzle) (*grid.Game, error) {
	l.say("Every column but one loses, and soon. Find that one.")
	e.accepts = func(m *coach.Move) bool { return m.Played >= 0 }
	m, err := l.poseAndApprove(e, &p.Game)
	if err != nil {
		return nil, err
	}
	return m.After(), nil
}

// winPuzzle plays a win out against the longest defence.
func (l *learner) winPuzzle(e *exercise, p *puzzle.Puzzle) (*grid.Game, error) {
	player := p.Game.Turn()
	l.say("Make four with %d more discs of your own, whatever %v does.", p.WinIn, player.Other())
	match := practice(&p.Game, player)
	for left := p.WinIn; ; left-- {
		e.accepts = func(m *coach.Move) bool { return m.Played >= solver.WinIn(left, m.Before.Discs()) }
		m, err := l.pose(e, match.Game())
		if err != nil {
			return nil, err
		}
		if match.Play(m.Column); match.Over() {
			if err := e.conclude(true); err != nil {
				return nil, err
			}
			l.show(l.voice(player).Approval(e.opening(), &m, m.Column))
			return match.Game(), nil
		}
		defence := l.bestColumn(match.Game())
		match.Play(defence)
		l.say("%s column %v. %v answers in column %v. Now win in %d.", e.opening(), m.Column, player.Other(), defence, left-1)
	}
}

func (l *learner) note(e save.Entry) error {
	l.add(e)
	return l.write()
}

// afterExercise asks what to do about one that went from start to end, and reports whether that is another.
func (l *learner) afterExercise(start, end *grid.Game) (more bool, err error) {
	p := prompt{"next, analyse or menu> ", "", words.List{words.Next, words.Analyse, words.Menu, words.Quit}}
	if !end.Over() {
		p.text, p.words = "next, play on, analyse or menu> ", append(p.words, words.PlayOn)
	}
	switch a, err := l.ask(p); a.word {
	case words.Analyse:
		match := sitting.NewMatch(grid.Nobody, *end, start.Discs())
		for match.Undo() {
		}
		return false, l.analyseMatch(match)
	case words.PlayOn:
		return false, l.start(practice(end, start.Turn()), l.journal.Level)
	default:
		return err == nil, err
	}
}
