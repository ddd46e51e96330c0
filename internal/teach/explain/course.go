package explain

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/progress"
)

// Contents lists the chapters, and says which are passed.
func Contents(p *progress.Progress) string {
	text := "The course: each chapter is one screen, then drills. Take them in any order.\n"
	for _, ch := range course.Chapters {
		text += fmt.Sprintf("%d) %s", ch.Number(), ch.Title)
		if p.Passed[ch.Name] {
			text += " (passed)"
		}
		text += "\n"
	}
	return text + "In a game, rules 1 to 3 come first. After those, a later rule beats an earlier.\n"
}

// Chapter returns a chapter's screen.
func (v Voice) Chapter(page course.Page) string {
	var blocks [][]string
	if page.Table != nil {
		blocks = append(blocks, tableBlock(page.Table))
	}
	for _, example := range page.Examples {
		blocks = append(blocks, v.block(diagramPicture(example.Caption, example)))
	}
	heading := fmt.Sprintf("\n== Chapter %d: %s ==\n", page.Number(), page.Title)
	return heading + sideBySide(pictureWidth, blocks...) + Paragraph(page.Text) + "\n" + theRule(page.Rule)
}

// tableBlock returns a table's lines, which are as many as a picture has.
func tableBlock(table *course.Table) []string {
	var block []string
	for _, line := range table.Caption {
		block = append(block, "  "+line)
	}
	for row := grid.Rows - 1; row >= 0; row-- {
		line := ""
		for c := range grid.Columns {
			line += fmt.Sprintf("%3d", table.Numbers[c][row])
		}
		block = append(block, line)
	}
	return block
}

func diagramPicture(caption string, d course.Diagram) picture {
	pic := picture{caption: caption, game: d.Game, bracket: true, threats: d.Threats, numbered: d.Numbered}
	pic.mark('-', d.Minus)
	pic.mark('+', d.Plus)
	for _, four := range d.Fours {
		pic.mark(strokeOf(four), four&bitboard.Of(d.Game).Empty())
	}
	return pic
}

// strokeOf returns the character that runs the way of a four.
func strokeOf(four bitboard.Set) byte {
	line := grid.Line(four)
	switch {
	case coach.Runs(line, bitboard.Across):
		return '-'
	case coach.Runs(line, bitboard.Upward):
		return '|'
	case coach.Runs(line, bitboard.Rising):
		return '/'
	}
	return '\\'
}

func theRule(rule string) string { return Paragraph("The rule:", rule) }
