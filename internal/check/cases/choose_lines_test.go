package cases

import (
	"math"
	"math/bits"
	"slices"

	"connect4/internal/check/fours"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

// This file is the chooser's search for games that are won on a given line.

// A goal is a game to search for.
type goal struct {
	topic  topic.Topic
	line   []grid.Cell // the whole run that wins
	winner grid.Side
	start  func() grid.Game
	tries  int
}

func emptyGrid() grid.Game { return grid.Game{} }

// lineGames wins on each line with one side, and in the menu game with the other as well.
func (c *chooser) lineGames() {
	for i, line := range gridtest.AllFours() {
		g := goal{topic: topicOf(line), line: line[:], winner: grid.TurnAfter(i), start: emptyGrid, tries: 6000}
		if g.topic == topic.Down {
			c.lendToRefusals(&g)
		}
		c.keep(g.topic, "both", c.best(g))
	}
	for i, line := range gridtest.AllFours() {
		g := goal{topic: topicOf(line), line: line[:], winner: grid.TurnAfter(i + 1), start: emptyGrid, tries: 300}
		c.keep(g.topic, "menu", c.best(g))
	}
}

func topicOf(line grid.Four) topic.Topic {
	runsAlong := func(d fours.Direction) bool { return d.Walk(line[0], 1) == line[1] }
	return fours.Directions[slices.IndexFunc(fours.Directions, runsAlong)].Topic
}

// fillings are openings that fill all seven columns between them, by the lowest cell of the line that follows.
var fillings = map[grid.Cell]string{
	{Column: 1, Row: 1}: "666666",
	{Column: 2, Row: 1}: "111111222222555555",
	{Column: 4, Row: 1}: "333333444444777777",
}

// lendToRefusals has some games down also test refusals, as the named dialogue needs a process for each game.
func (c *chooser) lendToRefusals(g *goal) {
	lowest := g.line[0]
	if filling, exists := fillings[lowest]; exists {
		opening := gridtest.Game(filling)
		g.topic = topic.FullColumn
		g.start = func() grid.Game { return opening }
	}
	if lowest == (grid.Cell{Column: 2}) || lowest == (grid.Cell{Column: 4}) {
		const fewestToWin = 2*fours.Length - 1
		discs := len(mistypes[script.Menu]) - fewestToWin + 1 // so that there is a turn for each mistype
		g.topic = topic.BadInput
		g.start = func() grid.Game { return c.calmGame(discs, lowest.Column) }
	}
}

// calmGame drops discs that come near no four, and leaves a column empty.
func (c *chooser) calmGame(discs int, empty grid.Column) grid.Game {
	var game grid.Game
	for game.Discs() < discs {
		column := grid.Column(c.IntN(grid.Columns))
		if column == empty || !game.HasRoom(column) {
			continue
		}
		if fours.NearLastDisc(game.After(column)) == topic.None {
			game.MustPlay(column)
		}
	}
	return game
}

// longRuns has each length of run in each direction. The menu game, which marks the whole run, gets more of them.
func (c *chooser) longRuns() {
	for _, d := range fours.Directions {
		for length := fours.Length + 1; length <= grid.Columns; length++ {
			line := cellsAlong(d, startOfRun(d, length), length)
			if d.Topic != topic.Down && areOnGrid(line) { // The last disc can join two runs, but not down.
				c.longRun(d.Topic, line)
			}
		}
	}
}

// startOfRun spreads the runs over both sides of the grid, and over several rows.
func startOfRun(d fours.Direction, length int) grid.Cell {
	var start grid.Cell
	if length%2 == 1 {
		start.Column = grid.Column(grid.Columns - length)
	}
	switch {
	case d.Topic == topic.Across:
		start.Row = length - fours.Length - 1
	case d.Step.Row < 0:
		start.Row = length - 1
	}
	return start
}

// longRun has as many games as there are places for the last disc.
func (c *chooser) longRun(t topic.Topic, line []grid.Cell) {
	length := len(line)
	servesNamed := t != topic.Across || length != 6 // Five and seven across are enough there.
	for i := range 2*fours.Length - length {
		players := "menu"
		if i == 0 && servesNamed {
			players = "both"
		}
		g := goal{topic: t, line: line, winner: grid.TurnAfter(i + length), start: emptyGrid, tries: 1000}
		c.keep(t, players, c.best(g))
	}
}

// best returns the game that shows the most that is new, of those that reach a goal.
func (c *chooser) best(g goal) grid.Game {
	isOthers := func(l lure) bool { return l.Topic != g.topic }
	lures := slices.DeleteFunc(slices.Clone(allLures()), isOthers)

	var best grid.Game
	var bestNews []string
	bestWorth := math.MinInt
	for try := 0; try < g.tries || best.Discs() == 0; try++ {
		p := c.planFor(g, lures)
		opening := g.start()
		p.last = anyOf(g.line, c.Rand)
		game := c.follow(p, opening)
		if !isWonOn(&game, g.line) {
			continue
		}
		shown, risk := lineSituations(&game, g.topic)
		news := c.unseen(shown)
		worth := 24*len(news) - 8*risk - game.Discs()
		if worth > bestWorth {
			best, bestNews, bestWorth = game, news, worth
		}
	}
	c.see(bestNews)
	return best
}

// isWonOn reports whether a run wins a game, whole and alone.
func isWonOn(game *grid.Game, run []grid.Cell) bool {
	won := game.WinningLine()
	hasEnds := won.Contains(run[0]) && won.Contains(run[len(run)-1])
	return isSettled(game) && hasEnds && bits.OnesCount64(uint64(won)) == len(run)
}

// A plan says who should get some cells, and which of them is to be the last.
type plan struct {
	owners [grid.Columns][grid.Rows]grid.Side
	last   grid.Cell
}

func (p *plan) give(cells []grid.Cell, owner grid.Side) {
	for _, cell := range cells {
		p.owners[cell.Column][cell.Row] = owner
	}
}

// planFor has a goal's line, and up to two lures.
func (c *chooser) planFor(g goal, lures []lure) *plan {
	p := new(plan)
	for range min(len(lures), c.IntN(3)) {
		owner := grid.TurnAfter(c.IntN(2))
		p.give(anyOf(lures, c.Rand).cells, owner)
	}
	p.give(g.line, g.winner)
	return p
}

// follow tries to carry out a plan. If it fails, the game that it returns is not won.
func (c *chooser) follow(p *plan, game grid.Game) grid.Game {
	for !game.Over() {
		planned, under, elsewhere := p.sortColumns(&game)
		mayEnd := len(planned) == 0 && p.lastWins(&game)
		if mayEnd && (len(under) == 0 || c.IntN(4) == 0) {
			return *game.After(p.last.Column)
		}
		if c.IntN(8) == 0 { // Some lines need a disc spent early, to change who gets a cell.
			under = append(under, elsewhere...)
		}
		switch {
		case len(planned) > 0:
			game.MustPlay(anyOf(planned, c.Rand))
		case len(under) > 0:
			game.MustPlay(anyOf(under, c.Rand))
		case len(elsewhere) > 0:
			game.MustPlay(anyOf(elsewhere, c.Rand))
		default:
			return game
		}
	}
	return game
}

// sortColumns returns those in which the next disc gets a cell that is planned
// for it, lies under a planned cell, or at least does no harm.
func (p *plan) sortColumns(game *grid.Game) (planned, under, elsewhere []grid.Column) {
	g := game.Grid()
	for _, column := range game.OpenColumns() {
		row, _ := g.LandingRow(column)
		owner := p.owners[column][row]
		endsTooSoon := g.WinsAt(column, game.Turn()) || p.last == grid.Cell{Column: column, Row: row}
		switch {
		case endsTooSoon || owner == game.Turn().Other():
			continue
		case owner == game.Turn():
			planned = append(planned, column)
		case slices.Max(p.owners[column][row:]) != grid.Nobody:
			under = append(under, column)
		default:
			elsewhere = append(elsewhere, column)
		}
	}
	return planned, under, elsewhere
}

// lastWins reports whether the plan's last disc can be played now, and wins.
func (p *plan) lastWins(game *grid.Game) bool {
	g := game.Grid()
	row, _ := g.LandingRow(p.last.Column)
	isDue := row == p.last.Row && p.owners[p.last.Column][row] == game.Turn()
	return isDue && g.WinsAt(p.last.Column, game.Turn())
}
