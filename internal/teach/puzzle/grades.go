package puzzle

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
