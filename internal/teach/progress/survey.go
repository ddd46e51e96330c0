package progress

import (
	"sync"

	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// A Survey counts the slips in many games that are in no journal.
type Survey struct {
	Side    grid.Side // whose slips are counted, or Nobody for both sides'
	All     Stretch
	Leading Stretch // only the slip that each game's lesson starts from

	adding sync.Mutex
}

// NewSurvey returns a survey of no games yet.
func NewSurvey(side grid.Side) *Survey {
	return &Survey{Side: side, All: stretchOf(nil), Leading: stretchOf(nil)}
}

// Add counts a game with its judged moves, and returns the slip that decided it, or nil. That is
// the side's own or, if the side won without one, the loser's. Several goroutines may add at once.
func (s *Survey) Add(game *grid.Game, moves []coach.Move) *coach.Move {
	s.adding.Lock()
	defer s.adding.Unlock()

	s.All.Games++
	s.Leading.Games++
	for _, slip := range coach.Slips(coach.MovesOf(s.Side, moves)) {
		s.All.Slips[slip.Kind]++
	}
	if own := coach.Decider(game, moves, s.Side); own != nil {
		s.Leading.Slips[own.Kind]++
		return own
	}
	if game.Winner() == s.Side {
		return coach.Decider(game, moves, grid.Nobody)
	}
	return nil
}
