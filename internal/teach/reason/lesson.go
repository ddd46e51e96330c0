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
	OfEarly      *Reason // by a rule, and not the Chapter's

	// Chapter is the one to study after this game: the one that the reason against
	// the main slip rests on, or else one about the way the game was won.
	Chapter *course.Chapter
}

// NewLesson returns the lesson of a game for one side, or for both if the side is Nobody.
// The first setUp discs were placed before play began, and are not judged.
func NewLesson(s *solver.Solver, game *grid.Game, side grid.Side, setUp int) *Lesson {
	l := &Lesson{Lesson: coach.NewLesson(s, game, side, setUp)}
	l.findReasons(s)
	if l.LeadAllowedPlan() { // two plans may hold there, and a lesson tells one
		l.OfLead.Plan = l.Plan
		l.OfLead.restOn(s, chapterOnPlan(l.OfLead))
	}
	if l.OfLead != nil {
		l.Chapter = l.OfLead.Chapter
	}
	if l.Chapter == nil {
		l.Chapter = course.ChapterOnWin(l.Lesson)
	}
	if l.OfEarly != nil && l.OfEarly.Chapter == l.Chapter {
		l.OfEarly = nil
	}
	return l
}

// findReasons looks for the lesson's reasons side by side, as each may take a while.
func (l *Lesson) findReasons(s *solver.Solver) {
	var searches []func()
	if l.Lead != nil {
		searches = append(searches, func() { l.OfLead = Against(s, l.Lead) })
	}
	if l.LastChance != nil {
		searches = append(searches, func() { l.OfLastChance = Against(s, coach.Explain(s, *l.LastChance)) })
	}
	if l.Early != nil {
		searches = append(searches, func() { l.OfEarly = ruleBrokenBy(s, l.Early) })
	}
	solver.Spread(s.Threads(), len(searches), func(i int) (goOn bool) {
		searches[i]()
		return true
	})
}

// ruleBrokenBy returns the reason against a deep slip that a rule gives, or nil.
// It is for a remark that names no better column, so the ladder's higher steps are not needed.
func ruleBrokenBy(s *solver.Solver, m *coach.Move) *Reason {
	slip := coach.Explain(s, *m)
	return byRule(s, slip, bestFirst(s, slip))
}

// LeadAllowedPlan reports whether the reason against the main slip is the winner's plan of the lesson.
func (l *Lesson) LeadAllowedPlan() bool {
	if l.Plan == nil || l.OfLead == nil || l.OfLead.Step != ByPlan {
		return false
	}
	return l.OfLead.IsAboutSlip() && l.Plan.Game == *l.Lead.After()
}
