package tutor

import (
	"slices"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
)

var exerciseWords = words.List{words.Nudge, words.Answer, words.Threats, words.Menu, words.Quit}

// An exercise asks for right columns until it gets them. It brings its own
// judge, hint, answer and opponent.
type exercise struct {
	accepts func(*coach.Move) bool
	refute  func(*coach.Move) string                   // shows what is wrong with a column that it does not accept
	approve func(opening string, m *coach.Move) string // shows the last right column, after "Right:" or the like
	hint    func(game *grid.Game, step int)
	answer  func(*grid.Game) grid.Column

	// opponent answers each right column until the game is over, and says what
	// the task is then. It is nil for an exercise of one disc.
	opponent func(*coach.Move) (c grid.Column, task string)

	// score hears once how it went: at the first wrong column or help, so that
	// leaving cannot hide that, or else at the end. It may be nil.
	score  func(right bool)
	helped bool
}

// newExercise returns one of a single disc, in which perfect play hints, answers and explains.
func (t *Tutor) newExercise(accepts func(*coach.Move) bool, score func(right bool)) *exercise {
	return &exercise{
		accepts: accepts, score: score, hint: t.hint, answer: t.bestColumn,
		refute: func(m *coach.Move) string {
			line := think(t, func() *grid.Game { return coach.BestLine(t.Solver, m.After()) })
			return t.voice(m.Side()).Refutation(m, line)
		},
		approve: func(opening string, m *coach.Move) string {
			return t.voice(m.Side()).Approval(opening, m, t.analyse(&m.Before))
		},
	}
}

func curesTheVisible(m *coach.Move) bool { return !m.Kind.Visible() }

// conclude scores an exercise, unless that has been done.
func (e *exercise) conclude(right bool) {
	if e.score != nil {
		e.score(right)
	}
	e.score, e.helped = nil, e.helped || !right
}

// solve is the whole of an exercise. It returns the game as that ends.
func (t *Tutor) solve(e *exercise, game *grid.Game) (*grid.Game, error) {
	for {
		m, opening, err := t.pose(e, game)
		if err != nil {
			return nil, err
		}
		if game = m.After(); e.opponent != nil && !game.Over() {
			c, task := e.opponent(&m)
			if game = game.After(c); !game.Over() {
				t.say("%s column %v. %v answers in column %v. %s", opening, m.Column, m.Side().Other(), c, task)
				continue
			}
		}
		e.conclude(true)
		t.show(e.approve(opening, &m))
		return game, err
	}
}

// pose shows a position and returns a right move for it. The opening of a
// sentence about that move says whether it was found or revealed.
func (t *Tutor) pose(e *exercise, game *grid.Game) (m coach.Move, opening string, err error) {
	t.showGrid(game)
	for hints := 0; ; {
		word, c, err := t.askColumn(game, exerciseWords)
		if err == nil && (word == words.Nudge || word == words.Answer) {
			e.conclude(false)
		}
		if err != nil {
			return m, "", err
		}
		switch opening = "Right:"; word {
		case words.Nudge:
			hints++
			e.hint(game, hints)
			continue
		case words.Threats:
			t.show(t.voice(game.Turn()).Threats(game))
			continue
		case words.Answer:
			c, opening = e.answer(game), "The answer:"
		}
		if m = think(t, func() coach.Move { return coach.Judge(t.Solver, game, c) }); e.accepts(&m) {
			return m, opening, nil
		}
		e.conclude(false)
		t.show(e.refute(&m))
		t.say("Try another column, or type hint or answer.")
	}
}

func (l *learner) note(e save.Entry) {
	l.add(e)
	l.write()
}

// afterExercise asks what to do about one that went from start to end, and reports whether that is another.
func (l *learner) afterExercise(start, end *grid.Game) (more bool, err error) {
	p := prompt{text: "next (Enter), play on, analyse or menu> ", enter: words.Next,
		words: words.List{words.Next, words.PlayOn, words.Play, words.Analyse, words.Menu, words.Quit}}
	if end.Over() {
		p.text, p.words = "next (Enter), analyse or menu> ", slices.Delete(p.words, 1, 2)
	}
	switch a, err := l.ask(p); a.word {
	case words.Analyse:
		return false, l.openBoard(newStudy(end, start.Discs(), 0))
	case words.PlayOn:
		return false, l.start(practice(end, start.Turn()), l.journal.Level)
	case words.Play:
		return false, l.playAs(a.text)
	default:
		return err == nil, err
	}
}
