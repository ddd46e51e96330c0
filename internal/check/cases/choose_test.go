package cases

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"connect4/internal/check/fours"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

var choose = flag.Bool("choose", false, "search for the built-in games, and rewrite games.txt")

const gamesHeader = `# The games of the built-in sessions, written by: go test ./internal/check/cases -run Choose -choose
#
# A line has a topic, the players, and the columns. The players are two people in both
# dialogues, or in the menu or named one only, or else the computer is X or O.
# The search prefers short games that tempt no fault but those of their own topic.

`

func TestChooseTheGames(t *testing.T) {
	if !*choose {
		t.Skip("it takes half a minute, and is run by hand")
	}
	c := chooser{
		Rand:   rand.New(rand.NewPCG(1, 0)),
		chosen: map[topic.Topic][]choice{},
		shown:  map[string]bool{},
	}
	c.lineGames()
	c.longRuns()
	c.fullGrids()
	c.scoreGames()
	c.computerGames(grid.O)
	c.computerGames(grid.X)
	if err := os.WriteFile("games.txt", []byte(c.text()), 0o666); err != nil {
		t.Fatal(err)
	}
}

// A chooser writes games.txt.
type chooser struct {
	*rand.Rand
	chosen map[topic.Topic][]choice
	shown  map[string]bool // the situations so far
}

// A choice is a line of games.txt, less its topic.
type choice struct {
	players string
	game    grid.Game
}

func (c *chooser) keep(t topic.Topic, players string, game grid.Game) {
	c.chosen[t] = append(c.chosen[t], choice{players: players, game: game})
}

func (c *chooser) text() string {
	text := gamesHeader
	for _, t := range topic.Judged.List() {
		if topic.Directions.Has(t) {
			putRiskyLast(c.chosen[t], t)
		}
		for _, one := range c.chosen[t] {
			text += fmt.Sprintln(t, one.players, &one.game)
		}
	}
	return text
}

// putRiskyLast sorts a topic's games, since a fault costs the rest of a session.
func putRiskyLast(choices []choice, own topic.Topic) {
	slices.SortStableFunc(choices, func(a, b choice) int {
		return cmp.Or(
			cmp.Compare(riskOf(&a.game, own), riskOf(&b.game, own)),
			cmp.Compare(a.game.Discs(), b.game.Discs()),
		)
	})
}

func riskOf(game *grid.Game, own topic.Topic) int {
	_, risk := lineSituations(game, own)
	return risk
}

// unseen returns those situations that no game has shown yet, each once.
func (c *chooser) unseen(situations []string) []string {
	slices.Sort(situations)
	situations = slices.Compact(situations)
	return slices.DeleteFunc(situations, func(s string) bool { return c.shown[s] })
}

func (c *chooser) see(situations []string) {
	for _, s := range situations {
		c.shown[s] = true
	}
}

func randomGame(chance *rand.Rand, computer grid.Side, patience int) grid.Game {
	var state script.State
	state.Hear(script.GameChoices[computer])
	for state.IsPlaying {
		state.Hear(randomColumn(&state, chance, patience).String())
	}
	return state.Game
}

// A wish is what a finished game should be like.
type wish func(*grid.Game) bool

func isSettled(game *grid.Game) bool { return !fours.IsWonTwice(game) }

func wonBy(side grid.Side) wish {
	return func(game *grid.Game) bool { return game.Winner() == side && isSettled(game) }
}

func wonWithDisc(disc int) wish {
	return func(game *grid.Game) bool {
		return game.Discs() == disc && game.Winner() != grid.Nobody && isSettled(game)
	}
}

var isDrawn = wonBy(grid.Nobody)

// find returns a random game that fulfils a wish.
func (c *chooser) find(computer grid.Side, isWanted wish) grid.Game {
	for {
		game := randomGame(c.Rand, computer, c.IntN(2*grid.Cells))
		if isWanted(&game) {
			return game
		}
	}
}

// safest returns the least risky of many such games between two people.
func (c *chooser) safest(isWanted wish) grid.Game {
	var safest grid.Game
	leastRisk := math.MaxInt
	for range 100 {
		game := c.find(grid.Nobody, isWanted)
		if risk := riskOf(&game, topic.Draw); risk < leastRisk { // Every line is then another topic's.
			safest = game
			leastRisk = risk
		}
	}
	return safest
}

