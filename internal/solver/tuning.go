package solver

// Roles is the number of kinds of search that have weights of their own: in need
// of a win and holding out, first in a deep search and then in a shallow one.
const Roles = 4

// A Tuning gives each weight of the move ordering, by name, a value for each role.
// "bench tune" finds the one in tuned.go.
type Tuning map[string][Roles]int64

// Tune changes the order in which moves are searched. No search may be under way.
func (s *Solver) Tune(t Tuning) {
	for role := range s.weights {
		of := func(name string) int64 { return t[name][role] }
		rate := func(name string) int64 { return min(max(of(name), 0), 256) }
		s.weights[role] = weights{
			threat: of("threat"), timely: of("timely"), imminent: of("imminent"), stacked: of("stacked"),
			reply: of("reply"), two: of("two"), nearTwo: of("nearTwo"),
			theirLine: of("theirLine"), theirUpright: of("theirUpright"),
			row:    [lanes]int64{of("row1"), of("row2"), of("row3"), of("row4"), of("row5"), of("row6")},
			column: [lanes]int64{of("column1"), of("column2"), of("column3"), of("column4"), of("column3"), of("column2"), of("column1")},
			byCell: of("byCell"), byThreats: of("byThreats"), byNeighbours: of("byNeighbours"),
			routine: rate("routine"), surprise: rate("surprise"), blame: rate("blame"),
		}
	}
}
