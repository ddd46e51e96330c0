// Package robot chooses the computer's columns.
//
// [Classic] is the computer that the EML project P050 specifies, and needs
// nothing else here. The other levels differ in how far they see: easy.go,
// lookahead.go and eye.go for medium and hard, and perfect.go. Effort is
// counted in discs and never on a clock, and chance is a function of the seed,
// the game's number and its moves, so a session replays on any machine.
package robot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// A Level is a way of playing.
type Level struct {
	Name        string
	Plays       string // how, for someone who is choosing one
	Varies      bool   // whether the seed matters
	NeedsSolver bool   // and so may keep a player waiting
	choose      func(turn) grid.Column
}

// DefaultLevel names the level of the plain game.
const DefaultLevel = "classic"

// levels go from the weakest to the strongest.
var levels = []Level{
	{Name: "easy", Plays: "wins and blocks, but overlooks diagonals and gaps",
		Varies: true, choose: easy},
	{Name: DefaultLevel, Plays: "wins, blocks and avoids giving a win, but walks into traps",
		choose: classic},
	{Name: "medium", Plays: "sees four discs ahead",
		Varies: true, choose: medium.choose},
	{Name: "hard", Plays: "sees seven or more, and knows which rows count in the end",
		Varies: true, choose: hard.choose},
	{Name: "perfect", Plays: "never slips, so it can be beaten only if you go first",
		Varies: true, NeedsSolver: true, choose: perfect},
}

// LevelNames lists the levels, weakest first.
func LevelNames() []string {
	var names []string
	for _, level := range levels {
		names = append(names, level.Name)
	}
	return names
}

// FindLevel returns the level of that name.
func FindLevel(name string) (Level, error) {
	for _, level := range levels {
		if strings.EqualFold(level.Name, name) {
			return level, nil
		}
	}
	return Level{}, fmt.Errorf("the levels are %s", strings.Join(LevelNames(), ", "))
}

// A Robot plays at one level.
type Robot struct {
	Level  Level
	Seed   uint64
	Solver *solver.Solver // may be nil unless the level needs it
}

// Choose returns a column for the side to move in a game that is not over.
// The number tells the games of one sitting apart.
func (r Robot) Choose(game *grid.Game, number int) grid.Column {
	return r.Level.choose(turn{game, r.Solver, r.Seed, number})
}

// A turn is all that a level may base its choice on.
type turn struct {
	game   *grid.Game
	solver *solver.Solver
	seed   uint64
	number int // of the game, from 1
}

// shuffle puts columns in an order of chance. An even game reverses the order of
// the game before it, so the two part at the first position that offers a choice.
func (t turn) shuffle(columns []grid.Column) {
	state := scramble(scramble(t.seed) + uint64(t.number+1)/2)
	for disc := range t.game.Discs() {
		state = scramble(state + uint64(t.game.Move(disc)))
	}
	slices.SortFunc(columns, func(a, b grid.Column) int {
		return cmp.Compare(scramble(state^uint64(a)<<32), scramble(state^uint64(b)<<32))
	})
	if t.number%2 == 0 {
		slices.Reverse(columns)
	}
}

// pick leaves the choice to chance, among the columns within whim of the best.
// A rating need not be exact if it is no more than floor, as that rules its column out.
func (t turn) pick(columns []grid.Column, whim int, rate func(c grid.Column, floor int) int) grid.Column {
	var ratings [grid.Columns]int
	best := -unbounded
	for _, c := range columns {
		ratings[c] = rate(c, best-whim-1)
		best = max(best, ratings[c])
	}
	columns = slices.DeleteFunc(columns, func(c grid.Column) bool { return ratings[c] < best-whim })
	t.shuffle(columns)
	return columns[0]
}

// scramble is SplitMix64. It is spelt out here because recorded sessions depend on its every bit.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func classic(t turn) grid.Column {
	g := t.game.Grid()
	return Classic(&g, t.game.Turn())
}
