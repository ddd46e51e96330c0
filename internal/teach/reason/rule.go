package reason

import (
	"cmp"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// byRule looks for a rule of the course that allows a better column, and not the slip.
// It prefers one that allows only better columns, as following that is enough.
func byRule(s *solver.Solver, slip *coach.Explanation, better []grid.Column) *Reason {
	var partial *Reason
	for _, ch := range course.Advanced() {
		for _, c := range better {
			contrast := ch.Contrast(s, c, &slip.Move)
			if contrast == nil {
				continue
			}
			r := &Reason{Slip: slip, Column: c, Step: ByRule, Contrast: contrast, Chapter: ch}
			if ch.AllowsOnly(&slip.Before, slip.Better) {
				return r
			}
			partial = cmp.Or(partial, r)
		}
	}
	return partial
}
