package reason

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// A Lesson is the coach's lesson of a game, with the reasons against its slips. Each of the added fields may be nil.
type Lesson struct {
	*coach.Lesson

	OfLead       *Reason
	OfLastChance *Reason
	OfEarly      *Reason // only if that is a rule, and not the Chapter's

	// Chapter is the one to study after this game: the one that the reason against
	// the main slip rests on, or else one about the way the game was won.
	Chapter *course.Chapter
}

// NewLesson returns the lesson of a game for one side, or for both if the side is Nobody.
// The first setUp discs were placed before play began, and are not judged.
func NewLesson(s *solver.Solver, game *grid.Game, side grid.Side, setUp int) *Lesson {
	l := &Lesson{Lesson: coach.NewLesson(s, game, side, setUp)}
	if l.Lead != nil {
		l.OfLead = Against(s, l.Lead)
		if l.LeadAllowedPlan() { // two plans may hold there, and a lesson tells one
			l.OfLead.Plan = l.Plan
			l.OfLead.restOn(s, chapterOnPlan(l.OfLead))
		}
		l.Chapter = l.OfLead.Chapter
	}
	if l.LastChance != nil {
		l.OfLastChance = Against(s, coach.Explain(s, *l.LastChance))
	}
	if l.Chapter == nil {
		l.Chapter = course.ChapterOnWin(l.Lesson)
	}
	if l.Early != nil {
		early := Against(s, coach.Explain(s, *l.Early))
		if early.Step == ByRule && early.Chapter != l.Chapter {
			l.OfEarly = early
		}
	}
	return l
}

// LeadAllowedPlan reports whether the reason against the main slip is the winner's plan of the lesson.
func (l *Lesson) LeadAllowedPlan() bool {
	if l.Plan == nil || l.OfLead == nil || l.OfLead.Step != ByPlan {
		return false
	}
	return l.OfLead.IsAboutSlip() && l.Plan.Game == *l.Lead.After()
}
