package script

import (
	"connect4/internal/check/fours"
	"connect4/internal/grid"
)

// A Script is an input, and the state that it leads to. Its answers are settled:
// the specification says what each of them does.
type Script struct {
	State
	Answers []string
	Effects []Effect // of each answer
	Changed []int    // the lines, counted from 1, that were respelt or left out

	lines int // how many have been given
}

// Follow returns the script that is nearest to some answers.
func (d Dialogue) Follow(given ...string) *Script {
	s := &Script{State: State{Dialogue: d}}
	s.Say(given...)
	return s
}

// Say adds answers for as long as the program runs.
func (s *Script) Say(given ...string) {
	for _, line := range given {
		if s.HasEnded {
			return
		}
		s.lines++
		answer, isUsable := s.settle(line)
		if isUsable {
			answer = s.add(answer)
		}
		if !isUsable || answer != line {
			s.Changed = append(s.Changed, s.lines)
		}
	}
}

// add adds an answer and returns it, unless it makes two lines at once in the menu
// game. Then the game is left instead: the listing's comment and its code disagree on
// which of the lines goes in lower case.
func (s *Script) add(answer string) string {
	before := s.State
	effect := s.Hear(answer)
	if s.Dialogue == Menu && effect == EndsInWin && fours.IsWonTwice(&s.Game) {
		s.State = before
		return s.add(Leave)
	}
	s.Answers = append(s.Answers, answer)
	s.Effects = append(s.Effects, effect)
	return answer
}

// LastEffect returns that of the last answer. There must be one.
func (s *Script) LastEffect() Effect { return s.Effects[len(s.Effects)-1] }

// Finish adds a few answers that end the program, and returns all the answers.
func (s *Script) Finish() []string {
	if s.Dialogue == Named {
		s.finishNamed()
		return s.Answers
	}
	if s.IsPlaying {
		s.Say(Leave)
	}
	s.Say(Quit)
	return s.Answers
}

// finishNamed plays the game out, as it cannot be left.
func (s *Script) finishNamed() {
	missingNames := PlayerNames[len(s.Names):]
	s.Say(missingNames...)

	whole := soonestEnd(s.Game)
	for !s.HasEnded {
		s.Say(whole.Move(s.Game.Discs()).String())
	}
}

// soonestEnd returns the shortest game of those in which each side keeps to one column.
func soonestEnd(game grid.Game) grid.Game {
	soonest := playOut(game, 0, 0)
	for forX := range grid.Column(grid.Columns) {
		for forO := range grid.Column(grid.Columns) {
			other := playOut(game, forX, forO)
			if other.Discs() < soonest.Discs() {
				soonest = other
			}
		}
	}
	return soonest
}

// playOut has each side keep to a column while it has room, and then to the next.
func playOut(game grid.Game, forX, forO grid.Column) grid.Game {
	favourite := [...]grid.Column{grid.X: forX, grid.O: forO}
	for !game.Over() {
		side := game.Turn()
		if game.HasRoom(favourite[side]) {
			game.MustPlay(favourite[side])
		} else {
			favourite[side] = (favourite[side] + 1) % grid.Columns
		}
	}
	return game
}
