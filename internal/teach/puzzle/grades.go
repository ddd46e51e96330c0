package puzzle

import (
	"fmt"
	"slices"
)

// Grades is the hardest grade. The easiest is 1.
const Grades = len(grades)

// grades lists, from grade 1 on, the themes that take turns in each grade. A quiet
// answer is about as hard to find as a forcing one that wins a disc later, and
// mixing the two keeps the player from knowing which to look for.
var grades = [...][]theme{
	{forcingWinIn(2), forcingWinIn(2), holdAgainstWinIn(2)},
	{forcingWinIn(3), holdAgainstWinIn(2), forcingWinIn(3)},
	{quietWinIn(3), forcingWinIn(4), holdAgainstWinIn(3)},
	{quietWinIn(4), holdAgainstWinIn(4), forcingWinIn(5)},
	{forcingWinIn(6), quietWinIn(5), holdAgainstWinIn(4)},
	{quietWinIn(6), forcingWinIn(7)},
	{quietWinIn(7)},
}

// Below the number blocksEnd, the holds of grade 1 ask only to block a four.
const blocksEnd = 100

// Grade returns a puzzle's grade. The numbers go through all grades in turn.
func Grade(number int) int { return (number-1)%Grades + 1 }

// themeOf returns what the puzzle with a number is about. Each time the numbers
// come round to a grade again, that grade's next theme has its turn.
func themeOf(number int) theme {
	grade := Grade(number)
	themes := grades[grade-1]
	round := (number - 1) / Grades
	scheduled := themes[round%len(themes)]

	isEarlyHold := scheduled.kind == hold && grade == 1 && number < blocksEnd
	if isEarlyHold {
		return block
	}
	return scheduled
}

// A Topic is a kind of puzzle that a player can ask for: "hold", "win", "win in 3"
// or another length, "forcing" or "quiet". The empty Topic has every puzzle.
type Topic string

// Has reports whether the puzzle with a number is on the topic.
func (topic Topic) Has(number int) bool { return topic.hasTheme(themeOf(number)) }

// hasTheme reports whether the puzzles with a theme are on the topic.
func (topic Topic) hasTheme(t theme) bool {
	if topic == "" || topic == Topic(t.kind) {
		return true
	}
	if t.kind == hold {
		return false
	}
	return topic == "win" || topic == Topic(fmt.Sprint("win in ", t.distance))
}

// NearestGrade returns the grade nearest to the wanted one that has puzzles on
// the topic, the easier of two. It returns 0 if there is no such topic.
func (topic Topic) NearestGrade(wanted int) int {
	distanceTo := func(grade int) int { return max(grade-wanted, wanted-grade) }
	nearest := 0
	for grade := 1; grade <= Grades; grade++ {
		if !slices.ContainsFunc(grades[grade-1], topic.hasTheme) {
			continue
		}
		if nearest == 0 || distanceTo(grade) < distanceTo(nearest) {
			nearest = grade
		}
	}
	return nearest
}
