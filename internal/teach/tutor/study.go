package tutor

import (
	"slices"
	"strconv"
	"strings"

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

// gameMoves returns the moves of the game under study. It keeps those that it has judged before.
func (b *board) gameMoves() []coach.Move {
	known := min(len(b.moves), b.game.Discs()-b.match.SetUp())
	for known > 0 && *b.moves[known-1].After() != b.game.Until(b.match.SetUp()+known) {
		known--
	}
	b.moves = append(b.moves[:known], b.judge(&b.game, b.match.SetUp()+known)...)
	return b.moves
}

// jump goes to a disc of the game, or to just before its next or previous slip.
func (b *board) jump(a answer) {
	here, slips := b.shared(), coach.Slips(b.gameMoves())
	discs, err := strconv.Atoi(strings.TrimPrefix(a.text, "disc "))
	switch a.word {
	case words.Return:
		discs = here
	case words.Go:
		if err != nil || discs < b.match.SetUp() || discs > b.game.Discs() {
			b.say("Type go and a disc's number, from %d to %d.", b.match.SetUp(), b.game.Discs())
			return
		}
	default:
		slips = slices.DeleteFunc(slips, func(m coach.Move) bool {
			return m.Before.Discs() == here || m.Before.Discs() > here != (a.word == words.NextSlip)
		})
		if a.word == words.PreviousSlip {
			slices.Reverse(slips)
		}
		if len(slips) == 0 {
			b.say("There is no %s slip in the game.", a.word.Name)
			return
		}
		discs = slips[0].Before.Discs()
	}
	b.goTo(discs)
	b.showPosition()
}
