package check

import (
	"flag"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

var choose = flag.Bool("choose", false, "search for the built-in games, and rewrite games.txt")

const gamesHeader = `# The games of the built-in sessions, written by: go test ./internal/check -run Choose -choose
#
# A line has a topic, the players, and the columns. The players are two people in both
# dialogues, or in the menu or named one only, or else the computer is X or O.
# The search prefers short games that tempt no fault but those of their own topic.

`

// lastDiscBeatsComputer is an ending that is too rare for the search to find.
const lastDiscBeatsComputer = "444741443233333756565555212667762226111177"

// A chooser writes games.txt.
type chooser struct {
	*rand.Rand
	lines map[topics][]string
	shown map[string]bool // the situations so far
}

func TestChooseTheGames(t *testing.T) {
	if !*choose {
		t.Skip("it takes a minute, and is run by hand")
	}
	c := chooser{rand.New(rand.NewPCG(1, 0)), map[topics][]string{}, map[string]bool{}}
	c.lineGames()
	c.longRuns()
	c.fullGrids()
	c.scoreGames()
	c.computerGames(grid.O)
	c.computerGames(grid.X)
	text := gamesHeader
	for i := range topicNames {
		lines := c.lines[1<<i]
		if topic := topics(1 << i); topic&winning != 0 { // a fault costs the rest of a session, so the risky games go last
			slices.SortStableFunc(lines, func(a, b string) int { return riskOf(a, topic) - riskOf(b, topic) })
		}
		text += strings.Join(lines, "")
	}
	if err := os.WriteFile("games.txt", []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func (c *chooser) keep(about topics, players string, game grid.Game) {
	c.lines[about] = append(c.lines[about], fmt.Sprintln(about, players, &game))
}

func riskOf(line string, about topics) int {
	game, _ := grid.ParseGame(strings.Fields(line)[2])
	_, risk := lineSituations(&game, about)
	return risk*grid.Cells + game.Discs()
}

func directionOf(line []grid.Cell) direction {
	return directions[slices.IndexFunc(directions, func(d direction) bool { return d.walk(line[0], 1) == line[1] })]
}

// lineGames wins on each line with one side, and in the menu game with the other as well. The
// named game needs a process for each, so some of them also serve to test refusals.
func (c *chooser) lineGames() {
	filling := map[grid.Cell]string{{Column: 2, Row: 1}: "111111222222555555", {Column: 4, Row: 1}: "333333444444777777", {Column: 1, Row: 1}: "666666"}
	for other, players := range []string{"both", "menu"} {
		for i, line := range gridtest.AllFours() {
			about, side := directionOf(line[:]).topic, grid.X+grid.Side((i+other)%2)
			start, tries := func() (game grid.Game) { return game }, 6000
			switch isDown := about == down; {
			case other > 0:
				tries = 300
			case isDown && filling[line[0]] != "":
				about, start = fullColumn, func() grid.Game { game, _ := grid.ParseGame(filling[line[0]]); return game }
			case isDown && line[0].Row == 0 && (line[0].Column == 2 || line[0].Column == 4):
				about, start = badInput, func() grid.Game { return c.calmGame(len(mistypes[Menu])-2*four+2, line[0].Column) }
			}
			c.keep(about, players, c.best(about, tries, start, line[:], side))
		}
	}
}

// calmGame drops discs that come near no four, and leaves a column empty.
func (c *chooser) calmGame(discs int, empty grid.Column) (game grid.Game) {
	for game.Discs() < discs {
		if column := grid.Column(c.IntN(grid.Columns)); column != empty && game.HasRoom(column) && lastNearFours(game.After(column)) == 0 {
			game.MustPlay(column)
		}
	}
	return game
}

// longRuns has each length of run in each direction. The menu game, which marks the whole run, gets more of them.
func (c *chooser) longRuns() {
	for _, d := range directions {
		for length := four + 1; length <= grid.Columns && d.topic != down; length++ {
			from := grid.Cell{Column: grid.Column(length % 2 * (grid.Columns - length)), Row: max(0, -d.Row) * (length - 1)}
			if d.topic == across {
				from.Row = length - four - 1
			}
			var line []grid.Cell
			for steps := range length {
				line = append(line, d.walk(from, steps))
			}
			for i := 0; i < 2*four-length && line[0].OnGrid() && line[length-1].OnGrid(); i++ {
				players := "menu"
				if i == 0 && (d.topic != across || length != 6) {
					players = "both"
				}
				c.keep(d.topic, players, c.best(d.topic, 1000, func() (game grid.Game) { return game }, line, grid.X+grid.Side((i+length)%2)))
			}
		}
	}
}

// best returns the game on a line that shows the most that is new, of so many that are aimed at it.
func (c *chooser) best(about topics, tries int, start func() grid.Game, line []grid.Cell, side grid.Side) (best grid.Game) {
	lures := slices.DeleteFunc(slices.Clone(allLures()), func(l lure) bool { return l.topic != about })
	most, news := math.MinInt, []string{}
	for try := 0; try < tries || best.Discs() == 0; try++ {
		var plan [grid.Columns][grid.Rows]grid.Side
		for range min(len(lures), c.IntN(3)) {
			owner := grid.X + grid.Side(c.IntN(2))
			for _, cell := range lures[c.IntN(len(lures))].cells {
				plan[cell.Column][cell.Row] = owner
			}
		}
		for _, cell := range line {
			plan[cell.Column][cell.Row] = side
		}
		game, ok := c.aimAt(start(), &plan, line[c.IntN(len(line))])
		if !ok || !isOneLine(&game) || bits.OnesCount64(uint64(game.WinningLine())) != len(line) || !game.WinningLine().Contains(line[0]) || !game.WinningLine().Contains(line[len(line)-1]) {
			continue
		}
		shown, risk := lineSituations(&game, about)
		shown = c.unseen(shown)
		if worth := 24*len(shown) - 8*risk - game.Discs(); worth > most {
			best, most, news = game, worth, shown
		}
	}
	c.see(news)
	return best
}

func (c *chooser) unseen(shown []string) []string {
	slices.Sort(shown)
	return slices.DeleteFunc(slices.Compact(shown), func(s string) bool { return c.shown[s] })
}

func (c *chooser) see(shown []string) {
	for _, s := range shown {
		c.shown[s] = true
	}
}

// aimAt tries to give each side its cells of a plan, and to end with a given one.
// Other discs go under those cells, or else where they do no harm.
func (c *chooser) aimAt(game grid.Game, plan *[grid.Columns][grid.Rows]grid.Side, last grid.Cell) (grid.Game, bool) {
	for !game.Over() {
		g := game.Grid()
		var planned, under, elsewhere []grid.Column
		for _, column := range game.OpenColumns() {
			row, _ := g.LandingRow(column)
			switch owner := plan[column][row]; {
			case g.WinsAt(column, game.Turn()) || last == grid.Cell{Column: column, Row: row}:
			case owner == game.Turn():
				planned = append(planned, column)
			case owner != grid.Nobody:
			case slices.Max(plan[column][row:]) != grid.Nobody:
				under = append(under, column)
			default:
				elsewhere = append(elsewhere, column)
			}
		}
		row, _ := g.LandingRow(last.Column)
		if len(planned) == 0 && row == last.Row && plan[last.Column][row] == game.Turn() && g.WinsAt(last.Column, game.Turn()) && (len(under) == 0 || c.IntN(4) == 0) {
			return *game.After(last.Column), true
		}
		if c.IntN(8) == 0 { // some lines need a disc spent early, to change who gets a cell
			under = append(under, elsewhere...)
		}
		lists := [][]grid.Column{planned, under, elsewhere}
		i := slices.IndexFunc(lists, func(columns []grid.Column) bool { return len(columns) > 0 })
		if i < 0 {
			break
		}
		game.MustPlay(lists[i][c.IntN(len(lists[i]))])
	}
	return game, false
}

func randomGame(random *rand.Rand, computer grid.Side, patience int) grid.Game {
	s := state{}
	for s.hear(gameChoices[computer]); s.playing; {
		s.hear(s.randomColumn(random, patience).String())
	}
	return s.game
}

// find returns a random game that passes a test.
func (c *chooser) find(computer grid.Side, test func(*grid.Game) bool) grid.Game {
	for {
		if game := randomGame(c.Rand, computer, c.IntN(2*grid.Cells)); test(&game) {
			return game
		}
	}
}

// safest returns the least risky of several such games.
func (c *chooser) safest(computer grid.Side, test func(*grid.Game) bool) (safest grid.Game) {
	least := math.MaxInt
	for range 100 {
		game := c.find(computer, test)
		if _, risk := lineSituations(&game, 0); risk < least {
			safest, least = game, risk
		}
	}
	return safest
}

func wonBy(side grid.Side) func(*grid.Game) bool {
	return func(game *grid.Game) bool { return game.Winner() == side && isOneLine(game) }
}

func wonWithDisc(disc int) func(*grid.Game) bool {
	return func(game *grid.Game) bool { return game.Discs() == disc && wonBy(game.Turn().Other())(game) }
}

// fullGrids ends a draw in each column, as a program may overlook one.
func (c *chooser) fullGrids() {
	for _, last := range []grid.Column{0, 6, 1, 2, 3, 4, 5} {
		players := "menu"
		if fromMiddle(last) == 3 {
			players = "both"
		}
		c.keep(draws, players, c.safest(grid.Nobody, func(g *grid.Game) bool { return g.Winner() == grid.Nobody && g.LastCell().Column == last }))
	}
	c.keep(draws, "both", c.safest(grid.Nobody, wonWithDisc(grid.Cells)))
	c.keep(draws, "menu", c.safest(grid.Nobody, wonWithDisc(grid.Cells-1)))
	c.keep(badInput, "both", c.safest(grid.Nobody, wonBy(grid.Nobody)))
	c.keep(fullColumn, "both", c.safest(grid.Nobody, func(g *grid.Game) bool {
		return g.Winner() == grid.Nobody && g.Move(grid.Cells-2) == g.Move(grid.Cells-1)
	}))
	c.keep(diagonal, "named", c.find(grid.Nobody, func(g *grid.Game) bool {
		ways, _ := winningLines(g)
		return ways == across|diagonal && g.Discs() < 20
	}))
}

// scoreGames has a session for each direction. Between them each count passes 1, and one passes 9.
func (c *chooser) scoreGames() {
	for _, session := range []struct {
		way     topics
		winners string
	}{{across, "XOOXOOOXOOXO"}, {down, "OXXXXXXXXXXX"}, {diagonal, "XOXXOXXOX"}} {
		for _, winner := range session.winners {
			c.keep(scores, "menu", c.find(grid.Nobody, func(g *grid.Game) bool {
				ways, _ := winningLines(g)
				if ways != session.way || !isOneLine(g) || g.Winner().String() != string(winner) || g.Discs() > 14 {
					return false
				}
				_, risk := lineSituations(g, ways)
				return risk == 0
			}))
		}
	}
	for _, ending := range []func(*grid.Game) bool{wonBy(grid.Nobody), wonWithDisc(grid.Cells), wonBy(grid.Nobody)} {
		c.keep(scores, "menu", c.safest(grid.Nobody, ending))
	}
}

// computerGames takes, again and again, the game that shows the most for its length.
func (c *chooser) computerGames(computer grid.Side) {
	for _, winner := range []grid.Side{grid.X, grid.O, grid.Nobody} {
		c.keep(scores, computer.String(), c.find(computer, wonBy(winner)))
	}
	for _, about := range []topics{badInput, fullColumn} {
		c.keep(about, computer.String(), c.find(computer, func(g *grid.Game) bool {
			return isOneLine(g) && g.Discs() < 14 && (len(g.OpenColumns()) < grid.Columns) == (about == fullColumn) && g.HasRoom(g.LastCell().Column) && (about == badInput || g.Discs() > 10)
		}))
	}
	games := make([]grid.Game, 1500)
	for i := range games {
		games[i] = c.find(computer, isOneLine)
	}
	if computer == grid.X {
		games[0], _ = grid.ParseGame(lastDiscBeatsComputer)
	}
	shown := make([][]string, len(games))
	for i := range games {
		shown[i] = computerSituations(&games[i], computer)
	}
	var kept []grid.Game
	for clear(c.shown); ; {
		best := 0
		for i := range games {
			if shown[i] = c.unseen(shown[i]); len(shown[i])*games[best].Discs() > len(shown[best])*games[i].Discs() {
				best = i
			}
		}
		if len(shown[best]) == 0 {
			break
		}
		c.see(shown[best])
		kept = append(kept, games[best])
	}
	slices.SortStableFunc(kept, func(a, b grid.Game) int { return a.Discs() - b.Discs() })
	for _, game := range kept {
		c.keep(choices, computer.String(), game)
	}
}
