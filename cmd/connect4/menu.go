package main

import (
	"fmt"
	"io"
	"strconv"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/save"
)

const (
	menuPrompt = "choice> "
	farewell   = "Bye."
)

var (
	columnPrompts = [...]string{grid.X: "X, column (1 to 7)> ", grid.O: "O, column (1 to 7)> "}

	// introductions are by the computer's side.
	introductions = [...]string{
		grid.O: "You play X and go first.",
		grid.X: "The computer plays X and goes first; you play O.",
	}
)

// A menu is the menu game, and the pieces that it has been handed.
type menu struct {
	con      *console.Console
	style    grid.Style
	computer func(game *grid.Game, number int) grid.Column
	coach    gameCoach
	keeper   keeper

	sitting save.Sitting
	drawing []byte // reused for each grid
}

// run offers the menu until the player quits or the input ends there.
func (m *menu) run() error {
	m.con.Say("== Connect Four ==")
	m.con.Say("Drop discs into the columns; four in a row wins - across, down or diagonally.")
	m.coach.greet()
	m.keeper.greet(m.con, &m.sitting)
	for {
		if match := m.sitting.Match; match != nil {
			if err := m.play(match); err != nil {
				return err
			}
		}
		m.con.Say("")
		m.con.Say("1) two players 2) you first against the computer 3) the computer first 4) score 5) quit")
		choice, err := ask(m.con, menuPrompt)
		switch {
		case choice == "5" || err == io.EOF:
			m.con.Say(farewell)
			return nil
		case err != nil:
			return err
		case choice == "1":
			m.sitting.Start(grid.Nobody)
		case choice == "2":
			m.start(grid.O)
		case choice == "3":
			m.start(grid.X)
		case choice == "4":
			score := &m.sitting.Score
			m.con.Say(fmt.Sprintf("X wins: %d, O wins: %d, draws: %d.", score.Wins(grid.X), score.Wins(grid.O), score.Wins(grid.Nobody)))
			m.coach.afterScore(score)
		default:
			m.con.Say("Pick a number from 1 to 5.")
		}
	}
}

func (m *menu) start(computer grid.Side) {
	m.sitting.Start(computer)
	m.con.Say(introductions[computer])
}

// play goes on with the game in progress until it is over or left. Every
// change is kept before the screen shows it.
func (m *menu) play(match *save.Match) error {
	game := &match.Game
	err := m.keeper.keep(&m.sitting)
	for err == nil && m.sitting.Match != nil {
		if game.Turn() == match.Computer {
			err = m.computersTurn(game)
		} else {
			err = m.playersTurn(match)
		}
	}
	switch {
	case err != nil:
		return err
	case game.Over():
		m.show(game)
		m.con.Say(verdict(match))
		m.coach.afterGame(match)
	default:
		m.con.Say("Game left.")
	}
	return nil
}

func (m *menu) computersTurn(game *grid.Game) error {
	c := m.computer(game, m.sitting.Games)
	m.sitting.Play(c)
	if err := m.keeper.keep(&m.sitting); err != nil {
		return err
	}
	m.con.Say("The computer drops in column " + c.String() + ".")
	return nil
}

// playersTurn shows the grid, and asks until an answer changes the game.
func (m *menu) playersTurn(match *save.Match) error {
	game := &match.Game
	m.show(game)
	for {
		answer, err := ask(m.con, columnPrompts[game.Turn()])
		if err != nil {
			return err
		}
		switch c, isColumn := grid.ParseColumn(answer); {
		case isColumn && game.HasRoom(c):
			m.sitting.Play(c)
			return m.keeper.keep(&m.sitting)
		case isColumn:
			m.con.Say("Column " + answer + " is full.")
		default:
			switch m.coach.hear(answer, match) {
			case notUnderstood:
				m.con.Say("Type a column from 1 to 7.")
			case leaveGame:
				m.sitting.Leave()
				return m.keeper.keep(&m.sitting)
			case gameChanged:
				return m.keeper.keep(&m.sitting)
			}
		}
	}
}

func (m *menu) show(game *grid.Game) {
	m.drawing = m.style.Draw(m.drawing[:0], game)
	m.con.Show(m.drawing)
}

// verdict announces the end of a game.
func verdict(match *save.Match) string {
	var who string
	switch winner := match.Game.Winner(); {
	case winner == grid.Nobody:
		return "The grid is full: a draw."
	case match.Computer == grid.Nobody:
		who = winner.String() + " wins"
	case match.Computer == winner:
		who = "The computer wins"
	default:
		who = "You win"
	}
	return who + " with disc " + strconv.Itoa(match.Game.Discs()) + " - the winning line is in lower case."
}
