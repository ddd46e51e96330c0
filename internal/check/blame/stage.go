package blame

import (
	"slices"

	"connect4/internal/check/fours"
	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// A stage is a grid that a program must show, and the answers that follow it up to
// the next. An empty grid tells nothing, so that stands only for the start and the end.
type stage struct {
	script.State
	cells    screen.Cells
	answered int // how many answers lead to it

	ending        topic.Set // the ways in which the game ends here: lines, and a full grid
	probes        []probe
	refusedBefore topic.Set // the refusals that this game has had so far
}

// stagesOf returns those of a session, with its start and its end.
func stagesOf(dialogue script.Dialogue, answers []string) []*stage {
	state := script.State{Dialogue: dialogue}
	last := new(stage)
	stages := []*stage{last}
	var refused topic.Set
	var previous script.Effect
	for i, answer := range answers {
		p := probe{number: i + 1, answer: answer, effect: state.Hear(answer)}
		p.followsFullColumn = previous == script.HitsFullColumn
		previous = p.effect
		if p.covers() != topic.None {
			last.probes = append(last.probes, p)
			refused = refused.Plus(p.covers().Among(topic.Refusals))
		}
		if p.effect == script.StartsGame {
			refused = topic.None
		}
		if state.Game.Discs() > 0 && state.Game.Grid() != last.Game.Grid() {
			last = newStage(state, p.number, refused)
			stages = append(stages, last)
		}
	}
	end := &stage{answered: last.lastProbe().number}
	return append(stages, end)
}

func newStage(state script.State, answered int, refusedBefore topic.Set) *stage {
	ending, _ := fours.Won(&state.Game)
	if state.Game.Discs() == grid.Cells {
		ending = ending.With(topic.Draw)
	}
	return &stage{
		State:         state,
		cells:         screen.CellsOf(&state.Game),
		answered:      answered,
		ending:        ending,
		refusedBefore: refusedBefore,
	}
}

// hasGrid is false of the start and of the end.
func (s *stage) hasGrid() bool { return s.Game.Discs() > 0 }

// isInPlay reports whether there is a game that must go on.
func (s *stage) isInPlay() bool { return s.hasGrid() && !s.Game.Over() }

// isComputers reports whether the last disc is the computer's.
func (s *stage) isComputers() bool { return s.Game.Turn().Other() == s.Computer }

// beforeLastDisc returns the game as it was then. There must be a disc.
func (s *stage) beforeLastDisc() *grid.Game {
	game := s.Game.Until(s.Game.Discs() - 1)
	return &game
}

// covers returns all that a program shows it can do by getting past the stage.
func (s *stage) covers() topic.Set {
	covered := s.ending.Plus(s.probed())
	if s.isComputers() {
		return covered.With(topic.Computer)
	}
	return covered
}

// probed returns what the probes cover.
func (s *stage) probed() topic.Set {
	var covered topic.Set
	for _, p := range s.probes {
		covered = covered.Plus(p.covers())
	}
	return covered
}

func (s *stage) hasRefusals() bool { return slices.ContainsFunc(s.probes, probe.mustBeRefused) }

// refusalAt returns the answer with a number if it is one of the stage's that must be refused, or else nil.
func (s *stage) refusalAt(number int) *probe {
	for i, p := range s.probes {
		if p.number == number && p.mustBeRefused() {
			return &s.probes[i]
		}
	}
	return nil
}

// lastProbe returns the zero probe if there is none.
func (s *stage) lastProbe() probe {
	if len(s.probes) == 0 {
		return probe{}
	}
	return s.probes[len(s.probes)-1]
}
