package main

import (
	"fmt"
	"strconv"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/sitting"
)

var (
	menuPrompt    = console.Prompt{Text: "choice> ", Farewell: "Bye."}
	columnPrompts = [...]console.Prompt{
		grid.X: inGame("X, column (1 to 7)> "),
		grid.O: inGame("O, column (1 to 7)> "),
	}
)

// A menu is the menu game of the EML project P050, whose page specifies every word here.
type menu struct {
	con      *console.Console
	style    grid.Style
	computer computerPlayer
	coach    gameCoach
	sitting  *sitting.Sitting
	resuming []string // what to say of a sitting that comes from a saved game

	drawing []byte // reused for each grid
}

// A computerPlayer chooses a column. Its choice may depend on the game's number in the sitting.
type computerPlayer func(game *grid.Game, number int) grid.Column

// A gameCoach has its say at four points of the menu game.
type gameCoach interface {
	greet()
	// hear deals with an answer at the column prompt that is not a column. It
	// returns a line to say, or "", and whether the game has changed or been left.
	hear(answer string, s *sitting.Sitting) (reply string, changed bool, err error)
	afterGame(match *sitting.Match)
	afterScore(score sitting.Score)
}

// noCoach is the plain game: an empty answer leaves, and there are no words.
type noCoach struct{}

func (noCoach) greet()                   {}
func (noCoach) afterGame(*sitting.Match) {}
func (noCoach) afterScore(sitting.Score) {}

func (noCoach) hear(answer string, s *sitting.Sitting) (reply string, changed bool, err error) {
	if answer == "" {
		return "", true, s.Leave()
	}
	return "Type a column from 1 to 7.", false, nil
}

// run offers the menu until the player quits or the input ends there.
func (m *menu) run() error {
	m.con.Say("== Connect Four ==")
	m.con.Say("Drop discs into the columns; four in a row wins - across, down or diagonally.")
	m.coach.greet()
	for _, line := range m.resuming {
		m.con.Say(line)
	}
	for {
		if m.sitting.Playing() {
			if err := m.play(); err != nil {
				return err
			}
		}
		m.con.Say("")
		m.con.Say("1) two players 2) you first against the computer 3) the computer first 4) score 5) quit")
		choice, err := m.con.Ask(menuPrompt)
		if err != nil {
			return err
		}
		if choice == "5" {
			m.con.Say(menuPrompt.Farewell)
			return nil
		}
		if err := m.obey(choice); err != nil {
			return err
		}
	}
}

// obey carries out any choice but quit. A game is started by naming the computer's side.
func (m *menu) obey(choice string) error {
	switch choice {
	case "1":
		return m.sitting.Start(grid.Nobody)
	case "2":
		m.con.Say("You play X and go first.")
		return m.sitting.Start(grid.O)
	case "3":
		m.con.Say("The computer plays X and goes first; you play O.")
		return m.sitting.Start(grid.X)
	case "4":
		m.showScore()
	default:
		m.con.Say("Pick a number from 1 to 5.")
	}
	return nil
}

func (m *menu) showScore() {
	score := m.sitting.Score()
	draws := score.Wins(grid.Nobody)
	m.con.Say(fmt.Sprintf("X wins: %d, O wins: %d, draws: %d.", score.Wins(grid.X), score.Wins(grid.O), draws))
	m.coach.afterScore(score)
}

// play goes on with the game in progress until it is over or left.
func (m *menu) play() error {
	for m.sitting.Playing() {
		if err := m.takeTurn(); err != nil {
			return err
		}
	}
	match := m.sitting.Match()
	if !match.Over() {
		m.con.Say("Game left.")
		return nil
	}
	m.show(match.Game())
	m.con.Say(verdict(match))
	m.coach.afterGame(match)
	return nil
}

func (m *menu) takeTurn() error {
	if m.sitting.Match().ComputersTurn() {
		return m.computersTurn()
	}
	return m.playersTurn()
}

func (m *menu) computersTurn() error {
	c := m.computer(m.sitting.Match().Game(), m.sitting.Number())
	if err := m.sitting.Play(c); err != nil {
		return err
	}
	m.con.Say("The computer drops in column " + c.String() + ".")
	return nil
}

// playersTurn shows the grid, and asks until an answer changes the game.
func (m *menu) playersTurn() error {
	game := m.sitting.Match().Game()
	m.show(game)
	for {
		answer, err := m.con.Ask(columnPrompts[game.Turn()])
		if err != nil {
			return err
		}
		c, isColumn := grid.ParseColumn(answer)
		switch {
		case isColumn && game.HasRoom(c):
			return m.sitting.Play(c)
		case isColumn:
			m.con.Say("Column " + answer + " is full.")
		default:
			reply, changed, err := m.coach.hear(answer, m.sitting)
			if reply != "" {
				m.con.Say(reply)
			}
			if changed || err != nil {
				return err
			}
		}
	}
}

func (m *menu) show(game *grid.Game) {
	m.drawing = m.style.Draw(m.drawing[:0], game)
	m.con.Show(m.drawing)
}

// verdict announces the end of a game.
func verdict(match *sitting.Match) string {
	var who string
	winner := match.Game().Winner()
	switch {
	case winner == grid.Nobody:
		return "The grid is full: a draw."
	case match.Computer() == grid.Nobody:
		who = winner.String() + " wins"
	case match.Computer() == winner:
		who = "The computer wins"
	default:
		who = "You win"
	}
	return who + " with disc " + strconv.Itoa(match.Game().Discs()) + " - the winning line is in lower case."
}
