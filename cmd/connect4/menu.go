package main

import (
	"fmt"
	"io"
	"strconv"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
)

// A menu is one sitting at the menu game.
type menu struct {
	con     *console.Console
	wins    [3]int // by winner; Nobody's are the draws
	drawing []byte // reused for each grid
}

// run offers the menu until the player quits or the input ends there.
func (m *menu) run() error {
	m.con.Say("== Connect Four ==")
	m.con.Say("Drop discs into the columns; four in a row wins - across, down or diagonally.")
	for {
		m.con.Say()
		m.con.Say("1) two players 2) you first against the computer 3) the computer first 4) score 5) quit")
		choice, err := ask(m.con, "choice> ")
		switch {
		case choice == "5" || err == io.EOF:
			m.con.Say("Bye.")
			return nil
		case err != nil:
		case choice == "1":
			err = m.play(grid.Nobody)
		case choice == "2":
			m.con.Say("You play X and go first.")
			err = m.play(grid.O)
		case choice == "3":
			m.con.Say("The computer plays X and goes first; you play O.")
			err = m.play(grid.X)
		case choice == "4":
			m.con.Say(fmt.Sprintf("X wins: %d, O wins: %d, draws: %d.", m.wins[grid.X], m.wins[grid.O], m.wins[grid.Nobody]))
		default:
			m.con.Say("Pick a number from 1 to 5.")
		}
		if err != nil {
			return err
		}
	}
}

func (m *menu) play(computer grid.Side) error {
	var game grid.Game
	for !game.Over() {
		if game.Turn() == computer {
			g := game.Grid()
			c := robot.Classic(&g, computer)
			game.MustPlay(c)
			m.con.Say("The computer drops in column ", c.String(), ".")
			continue
		}
		m.show(&game)
		if left, err := m.takeTurn(&game); left || err != nil {
			return err
		}
	}
	m.wins[game.Winner()]++
	m.show(&game)
	m.con.Say(verdict(&game, computer))
	return nil
}

func (m *menu) takeTurn(game *grid.Game) (left bool, err error) {
	for {
		answer, err := ask(m.con, game.Turn().String()+", column (1 to 7)> ")
		c, isColumn := grid.ParseColumn(answer)
		switch {
		case err != nil:
			return false, err
		case answer == "":
			m.con.Say("Game left.")
			return true, nil
		case !isColumn:
			m.con.Say("Type a column from 1 to 7.")
		case !game.HasRoom(c):
			m.con.Say("Column ", answer, " is full.")
		default:
			game.MustPlay(c)
			return false, nil
		}
	}
}

func (m *menu) show(game *grid.Game) {
	m.drawing = grid.Standard.Draw(m.drawing[:0], game)
	m.con.Show(m.drawing)
}

// verdict announces the end of a game.
func verdict(game *grid.Game, computer grid.Side) string {
	var who string
	switch winner := game.Winner(); {
	case winner == grid.Nobody:
		return "The grid is full: a draw."
	case computer == grid.Nobody:
		who = winner.String() + " wins"
	case winner == computer:
		who = "The computer wins"
	default:
		who = "You win"
	}
	return who + " with disc " + strconv.Itoa(game.Discs()) + " - the winning line is in lower case."
}
