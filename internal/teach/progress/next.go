package progress

import "connect4/internal/teach/course"

// A Step is the one thing that a player should do next. Its Task says which of the other fields are set.
type Step struct {
	Task    Task
	Chapter *course.Chapter
	Due     int
}

// A Task is a kind of step.
type Task uint8

// A player gets the first of these that fits: what went wrong comes before what is new.
const (
	MendSlips    Task = iota // the Chapter, which the latest slips point to
	RedoMistakes             // so many are Due
	ChangeLevel              // as [Progress.Suggest] says
	GoOnInCourse             // with the Chapter
	SparOn
)

// NextStep returns the next step for a player at a level.
func (p *Progress) NextStep(level string) Step {
	chapter, slipsInIt := p.NextChapter()
	due, _, _ := p.Mistakes.Count()
	newLevel, _ := p.Suggest(level)
	isSparring := p.Spars.Finished() > 0 // such a player has chosen to go on without the rest of the course
	switch {
	case slipsInIt > 0:
		return Step{Task: MendSlips, Chapter: chapter}
	case due > 0:
		return Step{Task: RedoMistakes, Due: due}
	case newLevel != "":
		return Step{Task: ChangeLevel}
	case chapter != nil && !isSparring:
		return Step{Task: GoOnInCourse, Chapter: chapter}
	}
	return Step{Task: SparOn}
}
