package course

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// A Lesson is the coach's lesson of a game, with what the course has to say about it.
// Each of the added fields may be nil.
type Lesson struct {
	*coach.Lesson

	// Chapter is the one to study after this game: the chapter whose rule would
	// have avoided the main slip, or else one about the way the game was won.
	Chapter *Chapter

	LeadAdvice  *Advice // on the main slip, which is the lesson's Lead
	EarlyAdvice *Advice // on its Early slip, in the opening, unless that would repeat the Chapter
}

// NewLesson returns the lesson of a game for one side, or for both if the side is Nobody.
// The first setUp discs were placed before play began, and are not judged.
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

	// The coach does not explain the early slip, as that takes long. So only the rules can judge it.
	if early := l.Early; early != nil {
		chapter := ChapterAgainst(early.Kind, &early.Before, early.Column, early.Better(s))
		if chapter != l.Chapter {
			l.EarlyAdvice = adviceOn(early, chapter)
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
