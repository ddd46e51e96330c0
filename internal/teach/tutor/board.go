package tutor

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/robot"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
)

var boardWords = words.List{
	words.Back, words.Forward, words.Best, words.Line, words.Why, words.Moves, words.Mirror, words.Take, words.Paste,
	words.Plan, words.Go, words.NextSlip, words.PreviousSlip, words.Return, words.Quit,
}

// A board is the analysis board: one person moves for both sides.
type board struct {
	*Tutor
	study
	reader notation.Reader
	level  string                                        // for a play that names none
	play   func(match sitting.Match, level string) error // obeys the word play; with no error, the board goes on
	prompt prompt
	moves  []coach.Move // of the game under study, when they were last judged
}

// studyOf puts a position on the board.
func studyOf(p notation.Position) study { return newStudy(&p.Game, p.SetUp) }

// Analyse opens the analysis board on a position. Games played from it start from the given state.
func (t *Tutor) Analyse(p notation.Position, reader notation.Reader, state sitting.State) error {
	games, b := sitting.New(state), &board{Tutor: t, study: studyOf(p), reader: reader, level: state.Level}
	b.play = func(match sitting.Match, level string) error {
		if err := cmp.Or(games.StartFrom(match, level), t.playLevel(games)); err != nil {
			return err
		}
		played := games.Match()
		b.playOn(played.Game())
		if played.Over() {
			t.teach(played)
			t.say("You are back at the analysis board: type undo to look at the game again.")
		} else {
			b.showPosition()
		}
		return nil
	}
	return t.finish(b.run())
}

// run obeys the player until they leave the board, for which there may be more words.
func (b *board) run(waysOut ...words.Word) error {
	b.prompt = prompt{text: "analyse> ", takes: "one or more columns, such as 4 4 5", words: slices.Concat(boardWords, waysOut)}
	b.showPosition()
	b.show(explain.Paragraph(explain.Distances))
	b.say("Type columns to play them, or undo, best, why COLUMN, plan, %s or help.", append(words.List{words.Take}, waysOut...).Names())
	for {
		a, err := b.ask(b.prompt)
		if notation.StartsGrid(b.typed) { // pasted without warning
			a = answer{words.Paste, b.typed}
		}
		if err == nil {
			err = b.obey(a)
		}
		if err != nil {
			return err
		}
	}
}

func (b *board) showPosition() {
	game, v := b.match.Game(), b.voice(grid.Nobody)
	b.show(v.Analysis(b.analyse(game), false))
	if b.shared() < game.Discs() {
		b.say("This is a side line. Type back to return to the game, after %s.", lines.Count(b.shared(), "disc"))
	} else if moves := b.gameMoves(); len(moves) > 0 {
		b.show(explain.Strip(moves, coach.Slips(moves)) + v.Place(game.Discs(), coach.Slips(moves)))
	}
}

func (b *board) obey(a answer) error {
	game := b.match.Game()
	if game.Over() && slices.Contains(words.List{words.Take, words.Best, words.Line, words.Why}, a.word) {
		b.say("The game is over. Type undo to go back.")
		return nil
	}
	switch a.word {
	case words.Take:
		level, err := robot.FindLevel(cmp.Or(a.text, b.level))
		if err == nil {
			return b.play(practice(game, game.Turn()), level.Name)
		}
		b.say("There is no such level: %v.", err)
	case words.Back, words.Forward, words.Moves:
		s := sitting.New(sitting.State{Match: &b.match}) // which keeps nothing, and so cannot fail
		if changed, _ := b.steer(s, a); changed {
			b.match = *s.Match()
			b.showPosition()
		}
	case words.Return:
		b.showDisc(b.shared())
	case words.Go:
		if discs, isDisc := numberIn(strings.TrimPrefix(a.text, "disc "), b.match.SetUp(), b.game.Discs()); isDisc {
			b.showDisc(discs)
		} else {
			b.say("Type go and a disc's number, from %d to %d.", b.match.SetUp(), b.game.Discs())
		}
	case words.NextSlip, words.PreviousSlip:
		b.toSlip(a.word)
	case words.Best:
		c := b.bestColumn(game)
		b.say("%v drops in column %v.", game.Turn(), c)
		b.playColumns(game, c.String())
	case words.Line:
		b.show(explain.BestLine(b.analyse(game), true))
	case words.Plan:
		if v := b.voice(grid.Nobody); game.Over() {
			b.show(v.PlanOfGame(b.explainPlan(b.winnersPlan(game, b.match.SetUp()))))
		} else {
			b.show(v.Plan(b.explainPlan(think(b.Tutor, func() *plan.Plan { return plan.For(b.Solver, game) }))))
		}
	case words.Why:
		b.why(game, a.text)
	case words.Mirror:
		b.mirror()
		b.showPosition()
	case words.Paste:
		return b.replace(a.text)
	default:
		b.playColumns(game, a.text)
	}
	return nil
}

func (b *board) why(game *grid.Game, operand string) {
	switch c, isColumn := grid.ParseColumn(strings.TrimPrefix(operand, "not ")); {
	case !isColumn:
		b.say("Type why and a column from 1 to 7, such as why 3.")
	case !game.HasRoom(c):
		b.say("Column %v is full.", c)
	default:
		e := think(b.Tutor, func() course.Explanation { return course.ExplainColumn(b.Solver, game, c) })
		b.show(b.voice(grid.Nobody).Why(e))
	}
}

// playColumns plays all of a list of columns, or none.
func (b *board) playColumns(game *grid.Game, text string) {
	switch after, err := grid.FromOne.Play(*game, text); {
	case strings.Trim(text, "0123456789 ,") != "":
		b.guide(b.prompt)
	case err != nil:
		b.say("Nothing was played: %v.", errors.Unwrap(err))
	default:
		b.playOn(&after)
		b.showPosition()
	}
}

// replace reads a new position. Moves that came with the command are all of it.
func (b *board) replace(text string) (err error) {
	if text == "" || notation.StartsGrid(text) {
		if text, err = b.paste(new(notation.Paste), "Waiting for the moves or the grid. Paste it all, and end with an empty line.", text, b.prompt.words); err != nil || text == "" {
			return err
		}
	}
	p, err := b.reader.Parse(text)
	if err != nil {
		b.say("The board stays as it was: %s.", console.Visible(err.Error()))
		return nil
	}
	b.say("%s", console.Visible(p.Note))
	b.study = studyOf(p)
	b.showPosition()
	return nil
}
