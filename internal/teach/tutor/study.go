package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// A study is a game under study, and the line that is being looked at. Discs
// played at the game's end add to it; others are a side line, and leave it as it is.
type study struct {
	game  grid.Game
	match sitting.Match // the line, with its undo and redo
}

// newStudy looks at the end of a game, whose first setUp discs were not played.
func newStudy(game *grid.Game, setUp int) study {
	return study{game: *game, match: sitting.NewMatch(grid.Nobody, *game, setUp)}
}

// goTo returns to the game, as it stood with some of its discs. It goes there
// by undo from the end, so that redo leads on through the game.
func (s *study) goTo(discs int) {
	s.match = sitting.NewMatch(grid.Nobody, s.game, s.match.SetUp())
	for range s.game.Discs() - discs {
		s.match.Undo()
	}
}

// shared returns how many discs the line has in common with the game.
func (s *study) shared() int {
	line := s.match.Game()
	shorter := min(line.Discs(), s.game.Discs())
	for disc := range shorter {
		if line.Move(disc) != s.game.Move(disc) {
			return disc
		}
	}
	return shorter
}

// playOn adds to the line being looked at the further discs of a longer one.
func (s *study) playOn(line *grid.Game) {
	for disc := s.match.Game().Discs(); disc < line.Discs(); disc++ {
		s.match.Play(line.Move(disc))
	}
	goesOnFromTheEnd := s.shared() == s.game.Discs()
	if goesOnFromTheEnd {
		s.game = *line
	}
}

func (s *study) mirror() {
	s.game = s.game.Mirror()
	s.match.Mirror()
}
