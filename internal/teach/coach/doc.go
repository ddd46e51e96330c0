// Package coach says what exact scores mean to a player, as values. Package
// explain puts those into words.
//
// A [Move] is a disc with its score and its [Kind] of slip. An [Explanation] adds
// what it takes to show the disc's worth: the [Win] that it missed or allowed, the
// [Pattern] to notice, a plan, or the [Reason] why another column is better. A
// [Lesson] picks the few discs of a game that are worth explaining.
//
// An [Analysis] and a [Hint] are about a position, and an [Approval] and a
// [Refutation] about an answer to an exercise.
package coach
