package tutor

import (
	"slices"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/progress"
	"connect4/internal/teach/reason"
)

// A sparring is a game against perfect in which a disc that lets the win or the draw go is taken back.
type sparring struct {
	*Tutor
	sitting  *sitting.Sitting
	progress *progress.Progress
	note     func(save.Entry) // adds an entry to that progress, and keeps it
}

// run goes on with the sitting's spar until that is over or left.
// The player is offered the usual words, and any more.
func (sp *sparring) run(moreWords ...words.Word) error {
	match := sp.sitting.Match()
	game, player := match.Game(), match.Computer().Other()
	favourite := think(sp.Tutor, func() grid.Side { return sp.Solver.Outcome(game).Favorite(game.Turn()) })
	sp.show(explain.SparIntro(player, favourite == player))

	perfect := robot.PerfectRobot(sp.Solver, sp.sitting.State().Seed)
	offered := slices.Concat(gameWords, words.List{words.Show}, moreWords)
	return sp.takeTurns(sp.sitting, perfect, func() error { return sp.playersTurn(offered) })
}

// playersTurn shows the grid, and asks until an answer changes the game or takes the grid off the screen.
func (sp *sparring) playersTurn(offered words.List) error {
	game := sp.sitting.Match().Game()
	sp.showGrid(game)
	turn := sparringTurn{sparring: sp, game: game}
	refused, _ := sp.progress.Spars.Current.RefusedIn(game)
	for _, c := range refused {
		turn.refuse(sp.judgeColumn(game, c))
	}

	for {
		word, column, err := sp.askColumn(game, offered)
		if err != nil {
			return err
		}
		var isOver bool
		switch word {
		case noWord:
			isOver, err = turn.try(column)
		case words.Nudge:
			err = turn.giveHint()
		case words.Show:
			isOver, err = turn.showRefused()
		default:
			isOver, err = sp.steer(sp.sitting, answer{word: word})
		}
		if isOver || err != nil {
			return err
		}
	}
}

// A sparringTurn is the player's tries at one position.
type sparringTurn struct {
	*sparring
	game    *grid.Game
	refused []*coach.Move
	hints   int // how many steps of a hint have been given, by asking or by take-backs
}

// columnStep is the step of a hint that gives the column away.
const columnStep = 2

// try plays a column, or takes it back.
func (turn *sparringTurn) try(c grid.Column) (played bool, err error) {
	move := turn.judgeColumn(turn.game, c)
	if move.ChangesOutcome() {
		turn.takeBack(move)
		return false, nil
	}
	if err := turn.sitting.Play(c); err != nil {
		return true, err
	}
	hasPutItRight := turn.refused != nil && turn.hints < columnStep
	if hasPutItRight {
		turn.show(turn.praise("Right:", move, turn.slipToExplain()))
	}
	return true, nil
}

// takeBack refuses a move, and gives away more with each that it refuses.
func (turn *sparringTurn) takeBack(move *coach.Move) {
	turn.note(save.TakeBack{Game: *move.After()})
	turn.refuse(move)

	_, number := turn.progress.Spars.Current.RefusedIn(turn.game)
	voice := turn.voice(move.Side())
	switch len(turn.refused) {
	case 1:
		turn.show(voice.FirstTakeBack(number, turn.reasonAgainst(move)))
	case 2:
		turn.show(voice.SecondTakeBack(number, move, turn.help()))
	default:
		turn.show(voice.LaterTakeBack(number, move, turn.help()))
	}
}

// refuse adds a move to the refused ones. Each after the first brings a step of the hint with it.
func (turn *sparringTurn) refuse(move *coach.Move) {
	turn.refused = append(turn.refused, move)
	stepsBrought := min(len(turn.refused)-1, columnStep)
	turn.hints = max(turn.hints, stepsBrought)
}

// help returns the hint for a player who has made the refused moves.
func (turn *sparringTurn) help() *reason.Hint {
	hint := turn.hintFor(turn.game, turn.slipToExplain())
	for _, move := range turn.refused {
		hint.Refused = append(hint.Refused, move.Column)
	}
	return hint
}

// slipToExplain returns the refused move whose reason the turn keeps to, or nil. That is the first, but
// a deep slip comes before a visible one: a player who has made both needs more than can be seen.
func (turn *sparringTurn) slipToExplain() *coach.Move {
	for _, move := range turn.refused {
		if move.Kind == coach.Deep {
			return move
		}
	}
	if turn.refused == nil {
		return nil
	}
	return turn.refused[0]
}

// giveHint marks the spar as aided, unless a take-back has already counted this position against it.
func (turn *sparringTurn) giveHint() error {
	if turn.refused == nil {
		if err := turn.sitting.Aid(); err != nil {
			return err
		}
	}
	turn.hints++
	turn.show(turn.hint(turn.help(), turn.hints))
	return nil
}

var showWords = words.List{
	words.Back, words.Forward, words.Best, words.Line, words.Why, words.Plan, words.Moves,
	words.ToSpar, words.LeaveBoard, words.Quit,
}

// showRefused opens the analysis board on the last refused disc, until the player comes back.
func (turn *sparringTurn) showRefused() (shown bool, err error) {
	if turn.refused == nil {
		turn.say("No disc has been taken back here, so there is nothing to show.")
		return false, nil
	}
	refused := turn.refused[len(turn.refused)-1]
	b := &board{Tutor: turn.Tutor, study: newStudy(turn.game, turn.sitting.Match().SetUp())}
	b.playOn(refused.After())
	b.prompt = boardPrompt(showWords)
	b.prompt.text = "Enter, columns, or back to your spar> "
	b.prompt.enter = words.Best

	b.showPosition()
	b.say("Each Enter plays the best column. You can also type undo, why COLUMN or help.")
	if err := b.converse(); err != errBack {
		return true, err
	}
	turn.say("Back in your spar.")
	return true, nil
}

// sumUp shows how the spar that has just ended went.
func (sp *sparring) sumUp() {
	match := sp.sitting.Match()
	if game := match.Game(); game.Over() {
		sp.showGrid(game)
		sp.say("%s", sp.voice(match.Computer().Other()).Result(game))
	}
	sp.show(explain.SparSummary(sp.progress))
}

// sparFrom returns the match of a spar in which the player has the side to move.
func sparFrom(game *grid.Game) sitting.Match {
	return sitting.NewMatch(game.Turn().Other(), *game, game.Discs())
}
