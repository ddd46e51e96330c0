// Package sitting is the live model: a [Match] with its undo and redo, and the
// [Sitting] that numbers the matches, scores them and has each change kept.
// Only their methods change a game, so the dialogues differ in words alone.
package sitting

import "connect4/internal/grid"

// A State is what a sitting needs in order to go on another day.
type State struct {
	Level string
	Seed  uint64
	Games int // started so far, so also the number of the one in progress
	Score Score
	Match *Match // the one in progress, or nil
}

// A Sitting is one match after another.
type Sitting struct {
	// The latest match stays until the next starts, and only then joins the
	// score. Undo and redo across its end therefore cannot miscount it.
	state   State // less that match, and its result
	match   Match
	started bool // and not left
	keep    func(State) error
}

// New returns a sitting that goes on from a state, and keeps nothing.
func New(state State) *Sitting {
	s := &Sitting{state: state}
	if state.Match != nil {
		s.match, s.started, s.state.Match = *state.Match, true, nil
	}
	return s
}

// KeepWith hands the state to keep, now and after every change. The error of
// any method is that of keep, and the change has been made all the same.
func (s *Sitting) KeepWith(keep func(State) error) error {
	s.keep = keep
	return s.changed()
}

func (s *Sitting) changed() error {
	if s.keep == nil {
		return nil
	}
	return s.keep(s.State())
}

// State returns a copy of the sitting as it stands.
func (s *Sitting) State() State {
	state := s.state
	if state.Score = s.Score(); s.Playing() {
		state.Match = s.Match()
	}
	return state
}

// Match returns a copy of the latest match, even if it is over or was left.
func (s *Sitting) Match() *Match {
	match := s.match
	return &match
}

// Number returns the number of the latest match, counting from 1.
func (s *Sitting) Number() int { return s.state.Games }

// Playing reports whether a match is in progress.
func (s *Sitting) Playing() bool { return s.started && !s.match.Over() }

// Score returns the results of all the finished matches.
func (s *Sitting) Score() Score {
	score := s.state.Score
	if s.started && s.match.Over() {
		count := &score[s.match.computer][s.match.game.Winner()]
		*count = oneMore(*count)
	}
	return score
}

// Start begins the next match, on an empty grid.
func (s *Sitting) Start(computer grid.Side) error {
	return s.StartFrom(Match{computer: computer}, s.state.Level)
}

// StartFrom makes a match that is not over the next one, with the computer at a level.
func (s *Sitting) StartFrom(match Match, level string) error {
	s.state.Score, s.state.Games = s.Score(), oneMore(s.state.Games)
	return s.Reopen(match, level)
}

// Reopen goes on with a match that has been counted, and so takes no new number.
func (s *Sitting) Reopen(match Match, level string) error {
	s.match, s.state.Level, s.started = match, level, true
	return s.changed()
}

// Aid is [Match.Aid] for the match in progress.
func (s *Sitting) Aid() error {
	s.match.Aid()
	return s.changed()
}

// Play makes a legal move in the match in progress.
func (s *Sitting) Play(c grid.Column) error {
	s.match.Play(c)
	return s.changed()
}

// Undo is [Match.Undo] for the latest match. Reopening one takes its result off the score.
func (s *Sitting) Undo() (moved bool, err error) { return s.travel(s.match.Undo) }

// Redo is [Match.Redo] for the latest match.
func (s *Sitting) Redo() (moved bool, err error) { return s.travel(s.match.Redo) }

func (s *Sitting) travel(move func() bool) (moved bool, err error) {
	if !s.started || !move() {
		return false, nil
	}
	return true, s.changed()
}

// Leave gives up the match in progress, which then counts for no one.
func (s *Sitting) Leave() error {
	s.state.Score, s.started = s.Score(), false
	return s.changed()
}
