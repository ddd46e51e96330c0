package puzzle

import (
	"fmt"
	"slices"
)

// Grades is the hardest grade. The easiest is 1.
const Grades = len(grades)

// grades lists the themes that take turns in each grade. A quiet key is about
// as hard to find as a forcing one that wins a disc later, and mixing the two
// keeps the player from knowing which to look for.
var grades = [...][]theme{
	{{forcingWin, 2}, {forcingWin, 2}, {hold, 2}},
	{{forcingWin, 3}, {hold, 2}, {forcingWin, 3}},
	{{quietWin, 3}, {forcingWin, 4}, {hold, 3}},
	{{quietWin, 4}, {hold, 4}, {forcingWin, 5}},
	{{forcingWin, 6}, {quietWin, 5}, {hold, 4}},
	{{quietWin, 6}, {forcingWin, 7}},
	{{quietWin, 7}},
}

// blocksEnd is the first number at which the holds of grade 1 ask for more than a block.
const blocksEnd = 100

// Grade returns a puzzle's grade. The numbers go through all grades in turn.
func Grade(number int) int { return (number-1)%Grades + 1 }

func themeOf(number int) theme {
	themes := grades[Grade(number)-1]
	t := themes[(number-1)/Grades%len(themes)]
	if t.kind == hold && Grade(number) == 1 && number < blocksEnd {
		t.distance = 1
	}
	return t
}

// A Topic is a kind of puzzle that a player can ask for: "hold", "win", "win in 3"
// or another length, "forcing" or "quiet". The empty Topic has every puzzle.
type Topic string

// Has reports whether the puzzle with a number is on the topic.
func (topic Topic) Has(number int) bool { return topic.hasTheme(themeOf(number)) }

func (topic Topic) hasTheme(t theme) bool {
	return topic == "" || topic == Topic(t.kind) ||
		t.kind != hold && (topic == "win" || topic == Topic(fmt.Sprint("win in ", t.distance)))
}

// NearestGrade returns the grade nearest to the wanted one that has puzzles on
// the topic, the easier of two. It returns 0 if there is no such topic.
func (topic Topic) NearestGrade(wanted int) (nearest int) {
	for i, themes := range grades {
		if grade := i + 1; slices.ContainsFunc(themes, topic.hasTheme) && (nearest == 0 || grade-wanted < wanted-nearest) {
			nearest = grade
		}
	}
	return nearest
}
