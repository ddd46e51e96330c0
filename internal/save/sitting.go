// Package save holds what a player would hate to lose, a [Sitting], and the
// text format that keeps it. The README describes the format.
package save

import "connect4/internal/grid"

// A Sitting is the state of the menu game.
type Sitting struct {
	Level string
	Seed  uint64
	Games int // started so far, so also the number of the one in progress
	Score Score
	Match *Match // the game in progress, or nil
}

// A Match is a game and who plays it.
type Match struct {
	Computer grid.Side // Nobody between two players
	Game     grid.Game
}

// A Score counts finished games by the computer's side, then by the winner.
type Score [3][3]int

// Wins returns how many games a side has won; for Nobody, the draws.
func (s *Score) Wins(side grid.Side) int {
	return s[grid.Nobody][side] + s[grid.X][side] + s[grid.O][side]
}

// AgainstComputer returns the player's results in the games that the computer played.
func (s *Score) AgainstComputer() (won, lost, drawn int) {
	asO, asX := s[grid.X], s[grid.O]
	return asO[grid.O] + asX[grid.X], asO[grid.X] + asX[grid.O], asO[grid.Nobody] + asX[grid.Nobody]
}

// Start begins the next game.
func (s *Sitting) Start(computer grid.Side) {
	s.Games++
	s.Match = &Match{Computer: computer}
}

// Play makes a legal move in the game in progress. If it ends the game, that is
// counted and no longer in progress.
func (s *Sitting) Play(c grid.Column) {
	game := &s.Match.Game
	game.MustPlay(c)
	if game.Over() {
		s.Score[s.Match.Computer][game.Winner()]++
		s.Match = nil
	}
}

// Leave gives up the game in progress, which then counts for no one.
func (s *Sitting) Leave() { s.Match = nil }
