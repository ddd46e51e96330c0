package main

import (
	"strings"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/sitting"
)

// namedIntroduction is as UT Austin's CS 312 specifies it, typing errors included.
// So is every other word in this file, except those for a draw.
const namedIntroduction = `This program allows two people to play the
game of Connect four. Each player takes turns
dropping a checker in one of the open columns
on the board. The columns are numbered 1 to 7.
The first player to get four checkers in a row
horizontally, vertically, or diagonally wins
the game. If no player gets fours in a row and
and all spots are taken the game is a draw.
Player one's checkers will appear as r's and
player two's checkers will appear as b's.
Open spaces on the board will appear as .'s.`

// playNamed plays one game between two people who give their names.
func playNamed(con *console.Console, color bool) error {
	style := grid.Style{
		Header:  "1 2 3 4 5 6 7  column numbers",
		RowEnd:  " ",
		Letters: ".rb",
		Winning: ".rb",
		Color:   color,
	}
	con.Say(namedIntroduction)
	names, err := askNames(con)
	if err != nil {
		return err
	}

	var match sitting.Match
	show := func(title string) {
		con.Say("")
		con.Say(title)
		con.Show(style.Draw(nil, match.Game()))
	}
	for !match.Over() {
		side := match.Game().Turn()
		letter := string(style.Letters[side])
		show("Current Board")
		con.Say("")
		con.Say(names[side] + " it is your turn.")
		con.Say("Your pieces are the " + letter + "'s.")
		c, err := askNamedColumn(con, match.Game(), names[side])
		if err != nil {
			return err
		}
		match.Play(c)
	}

	con.Say("")
	if winner := match.Game().Winner(); winner != grid.Nobody {
		con.Say(names[winner] + " wins!!")
	} else {
		con.Say("The game is a draw.")
	}
	show("Final Board")
	return nil
}

// askNames asks both players for their names. One who gives none stays "Player 1" or "Player 2".
func askNames(con *console.Console) (map[grid.Side]string, error) {
	names := map[grid.Side]string{grid.X: "Player 1", grid.O: "Player 2"}
	for _, side := range []grid.Side{grid.X, grid.O} {
		con.Say("")
		name, err := con.Ask(inGame(names[side] + " enter your name: "))
		if err != nil {
			return nil, err
		}
		if name != "" {
			names[side] = console.Visible(name)
		}
	}
	return names, nil
}

// askNamedColumn asks until it gets a column with room.
func askNamedColumn(con *console.Console, game *grid.Game, name string) (grid.Column, error) {
	for {
		answer, err := con.Ask(inGame(name + ", enter the column to drop your checker: "))
		if err != nil {
			return 0, err
		}
		if answer == "" {
			continue
		}
		// The answer may be an integer of any length, such as +004, so it is never converted.
		digits := strings.TrimLeft(strings.TrimPrefix(answer, "+"), "0")
		c, isColumn := grid.ParseColumn(digits)

		var problem string
		switch {
		case !integer().MatchString(answer):
			problem = console.Visible(answer) + " is not an integer."
		case !isColumn:
			problem = answer + " is not a valid column."
		case !game.HasRoom(c):
			problem = c.String() + " is not a legal column. That column is full"
		default:
			return c, nil
		}
		con.Say("")
		con.Say(problem)
	}
}

// integer matches an optional sign and one or more ASCII digits.
var integer = lines.Pattern(`^[+-]?[0-9]+$`)
