package course

import (
	"fmt"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/teach/coach"
)

// A screen is how a chapter teaches its rule.
type screen struct {
	table    *Table // shown beside the examples; it may be nil
	examples []example
	text     string // each line of it is a paragraph

	// mark adds to a diagram what the chapter looks at besides the threats. It may be nil.
	mark func(*Diagram)
}

// An example is a position on a chapter's screen.
type example struct {
	caption string
	moves   string
}

// A Page is a chapter's screen, with its examples set out.
type Page struct {
	*Chapter
	Table    *Table // or nil
	Examples []Diagram
	Text     string // each line of it is a paragraph
}

// A Table has a number for each cell of the grid.
type Table struct {
	Caption [2]string // two short lines
	Numbers [grid.Columns][grid.Rows]int
}

// A Diagram is a position, and what a chapter has the player look at in it.
type Diagram struct {
	Caption     string // only an example has one
	Game        *grid.Game
	Threats     []coach.Threat
	Minus, Plus bitboard.Set   // the cells to mark with those signs
	Fours       []bitboard.Set // the lines to draw
	Numbered    []grid.Cell    // the cells to number, from 1
}

// Page returns the chapter's screen.
func (ch *Chapter) Page() Page {
	page := Page{Chapter: ch, Table: ch.screen.table, Text: ch.screen.text}
	for _, example := range ch.screen.examples {
		game, err := grid.ParseGame(example.moves)
		if err != nil {
			panic(fmt.Sprintf("course: an example of %s is no game: %v", ch.Name, err))
		}
		diagram := ch.diagram(&game)
		diagram.Caption = example.caption
		page.Examples = append(page.Examples, diagram)
	}
	return page
}

// diagramOf returns the diagram that goes with a finding.
func (ch *Chapter) diagramOf(finding Finding, game *grid.Game) Diagram {
	diagram := ch.diagram(game)
	if finding.Threat != nil {
		diagram.keepThreats(func(t coach.Threat) bool { return t.Cell == *finding.Threat })
	}
	return diagram
}

func (d *Diagram) keepThreats(fits func(coach.Threat) bool) {
	d.Threats = slices.DeleteFunc(d.Threats, func(t coach.Threat) bool { return !fits(t) })
}

func (ch *Chapter) diagram(game *grid.Game) Diagram {
	diagram := Diagram{Game: game, Threats: coach.Threats(game)}
	if ch.screen.mark != nil {
		ch.screen.mark(&diagram)
	}
	return diagram
}
