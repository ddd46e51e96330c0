package main

import (
	"cmp"
	"regexp"
	"strings"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// namedIntroduction is as UT Austin's CS 312 specifies it, slips included,
// and so is every word below but those for a draw.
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
	style := grid.Style{Header: "1 2 3 4 5 6 7  column numbers", RowEnd: " ", Letters: ".rb", Winning: ".rb", Color: color}
	con.Say(namedIntroduction)
	names := map[grid.Side]string{grid.X: "Player 1", grid.O: "Player 2"}
	for _, side := range []grid.Side{grid.X, grid.O} {
		con.Say("")
		name, err := con.Ask(inGame(names[side] + " enter your name: "))
		if err != nil {
			return err
		}
		names[side] = cmp.Or(console.Visible(name), names[side])
	}

	var match sitting.Match
	show := func(title string) {
		con.Say("")
		con.Say(title)
		con.Show(style.Draw(nil, match.Game()))
	}
	for !match.Over() {
		side := match.Game().Turn()
		show("Current Board")
		con.Say("")
		con.Say(names[side] + " it is your turn.")
		con.Say("Your pieces are the " + style.Letters[side:side+1] + "'s.")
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

// askNamedColumn asks until it gets a column with room.
func askNamedColumn(con *console.Console, game *grid.Game, name string) (grid.Column, error) {
	for {
		answer, err := con.Ask(inGame(name + ", enter the column to drop your checker: "))
		// An integer may be of any length, so it is never converted.
		c, isColumn := grid.ParseColumn(strings.TrimLeft(strings.TrimPrefix(answer, "+"), "0"))
		var problem string
		switch {
		case err != nil:
			return 0, err
		case answer == "":
			continue
		case !integer.MatchString(answer):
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
var integer = regexp.MustCompile(`^[+-]?[0-9]+$`)
