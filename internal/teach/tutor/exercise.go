package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/reason"
)

var exerciseWords = words.List{words.Nudge, words.Answer, words.Threats, words.Menu, words.Quit}

// An exercise judges the columns that a player tries, and helps with them. There are
// four kinds: a retry of a slip, a puzzle, a chapter's drill, and the winner's seat, in
// which the player carries a winning plan out. The texts are whole lines.
type exercise interface {
	accepts(m *coach.Move) bool

	// hint gives away more at each step, counting from 1.
	hint(game *grid.Game, step int) string
	answer(game *grid.Game) grid.Column

	// refute shows what is wrong with a move that is not accepted.
	refute(m *coach.Move) string

	// reply answers an accepted move that leaves the game open. It is nil if that move ends the exercise.
	reply(m *coach.Move) *opponentsMove

	// approve shows the last accepted move. The verdict, such as "Right:", starts its sentence.
	approve(verdict string, m *coach.Move) string
}

// An opponentsMove is the reply to a right column, in an exercise of several discs.
type opponentsMove struct {
	column grid.Column
	remark string // what the task is now, or ""
}

// perfectPlay has the solver hint, answer and explain, in an exercise of one disc. Each kind of
// exercise embeds it, adds an accepts method, and replaces the methods in which it differs.
type perfectPlay struct{ tutor *Tutor }

func (p perfectPlay) hint(game *grid.Game, step int) string {
	return p.tutor.hint(reason.PlainHint(p.tutor.analyse(game)), step)
}

func (p perfectPlay) answer(game *grid.Game) grid.Column { return p.tutor.bestColumn(game) }

func (p perfectPlay) refute(m *coach.Move) string {
	voice := p.tutor.voice(m.Side())
	if m.Kind == coach.Deep {
		return voice.DeepRefutation(p.tutor.reasonAgainst(m))
	}
	return voice.Refutation(p.tutor.refutation(m))
}

func (perfectPlay) reply(*coach.Move) *opponentsMove { return nil }

func (p perfectPlay) approve(verdict string, m *coach.Move) string {
	approval := coach.Approve(m, p.tutor.analyse(&m.Before))
	return p.tutor.voice(m.Side()).Approval(verdict, approval)
}

// solve has the player do an exercise that starts at a position, and returns the
// game as the exercise ends. It tells the attempt, which keeps the score, how that went.
func (t *Tutor) solve(e exercise, game *grid.Game, try *attempt) (*grid.Game, error) {
	for {
		m, verdict, err := t.askUntilRight(e, game, try)
		if err != nil {
			return nil, err
		}
		game = m.After()

		// The exercise goes on only if the opponent replies, and the game is still open after that.
		var reply *opponentsMove
		if !game.Over() {
			reply = e.reply(m)
		}
		if reply != nil {
			game = game.After(reply.column)
		}
		if goesOn := reply != nil && !game.Over(); goesOn {
			t.say("%s column %v. %v answers in column %v. %s", verdict, m.Column, m.Side().Other(), reply.column, reply.remark)
			continue
		}

		// Saving the result comes before showing it, so that a kill loses nothing that was on the screen.
		try.finishPart()
		t.show(e.approve(verdict, m))
		return game, nil
	}
}

// askUntilRight shows a position, and asks until it has a move that the exercise accepts.
// The verdict starts a sentence about that move, and says whether it was found or revealed.
func (t *Tutor) askUntilRight(e exercise, game *grid.Game, try *attempt) (m *coach.Move, verdict string, err error) {
	t.showGrid(game)
	hints := 0
	for {
		word, column, err := t.askColumn(game, exerciseWords)
		if err != nil {
			return nil, "", err
		}
		verdict := "Right:"
		switch word {
		case words.Nudge:
			try.fail()
			hints++
			t.show(e.hint(game, hints))
			continue
		case words.Answer:
			try.fail()
			column = e.answer(game)
			verdict = "The answer:"
		}

		move := t.judgeColumn(game, column)
		if e.accepts(move) {
			return move, verdict, nil
		}
		try.fail()
		t.show(e.refute(move))
		t.say("Try another column, or type hint or answer.")
	}
}

// askWhatNext follows an exercise that went from start to end. It returns nil if the player wants another exercise.
func (l *learner) askWhatNext(start, end *grid.Game) error {
	p := prompt{
		text:  "next (Enter), play on, analyse or menu> ",
		words: words.List{words.Next, words.PlayOn, words.Play, words.Analyse, words.Menu, words.Quit},
		enter: words.Next,
	}
	if end.Over() { // so there is nothing to play on
		p.text = "next (Enter), analyse or menu> "
		p.words = words.List{words.Next, words.Play, words.Analyse, words.Menu, words.Quit}
	}
	a, err := l.ask(p)
	if err != nil {
		return err
	}
	switch a.word {
	case words.Analyse:
		exercise := newStudy(end, start.Discs())
		exercise.goTo(start.Discs())
		return l.openBoard(exercise)
	case words.PlayOn:
		return l.start(practice(end, start.Turn()), l.journal.Level)
	case words.Play:
		return l.playAs(a.text)
	}
	return nil
}
