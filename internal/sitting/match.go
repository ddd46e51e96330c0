package sitting

import "connect4/internal/grid"

// A Match is a game, who plays it, and what undo and redo can do to it. The
// zero Match is two people at an empty grid, and a copy is independent of its original.
type Match struct {
	computer grid.Side
	setUp    int
	aided    bool
	game     grid.Game
	furthest grid.Game // the game, and the discs that redo would add to it
}

// NewMatch returns a match that goes on from a game, of which the first setUp
// discs were not played and cannot be undone. The computer's side may be Nobody.
func NewMatch(computer grid.Side, game grid.Game, setUp int) Match {
	return Match{computer: computer, setUp: setUp, game: game, furthest: game}
}

// Game returns a copy of the game as it stands.
func (m *Match) Game() *grid.Game {
	game := m.game
	return &game
}

// Computer returns the computer's side, which is Nobody between two people.
func (m *Match) Computer() grid.Side { return m.computer }

// SetUp returns how many of the game's discs were there at the start.
func (m *Match) SetUp() int { return m.setUp }

// Aided reports whether the player has had a hint or an undo.
func (m *Match) Aided() bool { return m.aided }

// Aid notes that the player has had help.
func (m *Match) Aid() { m.aided = true }

// Mirror swaps left and right, also in what redo would add.
func (m *Match) Mirror() { m.game, m.furthest = m.game.Mirror(), m.furthest.Mirror() }

// Over reports whether the game is won or drawn.
func (m *Match) Over() bool { return m.game.Over() }

// ComputersTurn reports whether the game waits for the computer.
func (m *Match) ComputersTurn() bool { return !m.game.Over() && m.game.Turn() == m.computer }

// Play makes a legal move. Playing again a disc that was undone leaves the rest
// for redo; any other disc drops them.
func (m *Match) Play(c grid.Column) {
	disc := m.game.Discs()
	m.game.MustPlay(c)
	if disc == m.furthest.Discs() || m.furthest.Move(disc) != c {
		m.furthest = m.game
	}
}

// Undo goes back to a person's previous turn, and reports whether there was one.
func (m *Match) Undo() bool { return m.travel(-1) }

// Redo goes forward to a person's next turn or the game's end, and reports
// whether undo had come from there.
func (m *Match) Redo() bool { return m.travel(+1) }

func (m *Match) travel(step int) bool {
	for discs := m.game.Discs() + step; m.setUp <= discs && discs <= m.furthest.Discs(); discs += step {
		if there := m.furthest.Until(discs); there.Over() || there.Turn() != m.computer {
			m.game, m.aided = there, true
			return true
		}
	}
	return false
}
