package tutor

import (
	"slices"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
	"connect4/internal/teach/reason"
)

var gameWords = words.List{words.Nudge, words.Threats, words.Undo, words.Redo, words.Moves, words.Leave, words.Quit}

// play goes on with a sitting's game against its level, until that is over or left.
// The player is offered the usual words, and any more.
func (t *Tutor) play(s *sitting.Sitting, moreWords ...words.Word) error {
	state := s.State()
	level, err := robot.FindLevel(state.Level)
	if err != nil {
		return err
	}
	computer := robot.Robot{Level: level, Seed: state.Seed, Solver: t.Solver}
	offered := slices.Concat(gameWords, moreWords)

	t.say("You play %v against %s. Type hint if you are stuck, or help.", state.Match.Computer().Other(), level.Name)
	return t.takeTurns(s, computer, func() error { return t.playersTurn(s, offered) })
}

// takeTurns lets the computer and the player move, until a sitting's game is over or left.
func (t *Tutor) takeTurns(s *sitting.Sitting, computer robot.Robot, playersTurn func() error) (err error) {
	for s.Playing() && err == nil {
		if s.Match().ComputersTurn() {
			err = t.computersTurn(s, computer)
		} else {
			err = playersTurn()
		}
	}
	return err
}

func (t *Tutor) computersTurn(s *sitting.Sitting, computer robot.Robot) error {
	column := think(t, func() grid.Column { return computer.Choose(s.Match().Game(), s.Number()) })
	if err := s.Play(column); err != nil {
		return err
	}
	t.say("The computer drops in column %v.", column)
	return nil
}

// playersTurn shows the grid, and asks until an answer changes the game.
func (t *Tutor) playersTurn(s *sitting.Sitting, offered words.List) error {
	game := s.Match().Game()
	t.showGrid(game)
	hints := 0
	for {
		word, column, err := t.askColumn(game, offered)
		if err != nil {
			return err
		}
		switch word {
		case noWord:
			return s.Play(column)
		case words.Nudge:
			if err := s.Aid(); err != nil {
				return err
			}
			hints++
			t.show(t.hint(t.hintFor(game, nil), hints))
		default:
			changed, err := t.steer(s, answer{word: word})
			if changed {
				return err
			}
		}
	}
}

// steer obeys undo, redo, moves or leave. There is no error unless the game has changed.
func (t *Tutor) steer(s *sitting.Sitting, a answer) (changed bool, err error) {
	reply, changed, err := s.Obey(a.word, a.text, explain.Manner)
	if reply != "" {
		t.Console.Say(reply)
	}
	return changed, err
}

// hint gives away more at each step, counting from 1: what to look for, the
// column, and all the columns with the player's plan.
func (t *Tutor) hint(h *reason.Hint, step int) string {
	voice := t.voice(h.Game.Turn())
	switch step {
	case 1:
		return voice.Nudge(h)
	case 2:
		return voice.Pointer(h)
	}
	toFollow := think(t, func() *plan.Plan { return coach.PlanToFollow(t.Solver, h.Analysis) })
	return voice.AllColumns(h.Analysis, toFollow)
}

// The layouts of a lesson, for a game that has just ended and for one from the journal.
var (
	afterGame   = explain.Layout{Height: explain.LessonHeight, ShowsEnd: true}
	lookingBack = explain.Layout{Height: explain.LessonHeight}
)

// teach shows the lesson of a game against the computer.
func (t *Tutor) teach(match *sitting.Match, layout explain.Layout) *reason.Lesson {
	player := match.Computer().Other()
	lesson := think(t, func() *reason.Lesson { return reason.NewLesson(t.Solver, match.Game(), player, match.SetUp()) })
	t.show(t.voice(player).LessonIn(layout, lesson))
	return lesson
}

// practice returns a match that starts at a position. The discs so far count as
// set up, so that no lesson blames them, and the match as aided.
func practice(game *grid.Game, player grid.Side) sitting.Match {
	match := sitting.NewMatch(player.Other(), *game, game.Discs())
	match.Aid()
	return match
}
