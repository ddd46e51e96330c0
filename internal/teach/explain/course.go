package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/progress"
)

// An example is a picture on a chapter's screen.
type example struct{ caption, moves string }

// screens have two pictures, paragraphs of a line each, and what a drill asks.
var screens = map[*course.Chapter]struct {
	examples   []example
	text, task string
}{
	course.FourAndBlock: {[]example{{"Three with a gap", "22335"}, {"Three on a diagonal", "455674375443"}},
		`A threat is an empty cell that would give a side four in a row. Pictures mark it with *, and show its three discs in small letters. The last disc is in [ ].
A threat can be played when it is the lowest empty cell of its column. Those in a gap and on a diagonal are the easiest to miss. On the left, O must block in column 4. On the right, X wins in column 6.`,
		"Make four, or stop one."},
	course.CellAbove: {[]example{{"O's threat must wait", "2154544221"}, {"X plays 3, and loses", "21545442213"}},
		`A threat (*) is an empty cell that would give a side four. One with an empty cell under it cannot be played yet, so it needs no block.
But whoever fills the cell under it lets the other side play there. On the left, O's threat waits in column 3. On the right, X has played under it, and O makes four on top.`,
		"Find a column that gives no four away."},
	course.TwoAtOnce: {[]example{{"Two side by side", "44335"}, {"One above the other", "3444373346"}},
		`One threat (*) is easily blocked. Two at once are a trap, and win the game.
On the left, O can block only one end. O had to take column 2 or 5 a turn earlier, while X had only two in the row. On the right, X must block in column 5, and O makes four on top of that block.
A longer trap starts with a threat that forces a block, and ends like these.`,
		"Set a trap, or spoil one."},
	course.StrongCells: {[]example{{"O to play", "4"}},
		`When nothing is urgent, take the cell that can do most. Count the lines of four through it: across, upright and diagonal. A corner has 3, the middle 13.
Leave out a four that holds discs of both sides: it is dead. Count one twice if only your opponent has discs in it, since your disc spoils it.
Above, O's cell in column 4 lies on 10 fours and X has begun 1: that is 11. The cell in column 3 lies on 5 and X has begun 3: that is 8. So O plays 4.`,
		"Take the strongest cell."},
	course.Opening: {[]example{{"Stay in the centre", "44444"}, {"After 43, X plays 6", "436"}},
		`X can force a win only by starting in column 4. Stay there for three discs, as X or O, unless you must spoil a trap such as two in a row with open ends.
` + openingExceptions(), "Play your first three discs."},
	course.KeepYourThreat: {[]example{{"O's threat waits", "33454444527"}, {"O plays 5, X blocks", "3345444452755"}},
		`A threat (*) with an empty cell under it is worth most while it waits. Your opponent cannot play under it without losing, and so has a column less.
Play under it yourself, and it is simply blocked, as on the right. Leave that column alone, and play elsewhere: in the end your opponent may have nowhere else to go.`,
		"Find a column that wastes no threat of yours."},
	course.OddAndEven: {[]example{{"X's threats on row 3", "444553533"}, {"O's threat on row 2", "6344434446"}},
		`Count the rows from 1 at the bottom. When the grid fills up, X tends to get the odd rows (1, 3, 5) and O the even ones (2, 4, 6), because X plays first and each column has six cells.
So a threat (*) that waits on one of your own rows tends to win in the end, and one on your opponent's rows to be blocked. The lowest threat in a column falls first: one above a threat of your opponent's does not count.`,
		"Make a threat on your rows, or prevent one on your opponent's."},
	course.RunningOut: {[]example{{"6 safe cells, X to play", "634442755444755252233353666226"}, {"X has run out", "634442755444755252233353666226367777"}},
		`A cell is safe (+) if you can fill it with no threat (*) right above it. In a column with a threat, count only the cells below the one under it.
The sides fill the safe cells in turn, so leave an even number after your disc, and your opponent runs out first. They must then play under your threat and lose, or under their own, which you block: then count on above it.
That number changes from odd to even only when a threat is made or given up.`,
		"Find the disc after which your opponent runs out of safe cells."},
	course.AnswerOnTop: {[]example{{"The cells pair off", "3444445264322233566633"}, {"X plays 1, O answers", "344444526432223356663311"}},
		`Pair the empty cells up each column: a lower one (-) and an upper one (+). If none is left over after your disc, you can answer every disc on top of it. Then you get every + and your opponent every -.
Above, the + cells give O four on the top row and the - cells give X none, so O wins without looking ahead. Stop pairing a column at a + that is already your threat: the game ends there.
To find such a disc, look for the one column with an odd number of empty cells.`,
		"Find the disc after which you can win by answering on top."},
}

func openingExceptions() string {
	text := "If X starts in 2, O plays in 3 instead, until the centre is taken.\n" +
		"That and these exceptions hold in a mirror too: 7 for 1, 6 for 2, 5 for 3."
	for c, games := range course.Exceptions {
		text += either(games != nil, fmt.Sprintf("\n- Play %v if the columns so far are %s.", grid.Column(c), lines.Or(games)), "")
	}
	return text
}

// Chapter returns a chapter's screen.
func (v Voice) Chapter(ch *course.Chapter) string {
	var blocks [][]string
	if ch == course.StrongCells {
		blocks = append(blocks, emptyGridStrengths())
	}
	for _, e := range screens[ch].examples {
		game, _ := grid.ParseGame(e.moves)
		blocks = append(blocks, v.block(chapterPicture(ch, e.caption, &game)))
	}
	return fmt.Sprintf("\n== Chapter %d: %s ==\n", ch.Number(), ch.Title) + sideBySide(pictureWidth+2, blocks...) +
		Paragraph(screens[ch].text) + "\n" + theRule(ch)
}

func emptyGridStrengths() []string {
	block := []string{"  Fours through each cell", "  of the empty grid"}
	for row := grid.Rows - 1; row >= 0; row-- {
		line := ""
		for c := range grid.Column(grid.Columns) {
			line += fmt.Sprintf("%3d", coach.Strength(bitboard.Position{}, bitboard.At(c, row)))
		}
		block = append(block, line)
	}
	return block
}

// Contents lists the chapters, and says which are passed.
func Contents(p *progress.Progress) string {
	text := "The course: each chapter is one screen, then drills. Take them in any order.\n"
	for _, ch := range course.Chapters {
		text += fmt.Sprintf("%d) %s%s\n", ch.Number(), ch.Title, either(p.Passed[ch.Name], " (passed)", ""))
	}
	return text + "In a game, rules 1 to 3 come first. After those, a later rule beats an earlier.\n"
}

// theRule returns a chapter's rule.
func theRule(ch *course.Chapter) string { return Paragraph("The rule:", ch.Rule) }

// Task says what a chapter's drills ask.
func Task(ch *course.Chapter) string { return screens[ch].task }

// chapterPicture marks what a chapter has a player look at after a disc.
func chapterPicture(ch *course.Chapter, caption string, game *grid.Game) picture {
	p := picture{caption: caption, game: game, bracket: true, threats: coach.Threats(game)}
	switch ch {
	case course.RunningOut:
		p.mark('+', coach.SafeCells(bitboard.Of(game)))
	case course.AnswerOnTop:
		lower, upper, _ := coach.Pairs(bitboard.Of(game))
		p.mark('-', lower)
		p.mark('+', upper)
	}
	return p
}
