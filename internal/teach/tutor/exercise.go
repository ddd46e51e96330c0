package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

var exerciseWords = words.List{words.Nudge, words.Answer, words.Threats, words.Menu, words.Quit}

// An exercise asks for right columns until it gets them.
type exercise struct {
	accepts func(*coach.Move) bool
	// score hears once how it went: at the first wrong column or help, so that
	// leaving cannot hide that, or else at the end. It may be nil.
	score func(right bool) error

	helped   bool
	revealed bool // whether the last column was shown, not found
}

func curesTheVisible(m *coach.Move) bool { return !m.Kind.Visible() }

// conclude scores an exercise, unless that has been done.
func (e *exercise) conclude(right bool) error {
	score := e.score
	e.score, e.helped = nil, e.helped || !right
	if score == nil {
		return nil
	}
	return score(right)
}

// pose shows a position and returns a right move for it, found or revealed.
func (t *Tutor) pose(e *exercise, game *grid.Game) (coach.Move, error) {
	t.showGrid(game)
	for hints := 0; ; {
		word, c, err := t.askColumn(game, exerciseWords)
		if err == nil && (word == words.Nudge || word == words.Answer) {
			err = e.conclude(false)
		}
		if err != nil {
			return coach.Move{}, err
		}
		switch e.revealed = word == words.Answer; word {
		case words.Nudge:
			hints++
			t.hint(game, hints)
			continue
		case words.Threats:
			t.show(t.voice(game.Turn()).Threats(game))
			continue
		case words.Answer:
			c = t.bestColumn(game)
		}
		m := think(t, func(s *solver.Solver) coach.Move { return coach.Judge(s, game, c) })
		if e.accepts(&m) {
			return m, nil
		}
		if err := e.conclude(false); err != nil {
			return m, err
		}
		line := think(t, func(s *solver.Solver) grid.Game { return coach.BestLine(s, m.After()) })
		t.show(t.voice(game.Turn()).Refutation(&m, &line))
		t.say("Try another column, or type hint or answer.")
	}
}

// poseAndApprove is the whole of an exercise with one move.
func (t *Tutor) poseAndApprove(e *exercise, game *grid.Game) (coach.Move, error) {
	m, err := t.pose(e, game)
	if err == nil {
		err = e.conclude(true)
	}
	if err == nil {
		t.show(t.voice(game.Turn()).Approval(e.opening(), &m, t.bestColumn(game)))
	}
	return m, err
}

// opening starts the sentence about the last right move.
func (e *exercise) opening() string {
	if e.revealed {
		return "The answer:"
	}
	return "Right:"
}
