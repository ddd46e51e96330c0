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
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
	"connect4/internal/teach/reason"
)

var boardWords = words.List{
	words.Back, words.Forward, words.Best, words.Line, words.Why, words.Moves, words.Mirror, words.Take, words.Paste,
	words.Plan, words.Go, words.NextSlip, words.PreviousSlip, words.Return, words.SparHere, words.Quit,
}

// needAMove are the board's words that mean nothing once the game is over.
var needAMove = words.List{words.Take, words.SparHere, words.Best, words.Line, words.Why}

// A board is the analysis board: one person moves for both sides.
type board struct {
	*Tutor
	study
	reader notation.Reader // reads pasted positions
	prompt prompt
	judged []coach.Move // what gameMoves returned last

	// startGame obeys the words play and spar. If it returns no error, the board goes on.
	startGame func(match sitting.Match, level string) error
	level     string // the computer's level, if the word play comes without one
}

func boardPrompt(offered words.List) prompt {
	return prompt{text: "analyse> ", takes: "one or more columns, such as 4 4 5", words: offered}
}

// run obeys the player until they leave the board, for which there may be more words.
func (b *board) run(waysOut ...words.Word) error {
	b.prompt = boardPrompt(slices.Concat(boardWords, waysOut))
	b.showPosition()
	b.show(explain.Paragraph(explain.Distances))
	lastWords := append(words.List{words.Take, words.SparHere}, waysOut...)
	b.say("Type columns, or undo, best, why COLUMN, plan, %s or help.", lastWords.Names())
	return b.converse()
}

// converse obeys the answers to the board's prompt, until one leads elsewhere.
func (b *board) converse() error {
	for {
		a, err := b.ask(b.prompt)
		if err != nil {
			return err
		}
		if notation.StartsGrid(b.typed) { // the player has pasted a grid without typing paste
			a = answer{word: words.Paste, text: b.typed}
		}
		if err := b.obey(a); err != nil {
			return err
		}
	}
}

func (b *board) obey(a answer) error {
	game := b.match.Game()
	if game.Over() && slices.Contains(needAMove, a.word) {
		b.say("The game is over. Type undo to go back.")
		return nil
	}
	switch a.word {
	case words.Take:
		return b.takeOver(game, a.text)
	case words.SparHere:
		return b.spar(game)
	case words.Paste:
		return b.replace(a.text)
	case words.Back, words.Forward, words.Moves:
		b.steerLine(a)
	case words.Return:
		b.showDisc(b.shared())
	case words.Go:
		b.toDisc(a.text)
	case words.NextSlip:
		b.toNextSlip()
	case words.PreviousSlip:
		b.toPreviousSlip()
	case words.Best:
		column := b.bestColumn(game)
		b.say("%v drops in column %v.", game.Turn(), column)
		b.playOn(game.After(column))
		b.showPosition()
	case words.Line:
		const whole = true
		b.show(explain.BestLine(b.analyse(game), whole))
	case words.Plan:
		b.showPlan(game)
	case words.Why:
		b.why(game, a.text)
	case words.Mirror:
		b.mirror()
		b.showPosition()
	default:
		b.playColumns(game, a.text)
	}
	return nil
}

// showPosition shows the analysis, and then where the position stands in the game under study.
func (b *board) showPosition() {
	const wholeLine = false
	game := b.match.Game()
	voice := b.voice(grid.Nobody)
	b.show(voice.Analysis(b.analyse(game), wholeLine))

	if b.shared() < game.Discs() {
		b.say("This is a side line. Type back to return to the game, after %s.", lines.Count(b.shared(), "disc"))
		return
	}
	if moves := b.gameMoves(); len(moves) > 0 {
		slips := coach.Slips(moves)
		b.show(explain.Strip(moves, slips) + voice.Place(game.Discs(), slips))
	}
}

// gameMoves returns the judged moves of the game under study. Judging takes long,
// so it keeps those from last time up to where the game has changed since.
func (b *board) gameMoves() []coach.Move {
	setUp := b.match.SetUp()
	stillTrue := min(len(b.judged), b.game.Discs()-setUp)
	for stillTrue > 0 && *b.judged[stillTrue-1].After() != b.game.Until(setUp+stillTrue) {
		stillTrue--
	}
	b.judged = append(b.judged[:stillTrue], b.judge(&b.game, setUp+stillTrue)...)
	return b.judged
}

