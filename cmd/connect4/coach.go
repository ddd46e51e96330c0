package main

import (
	"fmt"
	"strings"

	"connect4/internal/coach"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/solver"
)

// A gameCoach has its say at four points of the menu game.
type gameCoach interface {
	greet()
	// hear deals with an answer at the column prompt that is not a column.
	hear(answer string, match *save.Match) reaction
	afterGame(match *save.Match)
	afterScore(score *save.Score)
}

// A reaction tells the menu what became of an answer.
type reaction uint8

const (
	notUnderstood reaction = iota
	answered               // nothing has changed: ask again
	gameChanged
	leaveGame
)

// noCoach is the specified game: an empty answer leaves, and there are no words.
type noCoach struct{}

func (noCoach) greet()                 {}
func (noCoach) afterGame(*save.Match)  {}
func (noCoach) afterScore(*save.Score) {}

func (noCoach) hear(answer string, _ *save.Match) reaction {
	if answer == "" {
		return leaveGame
	}
	return notUnderstood
}

// helpfulCoach is -coach.
type helpfulCoach struct {
	con    *console.Console
	style  grid.Style
	solver *solver.Solver
	think  func(work func())

	history coach.History
}

const coachHelp = `Type a column from 1 to 7, or one of these words or its first letter:
  hint   what each column leads to if both sides play perfectly
  undo   go back to your previous turn
  redo   put back what undo took
  moves  the game so far, for "connect4 review" and "connect4 solve"
  leave  leave this game; it counts for no one
Type help or ? to see this again.`

func (c *helpfulCoach) greet() {
	c.con.Say("The coach is on: in a game, type hint, undo, redo, moves, leave or help.")
}

func (c *helpfulCoach) hear(answer string, match *save.Match) reaction {
	game := &match.Game
	switch strings.ToLower(answer) {
	case "hint", "h":
		var hint []byte
		c.think(func() { hint = coach.Hint(c.solver, game, c.style) })
		c.con.Show(hint)
	case "undo", "u":
		return c.travel(c.history.Undo(game, discsPerTurn(match)), "Took back", "There is nothing to undo.", match)
	case "redo", "r":
		return c.travel(c.history.Redo(game, discsPerTurn(match)), "Put back", "There is nothing to redo.", match)
	case "moves", "m":
		if game.Discs() == 0 {
			c.con.Say("No disc has been dropped yet.")
		} else {
			c.con.Say(game.String())
		}
	case "leave", "l":
		c.history = coach.History{}
		return leaveGame
	case "help", "?":
		c.con.Say(coachHelp)
	case "":
		c.con.Say("Type a column from 1 to 7. To leave the game, type leave.")
	default:
		c.con.Say("Type a column from 1 to 7, or help.")
	}
	return answered
}

// discsPerTurn is how many discs fall between two of the player's prompts.
func discsPerTurn(match *save.Match) int {
	if match.Computer == grid.Nobody {
		return 1
	}
	return 2
}

// travel reports an undo or a redo.
func (c *helpfulCoach) travel(moved bool, did, refusal string, match *save.Match) reaction {
	switch {
	case !moved:
		c.con.Say(refusal)
		return answered
	case match.Computer == grid.Nobody:
		c.con.Say(did + " one disc.")
	default:
		c.con.Say(did + " your disc and the computer's.")
	}
	return gameChanged
}

func (c *helpfulCoach) afterGame(match *save.Match) {
	c.history = coach.History{}
	var review coach.Review
	c.think(func() { review = coach.NewReview(c.solver, &match.Game) })
	c.con.Say("")
	c.con.Show(review.Text(c.style, match.Computer))
}

func (c *helpfulCoach) afterScore(score *save.Score) {
	won, lost, drawn := score.AgainstComputer()
	c.con.Say(fmt.Sprintf("Against the computer you have won %d, lost %d and drawn %d.", won, lost, drawn))
}
