package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
)

// A study is a game under study, and the line that is being looked at. Discs
// played at the game's end add to it; others are a side line, and leave it as it is.
type study struct {
	game  grid.Game
	match sitting.Match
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
func (s *study) shared() (discs int) {
	for line := s.match.Game(); discs < min(line.Discs(), s.game.Discs()) && line.Move(discs) == s.game.Move(discs); {
		discs++
	}
	return discs
}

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

// gameMoves returns the moves of the game under study. It keeps those that it has judged before.
func (b *board) gameMoves() []coach.Move {
	known := min(len(b.moves), b.game.Discs()-b.match.SetUp())
	for known > 0 && *b.moves[known-1].After() != b.game.Until(b.match.SetUp()+known) {
		known--
	}
	b.moves = append(b.moves[:known], b.judge(&b.game, b.match.SetUp()+known)...)
	return b.moves
}

// toSlip goes to just before the game's next slip, or its previous one.
func (b *board) toSlip(which words.Word) {
	step := map[words.Word]int{words.NextSlip: +1, words.PreviousSlip: -1}[which]
	moves, setUp := b.gameMoves(), b.match.SetUp()
	for i := b.shared() - setUp + step; 0 <= i && i < len(moves); i += step {
		if moves[i].Kind != coach.NoSlip {
			b.showDisc(setUp + i)
			return
		}
	}
	b.say("There is no %s slip in the game.", which.Name)
}

func (b *board) showDisc(discs int) {
	b.goTo(discs)
	b.showPosition()
}
