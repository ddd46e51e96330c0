// Package script follows a list of answers through one of the two dialogues. It
// knows what each answer does, and keeps an input within what the specification
// settles. It never knows what is printed: that comes from the dialogue itself.
package script

import (
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/robot"
)

// A Dialogue is one of the two exercises.
type Dialogue uint8

// The game with a menu, and the one that asks for two names.
const (
	Menu Dialogue = iota
	Named
)

// Two of the menu's choices, and the answer that leaves a game.
const (
	ShowScore = "4"
	Quit      = "5"
	Leave     = ""
)

// GameChoices are the menu's choices that start a game, by the computer's side.
var GameChoices = []string{grid.Nobody: "1", grid.O: "2", grid.X: "3"}

// PlayerNames are those of the named dialogue's transcript.
var PlayerNames = []string{"Jen", "Bob"}

// An Effect is what an answer does.
type Effect uint8

// The effects of answers outside a game, and then of those within one.
const (
	NamesPlayer Effect = iota
	StartsGame
	ShowsScore
	IsWrongChoice
	EndsProgram

	IsMistyped
	HitsFullColumn
	DropsDisc
	EndsInWin
	EndsInDraw
	LeavesGame
)

// IsAtMenu reports whether the answer is given to the menu.
func (e Effect) IsAtMenu() bool {
	return e == StartsGame || e == ShowsScore || e == IsWrongChoice || e == EndsProgram
}

// IsInGame reports whether the answer is given where a column is asked for.
func (e Effect) IsInGame() bool { return e >= IsMistyped }

// A Score counts games by their winner. The draws are Nobody's.
type Score [3]int

// A State is where a dialogue stands. With only its Dialogue set, it is at the start.
type State struct {
	Dialogue  Dialogue
	Names     []string // those that have been given
	IsPlaying bool
	HasEnded  bool      // the program has
	Computer  grid.Side // Nobody, between two people
	Game      grid.Game // the latest
	Score     Score
}

// IsDrawn reports whether the latest game has ended in a draw.
func (s *State) IsDrawn() bool { return s.Game.Over() && s.Game.Winner() == grid.Nobody }

// Hear acts on an answer.
func (s *State) Hear(answer string) Effect {
	answer = strings.Trim(answer, " ")
	switch {
	case s.IsPlaying:
		return s.hearColumn(answer)
	case s.Dialogue == Named:
		return s.hearName(answer)
	}
	return s.hearChoice(answer)
}

func (s *State) hearName(name string) Effect {
	s.Names = append(s.Names, name)
	s.IsPlaying = len(s.Names) == len(PlayerNames)
	return NamesPlayer
}

func (s *State) hearChoice(choice string) Effect {
	switch {
	case choice == ShowScore:
		return ShowsScore
	case choice == Quit:
		s.HasEnded = true
		return EndsProgram
	case !slices.Contains(GameChoices, choice):
		return IsWrongChoice
	}
	s.IsPlaying = true
	s.Computer = grid.Side(slices.Index(GameChoices, choice))
	s.Game = grid.Game{}
	s.letComputerPlay()
	return StartsGame
}

func (s *State) hearColumn(answer string) Effect {
	if answer == Leave {
		s.IsPlaying = false
		return LeavesGame
	}
	column, isColumn := grid.ParseColumn(answer)
	if !isColumn {
		return IsMistyped
	}
	if !s.Game.HasRoom(column) {
		return HitsFullColumn
	}

	s.Game.MustPlay(column)
	s.letComputerPlay()
	if s.Game.Over() {
		return s.endGame()
	}
	return DropsDisc
}

func (s *State) letComputerPlay() {
	if s.Game.Over() || s.Game.Turn() != s.Computer {
		return
	}
	g := s.Game.Grid()
	s.Game.MustPlay(robot.Classic(&g, s.Computer))
}

func (s *State) endGame() Effect {
	s.IsPlaying = false
	s.HasEnded = s.Dialogue == Named
	s.Score[s.Game.Winner()]++
	if s.IsDrawn() {
		return EndsInDraw
	}
	return EndsInWin
}
