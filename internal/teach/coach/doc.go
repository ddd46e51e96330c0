// Package coach says what exact scores mean to a player, as values. Package
// explain puts those into words.
//
// A [Move] is a disc with its score and its [Kind] of slip. An [Explanation] adds
// what it takes to show the disc's worth: the [Win] that it missed or allowed, and
// the [Pattern] to notice. An [ExplainedPlan] shows why a plan works, and package reason
// builds on all these to say why a column is better. A [Lesson] picks the few discs of a game that are worth explaining.
//
// An [Analysis] and a [Hint] are about a position, and an [Approval] and a
// [Refutation] about an answer to an exercise.
//
// All of teach uses these terms:
//
//	disc     a move, as well as the piece that it drops
//	score    what perfect play gives a side: above 0 a win, and the higher the sooner
//	win in N four in a row with the winner's Nth disc from now
//	threat   an empty cell that would give a side four
//	bind     a position in which every column loses at once; players call it a trap
//	squeeze  a bind with no four to block, because every column lies under a threat
//	slip     a move that is clearly worse than the best
//	visible  said of a slip that misses or allows a win within the [Horizon]
//	deep     said of any other slip
//	plan     a way to win or draw that fits in a sentence, and is proved against every defence
package coach
