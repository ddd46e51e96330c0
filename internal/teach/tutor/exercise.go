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
	hint    func(game *grid.Game, step int) string
	answer  func(*grid.Game) grid.Column

	// opponent answers each right column until the game is over, and says what
	// the task is then. It is nil for an exercise of one disc.
	opponent func(*coach.Move) (c grid.Column, task string)

	// score hears once how it went: at the first wrong column or help, so that
	// leaving cannot hide that, or else at the end. It may be nil.
	score  func(right bool)
	helped bool
	goesOn bool // after this position, so that solving it is not the end
}

// newExercise returns one of a single disc, in which perfect play hints, answers and explains.
func (t *Tutor) newExercise(accepts func(*coach.Move) bool, score func(right bool)) *exercise {
	return &exercise{
		accepts: accepts, score: score, hint: t.hint, answer: t.bestColumn,
		refute: func(m *coach.Move) string {
			return t.voice(m.Side()).Refutation(coach.Refute(m, think(t, func() *grid.Game { return coach.BestLine(t.Solver, m.After()) })))
		},
		approve: func(opening string, m *coach.Move) string {
			return t.voice(m.Side()).Approval(opening, think(t, func() *coach.Approval { return coach.Approve(t.Solver, m) }))
		},
	}
}

// conclude scores an exercise, unless that has been done.
func (e *exercise) conclude(right bool) {
	if e.score != nil {
		e.score(right)
	}
	e.score, e.helped = nil, e.helped || !right
}

// solve asks for right columns from a position on, and returns the game as that ends.
func (t *Tutor) solve(e *exercise, game *grid.Game) (*grid.Game, error) {
	t.showGrid(game)
	for hints := 0; ; {
		word, c, err := t.askColumn(game, exerciseWords, func() string {
			e.conclude(false)
			hints++
			return e.hint(game, hints)
		})
		if err != nil {
			return nil, err
		}
		opening := "Right:"
		if word == words.Answer {
			e.conclude(false)
			c, opening = e.answer(game), "The answer:"
		}
		m := think(t, func() coach.Move { return coach.Judge(t.Solver, game, c) })
		if e.accepts(&m) {
			return t.goOn(e, &m, opening)
		}
		e.conclude(false)
		t.show(e.refute(&m))
		t.say("Try another column, or type hint or answer.")
	}
}

// goOn follows a right move. The opening of a sentence about it says whether it was found or revealed.
func (t *Tutor) goOn(e *exercise, m *coach.Move, opening string) (*grid.Game, error) {
	game := m.After()
	if e.opponent != nil && !game.Over() {
		c, task := e.opponent(m)
		if game = game.After(c); !game.Over() {
			t.say("%s column %v. %v answers in column %v. %s", opening, m.Column, m.Side().Other(), c, task)
			return t.solve(e, game)
		}
	}
	if !e.goesOn {
		e.conclude(true)
	}
	t.show(e.approve(opening, m))
	return game, nil
}

func (l *learner) note(e save.Entry) {
	l.add(e)
	l.write()
}

// afterExercise asks what to do about one that went from start to end. It returns nil for another.
func (l *learner) afterExercise(start, end *grid.Game) error {
	p := prompt{text: "next (Enter), play on, analyse or menu> ", enter: words.Next,
		words: words.List{words.Next, words.PlayOn, words.Play, words.Analyse, words.Menu, words.Quit}}
	if end.Over() {
		p.text, p.words = "next (Enter), analyse or menu> ", slices.Delete(p.words, 1, 2)
	}
	switch a, err := l.ask(p); a.word {
	case words.Analyse:
		return l.openBoard(newStudy(end, start.Discs(), 0))
	case words.PlayOn:
		return l.start(practice(end, start.Turn()), l.journal.Level)
	case words.Play:
		return l.playAs(a.text)
	default:
		return err
	}
}
