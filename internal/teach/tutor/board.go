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
	level  string // for a play that names none
	prompt prompt
	moves  []coach.Move // of the game under study, when they were last judged
}

func (t *Tutor) newBoard(s study, level string, moreWords ...words.Word) *board {
	offered := slices.Concat(boardWords, moreWords)
	return &board{Tutor: t, study: s, level: level, prompt: prompt{text: "analyse> ", takes: "one or more columns, such as 4 4 5", words: offered}}
}

// studyOf puts a position on the board.
func studyOf(p notation.Position) study { return newStudy(&p.Game, p.SetUp, grid.Cells) }

// Analyse opens the analysis board on a position. Games played from it start from the given state.
func (t *Tutor) Analyse(p notation.Position, reader notation.Reader, state sitting.State) error {
	games := sitting.New(state)
	b := t.newBoard(studyOf(p), state.Level)
	b.reader = reader
	b.open("play")
	for {
		level, err := b.untilPlay()
		if err == nil {
			game := b.match.Game()
			err = cmp.Or(games.StartFrom(practice(game, game.Turn()), level), t.playLevel(games))
		}
		if err != nil {
			return t.finish(err)
		}
		played := games.Match()
		b.playOn(played.Game())
		if played.Over() {
			t.teach(played)
			t.say("You are back at the analysis board: type undo to look at the game again.")
		} else {
			b.showPosition()
		}
	}
}

// open shows the position and some words, with the ways out last.
func (b *board) open(waysOut string) {
	b.showPosition()
	b.show(explain.Paragraph(explain.Distances))
	b.say("Type columns to play them, or undo, best, why COLUMN, plan, %s or help.", waysOut)
}

func (b *board) showPosition() {
	game, v := b.match.Game(), b.voice(grid.Nobody)
	b.show(v.Analysis(b.analyse(game), false))
	if b.inSideLine() {
		b.say("This is a side line. Type back to return to the game, after %s.", lines.Count(b.shared(), "disc"))
	} else if moves := b.gameMoves(); len(moves) > 0 {
		b.show(explain.Strip(moves, coach.Slips(moves)) + v.Place(game.Discs(), coach.Slips(moves)))
	}
}

// untilPlay answers questions until the player wants to play on, and returns at which level.
func (b *board) untilPlay() (level string, err error) {
	for {
		text, err := b.read(b.prompt.text)
		if err != nil {
			return "", err
		}
		a, dealtWith, err := b.hear(b.prompt, text)
		if notation.StartsGrid(text) { // pasted without warning
			a = answer{words.Paste, text}
		}
		switch {
		case err != nil:
			return "", err
		case dealtWith:
		case b.match.Over() && slices.Contains(words.List{words.Take, words.Best, words.Line, words.Why}, a.word):
			b.say("The game is over. Type undo to go back.")
		case a.word == words.Take:
			if level, err := robot.FindLevel(cmp.Or(a.text, b.level)); err != nil {
				b.say("There is no such level: %v.", err)
			} else {
				return level.Name, nil
			}
		default:
			if err := b.obey(a); err != nil {
				return "", err
			}
		}
	}
}

func (b *board) obey(a answer) error {
	switch game := b.match.Game(); a.word {
	case words.Back, words.Forward, words.Moves:
		s := sitting.New(sitting.State{Match: &b.match}) // which keeps nothing, and so cannot fail
		if changed, _ := b.steer(s, a); changed {
			b.match = *s.Match()
			b.showPosition()
		}
	case words.Return, words.Go, words.NextSlip, words.PreviousSlip:
		b.jump(a)
	case words.Best:
		c := b.bestColumn(game)
		b.say("%v drops in column %v.", game.Turn(), c)
		b.playOn(game.After(c))
		b.showPosition()
	case words.Line:
		b.show(explain.BestLine(b.analyse(game), true))
	case words.Plan:
		if v := b.voice(grid.Nobody); game.Over() {
			b.show(v.PlanOfGame(b.winnersPlan(game, b.match.SetUp())))
		} else {
			b.show(v.Plan(think(b.Tutor, func() *plan.Plan { return plan.For(b.Solver, game) })))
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
		e := think(b.Tutor, func() *coach.Explanation { return coach.ExplainColumn(b.Solver, game, c) })
		b.show(b.voice(grid.Nobody).Why(e))
	}
}

// playColumns plays all of a list of columns, or none.
func (b *board) playColumns(game *grid.Game, text string) {
	if strings.Trim(text, "0123456789 ,") != "" {
		b.guide(b.prompt)
		return
	}
	after, err := grid.FromOne.Play(*game, text)
	if err != nil {
		b.say("Nothing was played: %v.", errors.Unwrap(err))
		return
	}
	b.playOn(&after)
	b.showPosition()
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
