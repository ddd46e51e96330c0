package course

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// A Lesson is the coach's, with the chapters that bear on it. Each of those may be nil.
type Lesson struct {
	*coach.Lesson

	// Chapter teaches the lesson's cause. It is that of the LeadAdvice, or else one about the way the game was won.
	Chapter *Chapter

	LeadAdvice  *Advice
	EarlyAdvice *Advice // only if it is of another chapter
}

// NewLesson draws the lesson for a side, or for Nobody, from a game whose first setUp discs were not played.
func NewLesson(s *solver.Solver, game *grid.Game, side grid.Side, setUp int) *Lesson {
	l := &Lesson{Lesson: coach.NewLesson(s, game, side, setUp)}
	if l.Lead != nil {
		l.LeadAdvice = advise(l.Lead)
	}
	if l.LeadAdvice != nil {
		l.Chapter = l.LeadAdvice.Chapter
	} else {
		l.Chapter = chapterOfWin(l.Lesson)
	}
	if early := l.Early; early != nil {
		broken := Broken(early.Kind, &early.Before, early.Column, early.Better(s))
		if broken != l.Chapter {
			l.EarlyAdvice = adviceOn(early, broken)
		}
	}
	return l
}

// chapterOfWin returns the chapter about the way a game was won, or nil. It is for a
// player who was squeezed through no visible slip, and so has something to learn from the winner.
func chapterOfWin(l *coach.Lesson) *Chapter {
	if !l.Bind.Squeezes() || l.PlayerWon() || l.HasVisibleLead() {
		return nil
	}
	for _, ch := range byRank(Chapters) {
		if ch.topics.squeeze != nil && ch.topics.squeeze(l) {
			return ch
		}
	}
	return nil
}