// takeOver starts a game at a position, in which the player has the side to move.
// The computer plays at the level named, or else at the board's.
func (b *board) takeOver(game *grid.Game, levelName string) error {
	level, err := robot.FindLevel(cmp.Or(levelName, b.level))
	if err != nil {
		b.say("There is no such level: %v.", err)
		return nil
	}
	return b.startGame(practice(game, game.Turn()), level.Name)
}

// spar starts a spar at a position, unless the side to move has lost it.
func (b *board) spar(game *grid.Game) error {
	if analysis := b.analyse(game); analysis.Best < 0 {
		b.show(explain.NoSpar(analysis))
		return nil
	}
	return b.startGame(sparFrom(game), save.Spar)
}

// steerLine obeys undo, redo or moves, as a game does.
func (b *board) steerLine(a answer) {
	line := sitting.New(sitting.State{Match: &b.match})
	changed, _ := b.steer(line, a) // that sitting keeps nothing, and so cannot fail
	if changed {
		b.match = *line.Match()
		b.showPosition()
	}
}

// toDisc goes to just after the disc of the game that an operand names.
func (b *board) toDisc(operand string) {
	first, last := b.match.SetUp(), b.game.Discs()
	disc, isDisc := numberIn(strings.TrimPrefix(operand, "disc "), first, last)
	if !isDisc {
		b.say("Type go and a disc's number, from %d to %d.", first, last)
		return
	}
	b.showDisc(disc)
}

func (b *board) toNextSlip() {
	for _, slip := range coach.Slips(b.gameMoves()) {
		if slip.Before.Discs() > b.shared() {
			b.showDisc(slip.Before.Discs())
			return
		}
	}
	b.say("There is no next slip in the game.")
}

func (b *board) toPreviousSlip() {
	slips := coach.Slips(b.gameMoves())
	slices.Reverse(slips)
	for _, slip := range slips {
		if slip.Before.Discs() < b.shared() {
			b.showDisc(slip.Before.Discs())
			return
		}
	}
	b.say("There is no previous slip in the game.")
}

// showDisc returns to the game, as it stood with some of its discs, and shows that.
func (b *board) showDisc(discs int) {
	b.goTo(discs)
	b.showPosition()
}

// showPlan shows a position's plan or, at the end of a game, the winner's.
func (b *board) showPlan(game *grid.Game) {
	voice := b.voice(grid.Nobody)
	if game.Over() {
		winners := b.winnersPlan(game, b.match.SetUp())
		b.show(voice.PlanOfGame(b.explainPlan(winners)))
		return
	}
	found := think(b.Tutor, func() *plan.Plan { return plan.For(b.Solver, game, plan.Simplest) })
	b.show(voice.Plan(b.explainPlan(found)))
}

// why explains the column of "why 3" or "why not 3".
func (b *board) why(game *grid.Game, operand string) {
	column, isColumn := grid.ParseColumn(strings.TrimPrefix(operand, "not "))
	if !isColumn {
		b.say("Type why and a column from 1 to 7, such as why 3.")
		return
	}
	if !game.HasRoom(column) {
		b.say("Column %v is full.", column)
		return
	}
	verdict := think(b.Tutor, func() *reason.Verdict { return reason.VerdictOn(b.Solver, game, column) })
	b.show(b.voice(grid.Nobody).Why(verdict))
}

// playColumns plays all of a list of columns, or none.
func (b *board) playColumns(game *grid.Game, text string) {
	isList := strings.Trim(text, "0123456789 ,") == ""
	if !isList { // so it is more likely a word that the board does not know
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

// replace puts a new position on the board. The text is what came with the word
// paste: all of the moves, or the first line of a grid, or nothing yet.
func (b *board) replace(text string) error {
	moreIsComing := text == "" || notation.StartsGrid(text)
	if moreIsComing {
		const waiting = "Waiting for the moves or the grid. Paste it all, and end with an empty line."
		pasted, err := b.paste(&notation.Paste{}, waiting, text, b.prompt.words)
		if err != nil || pasted == "" {
			return err
		}
		text = pasted
	}
	position, err := b.reader.Parse(text)
	if err != nil {
		b.say("The board stays as it was: %s.", console.Visible(err.Error()))
		return nil
	}
	b.say("%s", console.Visible(position.Note))
	b.study = newStudy(&position.Game, position.SetUp)
	b.showPosition()
	return nil
}
