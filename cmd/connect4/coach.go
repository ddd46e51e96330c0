package main

import (
	"fmt"

	"connect4/internal/console/words"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/teach/report"
)

// A gameCoach has its say at four points of the menu game.
type gameCoach interface {
	greet()
	// hear deals with an answer at the column prompt that is not a column.
	hear(answer string, s *sitting.Sitting) (reaction, error)
	afterGame(match *sitting.Match)
	afterScore(score sitting.Score)
}

// A reaction tells the menu what became of an answer.
type reaction uint8

const (
	notUnderstood reaction = iota
	answered               // nothing has changed: ask again
	gameChanged
)

// noCoach is the plain game: an empty answer leaves, and there are no words.
type noCoach struct{}

func (noCoach) greet()                   {}
func (noCoach) afterGame(*sitting.Match) {}
func (noCoach) afterScore(sitting.Score) {}

func (noCoach) hear(answer string, s *sitting.Sitting) (reaction, error) {
	if answer == "" {
		return gameChanged, s.Leave()
	}
	return notUnderstood, nil
}

// helpfulCoach is -coach.
type helpfulCoach struct {
	*dialogue
	solver *solver.Solver
}

var coachWords = words.List{words.Hint, words.Undo, words.Redo, words.Moves, words.Leave}

func (c helpfulCoach) greet() {
	c.con.Say("The coach is on: in a game, type hint, undo, redo, moves, leave or help.")
}

func (c helpfulCoach) hear(answer string, s *sitting.Sitting) (reaction, error) {
	game := s.Match().Game()
	switch word, _ := coachWords.Find(answer); {
	case word == words.Hint:
		var hint []byte
		c.think(func() { hint = report.Hint(c.solver.ColumnScores(game), game.Turn(), c.style()) })
		c.con.Show(hint)
	case word == words.Help:
		c.con.Say("Type a column from 1 to 7, or one of these words or its first letter:")
		c.con.Show([]byte(coachWords.Help()))
		c.con.Say("Type help or ? to see this again.")
	case word != words.Word{}:
		reply, changed, err := s.Obey(word, "", sitting.Manner{})
		if reply != "" {
			c.con.Say(reply)
		}
		if changed {
			return gameChanged, err
		}
	case answer == "":
		c.con.Say("Type a column from 1 to 7. To leave the game, type leave.")
	default:
		c.con.Say("Type a column from 1 to 7, or help.")
	}
	return answered, nil
}

func (c helpfulCoach) afterGame(match *sitting.Match) {
	var review []byte
	c.think(func() { review = report.Review(c.solver, match.Game(), c.style(), match.Computer()) })
	c.con.Say("")
	c.con.Show(review)
}

func (c helpfulCoach) afterScore(score sitting.Score) {
	won, lost, drawn := score.AgainstComputer()
	c.con.Say(fmt.Sprintf("Against the computer you have won %d, lost %d and drawn %d.", won, lost, drawn))
}
