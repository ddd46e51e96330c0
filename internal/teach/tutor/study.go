package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// A study is a game under study, and the line that is being looked at. Discs
// played at the game's end add to it; others are a side line, and leave it as it is.
type study struct {
	game  grid.Game
	match sitting.Match
}

// newStudy looks at a game as it stood with some of its discs.
func newStudy(game *grid.Game, setUp, discs int) study {
	s := study{*game, sitting.NewMatch(grid.Nobody, *game, setUp)}
	for s.match.Game().Discs() > discs && s.match.Undo() {
	}
	return s
}

// goTo returns to the game, as it stood with some of its discs.
func (s *study) goTo(discs int) { *s = newStudy(&s.game, s.match.SetUp(), discs) }

// shared returns how many discs the line has in common with the game.
func (s *study) shared() (discs int) {
	for line := s.match.Game(); discs < min(line.Discs(), s.game.Discs()) && line.Move(discs) == s.game.Move(discs); {
		discs++
	}
	return discs
}

func (s *study) inSideLine() bool { return s.shared() < s.match.Game().Discs() }

// playOn plays the discs by which a line goes on from the one being looked at.
func (s *study) playOn(line *grid.Game) {
	for disc := s.match.Game().Discs(); disc < line.Discs(); disc++ {
		s.match.Play(line.Move(disc))
	}
	if s.shared() == s.game.Discs() {
		s.game = *line
	}
}

func (s *study) mirror() {
	s.game = s.game.Mirror()
	s.match.Mirror()
}
