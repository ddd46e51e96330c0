// Package robot chooses the computer's columns.
//
// [Classic] is the computer that the EML project P050 specifies, and needs
// nothing else here. The other levels differ in how far they see: easy.go,
// lookahead.go (with search.go and eye.go) for medium and hard, and perfect.go.
// Effort is counted in discs and never on a clock, and chance (chance.go) is a
// function of the seed, the game's number and its moves, so a session replays
// on any machine.
package robot

import (
	"fmt"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/solver"
)

// A Level is a way of playing.
type Level struct {
	Name        string
	Plays       string // a description, for someone who is choosing a level
	Varies      bool   // whether the seed changes its columns
	NeedsSolver bool   // such a level may keep a player waiting
	choose      func(turn) grid.Column
}

// DefaultLevel names the level of the plain game.
const DefaultLevel = "classic"

// Perfect names the level that never slips.
const Perfect = "perfect"

// levels go from the weakest to the strongest.
var levels = []Level{
	{
		Name:   "easy",
		Plays:  "wins and blocks, but overlooks diagonals and gaps",
		Varies: true,
		choose: easy,
	},
	{
		Name:   DefaultLevel,
		Plays:  "wins, blocks and avoids giving a win, but walks into traps",
		choose: classic,
	},
	{
		Name:   "medium",
		Plays:  "sees four discs ahead",
		Varies: true,
		choose: medium.choose,
	},
	{
		Name:   "hard",
		Plays:  "sees seven or more, and knows which rows count in the end",
		Varies: true,
		choose: hard.choose,
	},
	{
		Name:        Perfect,
		Plays:       "never slips, so it can be beaten only if you go first",
		Varies:      true,
		NeedsSolver: true,
		choose:      perfect,
	},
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

// PerfectRobot returns a robot at the level Perfect.
func PerfectRobot(s *solver.Solver, seed uint64) Robot {
	level, _ := FindLevel(Perfect) // which is always there
	return Robot{Level: level, Seed: seed, Solver: s}
}

// Choose returns a column for the side to move in a game that is not over.
// The number tells the games of one sitting apart.
func (r Robot) Choose(game *grid.Game, number int) grid.Column {
	return r.Level.choose(turn{game: game, solver: r.Solver, seed: r.Seed, number: number})
}

// A turn is all that a level may base its choice on.
type turn struct {
	game   *grid.Game
	solver *solver.Solver
	seed   uint64
	number int // of the game, from 1
}

// classic is [Classic] as a level.
func classic(t turn) grid.Column {
	g := t.game.Grid()
	return Classic(&g, t.game.Turn())
}
