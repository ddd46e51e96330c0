package explain

import (
	"cmp"
	"fmt"
	"sync"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/progress"
)

// A Survey counts the slips of one side, or of both, in many games. It is safe for concurrent use.
type Survey struct {
	voice    Voice
	counting sync.Mutex
	all      progress.Stretch
	leading  progress.Stretch // the slip that each game's lesson starts from
}

// NewSurvey returns a survey for a side, or for Nobody.
func NewSurvey(side grid.Side) *Survey {
	return &Survey{voice: Voice{Player: side}, all: progress.Stretch{Slips: map[coach.Kind]int{}}, leading: progress.Stretch{Slips: map[coach.Kind]int{}}}
}

// Add counts a game's judged moves, and returns its result and what decided it, as a line with no end.
func (s *Survey) Add(p *notation.Position, moves []coach.Move) string {
	s.counting.Lock()
	defer s.counting.Unlock()
	s.all.Games++
	side := s.voice.Player
	for _, m := range moves {
		if side == grid.Nobody || m.Side() == side {
			s.all.Slips[m.Kind]++
		}
	}
	cause := "No slip decided it."
	if m := coach.Decider(&p.Game, moves, side); m != nil {
		s.leading.Slips[m.Kind]++
		cause = s.voice.headline(m)
	} else if m := coach.Decider(&p.Game, moves, grid.Nobody); m != nil && p.Game.Winner() == side {
		cause = s.voice.headline(m)
	} else if side != grid.Nobody {
		cause = "No slip of yours decided it."
	}
	return s.voice.Listed(p) + " " + cause
}

// Listed says which of many games this is, and its result.
func (v Voice) Listed(p *notation.Position) string {
	players, result := "", "stopped after "+lines.Count(p.Game.Discs(), "disc") // perhaps resigned
	if p.Players != [2]string{} {
		players = fmt.Sprintf(", %.40s v %.40s", cmp.Or(p.Players[0], "X"), cmp.Or(p.Players[1], "O"))
	}
	if winner := p.Game.Winner(); winner != grid.Nobody {
		result = v.person(winner).String() + " won"
	} else if p.Game.Over() {
		result = "a draw"
	}
	return fmt.Sprintf("Line %d%s: %s.", p.Line, players, result)
}

// Summary says what the slips have in common.
func (s *Survey) Summary() string {
	const row = "%-25s%8v%24v\n"
	whose, who := "Slips", "a player"
	if s.voice.Player != grid.Nobody {
		whose, who = "Your slips", "you"
	}
	text := "\n" + fmt.Sprintf(row, whose+" in "+lines.Count(s.all.Games, "game"), "in all", "a game's main slip")
	for _, kind := range coach.Kinds {
		text += fmt.Sprintf(row, "  "+habits[kind].name, s.all.Slips[kind], s.leading.Slips[kind])
	}
	if kind := s.leading.Weakness(); kind != coach.NoSlip {
		text += Paragraph(fmt.Sprintf("Of the slips that can be seen, the main one was most often that %s %s.", who, habits[kind].name), habits[kind].cure)
	}
	return text + "For the lesson of one game, give it to connect4 review -why.\n"
}