// fullGrids ends a draw in each column, as a program may overlook one.
func (c *chooser) fullGrids() {
	drawnIn := func(last grid.Column) wish {
		return func(game *grid.Game) bool { return isDrawn(game) && game.LastCell().Column == last }
	}
	c.keep(topic.Draw, "both", c.safest(drawnIn(0)))
	c.keep(topic.Draw, "both", c.safest(drawnIn(grid.Columns-1)))
	for last := grid.Column(1); last < grid.Columns-1; last++ {
		c.keep(topic.Draw, "menu", c.safest(drawnIn(last)))
	}
	c.keep(topic.Draw, "both", c.safest(wonWithDisc(grid.Cells)))
	c.keep(topic.Draw, "menu", c.safest(wonWithDisc(grid.Cells-1)))

	endsTwiceInOneColumn := func(game *grid.Game) bool {
		return isDrawn(game) && game.Move(grid.Cells-2) == game.Move(grid.Cells-1)
	}
	c.keep(topic.BadInput, "both", c.safest(isDrawn))
	c.keep(topic.FullColumn, "both", c.safest(endsTwiceInOneColumn))

	isSoonWonTwice := func(game *grid.Game) bool {
		ways, _ := fours.Won(game)
		return ways == topic.Of(topic.Across, topic.Diagonal) && game.Discs() < 20
	}
	c.keep(topic.Diagonal, "named", c.find(grid.Nobody, isSoonWonTwice))
}

// shortGame is the most discs that a game should have if its lines are not the point.
const shortGame = 14

// scoreGames has a session for each direction. Between them each count passes 1, and one passes 9.
func (c *chooser) scoreGames() {
	c.scoreSession(topic.Across, "XOOXOOOXOOXO")
	c.scoreSession(topic.Down, "OXXXXXXXXXXX")
	c.scoreSession(topic.Diagonal, "XOXXOXXOX")
	for _, ending := range []wish{isDrawn, wonWithDisc(grid.Cells), isDrawn} {
		c.keep(topic.Score, "menu", c.safest(ending))
	}
}

func (c *chooser) scoreSession(way topic.Topic, winners string) {
	for _, winner := range winners {
		isPlainWin := func(game *grid.Game) bool {
			ways, lines := fours.Won(game)
			isAsWanted := ways == topic.Of(way) && lines == 1 && game.Winner().String() == string(winner)
			return isAsWanted && game.Discs() <= shortGame && riskOf(game, way) == 0
		}
		c.keep(topic.Score, "menu", c.find(grid.Nobody, isPlainWin))
	}
}

// lastDiscBeatsComputer is an ending that is too rare for the search to find.
const lastDiscBeatsComputer = "444741443233333756565555212667762226111177"

// computerGames has games against the computer for the score, for refusals, and for its choices.
func (c *chooser) computerGames(computer grid.Side) {
	players := computer.String()
	for _, winner := range []grid.Side{grid.X, grid.O, grid.Nobody} {
		c.keep(topic.Score, players, c.find(computer, wonBy(winner)))
	}
	c.keep(topic.BadInput, players, c.find(computer, isShortAndFillsNoColumn))
	c.keep(topic.FullColumn, players, c.find(computer, isShortAndFillsAColumn))

	games := make([]grid.Game, 1500)
	for i := range games {
		games[i] = c.find(computer, isSettled)
	}
	if computer == grid.X {
		games[0] = gridtest.Game(lastDiscBeatsComputer)
	}
	kept := c.mostTelling(games, computer)
	slices.SortStableFunc(kept, func(a, b grid.Game) int { return cmp.Compare(a.Discs(), b.Discs()) })
	for _, game := range kept {
		c.keep(topic.Computer, players, game)
	}
}

func isShortAndFillsNoColumn(game *grid.Game) bool {
	return isSettled(game) && game.Discs() < shortGame && len(game.OpenColumns()) == grid.Columns
}

// isShortAndFillsAColumn wants turns left in which to try that column.
func isShortAndFillsAColumn(game *grid.Game) bool {
	fillsOneEarly := len(game.OpenColumns()) < grid.Columns && game.HasRoom(game.LastCell().Column)
	return isSettled(game) && fillsOneEarly && 10 < game.Discs() && game.Discs() < shortGame
}

// mostTelling takes, again and again, the game that shows the most that is new for its length.
func (c *chooser) mostTelling(games []grid.Game, computer grid.Side) []grid.Game {
	clear(c.shown)
	news := make([][]string, len(games))
	for i := range games {
		news[i] = computerSituations(&games[i], computer)
	}
	newsPerDisc := func(i int) float64 { return float64(len(news[i])) / float64(games[i].Discs()) }

	var kept []grid.Game
	for {
		best := 0
		for i := range games {
			news[i] = c.unseen(news[i])
			if newsPerDisc(i) > newsPerDisc(best) {
				best = i
			}
		}
		if len(news[best]) == 0 {
			return kept
		}
		c.see(news[best])
		kept = append(kept, games[best])
	}
}
