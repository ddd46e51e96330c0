package main

import (
	"fmt"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/teach/report"
)

// helpfulCoach is the gameCoach of -coach: it takes words in a game, and reviews each game at its end.
type helpfulCoach struct {
	*dialogue
	solver *solver.Solver
}

var coachWords = words.List{words.Hint, words.Undo, words.Redo, words.Moves, words.Leave}

func (c helpfulCoach) greet() {
	c.con.Say("The coach is on: in a game, type hint, undo, redo, moves, leave or help.")
}

func (c helpfulCoach) hear(answer string, s *sitting.Sitting) (reply string, changed bool, err error) {
	if answer == "" {
		return "Type a column from 1 to 7. To leave the game, type leave.", false, nil
	}
	word, _ := coachWords.Find(answer)
	switch word {
	case words.Hint:
		c.showHint(s.Match().Game())
		return "", false, nil
	case words.Undo, words.Redo, words.Moves, words.Leave:
		return s.Obey(word, "", sitting.Manner{})
	case words.Help:
		reply = "Type a column from 1 to 7, or one of these words or its first letter:\n" +
			coachWords.Help() +
			"Type help or ? to see this again."
		return reply, false, nil
	}
	return "Type a column from 1 to 7, or help.", false, nil
}

func (c helpfulCoach) showHint(game *grid.Game) {
	var hint []byte
	c.think(func() { hint = report.Hint(c.solver.ColumnScores(game), game.Turn(), c.style()) })
	c.con.Show(hint)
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
