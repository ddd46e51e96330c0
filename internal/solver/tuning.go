package solver

// Roles is the number of kinds of search that have weights of their own. In order,
// they are a deep search for a side that needs a win, a deep search for a side
// that needs to hold out, and the same two in a shallow search. See roleOf.
const Roles = 4

// A Tuning gives each weight of the move ordering, by name, a value for each role.
// order.go says what each weight means, and "bench tune" finds the values in tuned.go.
type Tuning map[string][Roles]int64

// Tune changes the order in which moves are searched. No search may be under way.
func (s *Solver) Tune(t Tuning) {
	for role := range s.weights {
		s.weights[role] = t.weightsFor(role)
	}
}

func (t Tuning) weightsFor(role int) weights {
	const wholeWay = 256 // a rate is in 256ths
	value := func(name string) int64 { return t[name][role] }
	rate := func(name string) int64 { return clamp(value(name), 0, wholeWay) }
	return weights{
		threat:   value("threat"),
		timely:   value("timely"),
		imminent: value("imminent"),
		stacked:  value("stacked"),

		reply:        value("reply"),
		two:          value("two"),
		nearTwo:      value("nearTwo"),
		theirLine:    value("theirLine"),
		theirUpright: value("theirUpright"),

		row: [lanes]int64{
			value("row1"), value("row2"), value("row3"), value("row4"), value("row5"), value("row6"),
		},
		column: [lanes]int64{
			value("column1"), value("column2"), value("column3"),
			value("column4"),
			value("column3"), value("column2"), value("column1"), // the right mirrors the left
		},

		byCell:       value("byCell"),
		byThreats:    value("byThreats"),
		byNeighbours: value("byNeighbours"),

		routine:  rate("routine"),
		surprise: rate("surprise"),
		blame:    rate("blame"),
	}
}
