package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/session"
)

// What a player types at the plain game's menu.
const (
	menuTwoPlayers    = "1\n"
	menuPlayerFirst   = "2\n"
	menuComputerFirst = "3\n"
	menuScore         = "4\n"
	menuQuit          = "5\n"
)

// benchReplay times one long session, one ten times as long, and start-up alone.
// The peer must echo its input, so that the outputs can be compared.
func benchReplay(b *bench) {
	const games, moreGames = 10_000, 100_000
	input := randomSession(games, b.seed)
	longerInput := randomSession(moreGames, b.seed)
	var startUp timings
	var long, longer, peer gauge
	for range b.runs {
		startUp.run(menuQuit, b.binary)
		long.run(input, b.binary)
		longer.run(longerInput, b.binary)
		if b.hasPeer() {
			peer.run(input, b.peer...)
		}
	}
	b.say("start-up: %s", startUp.inSeconds())
	b.say("%d games: %v", games, &long)
	b.say("%d games: %v, %.1f times as long", moreGames, &longer, ratio(longer.times, long.times))
	if !b.hasPeer() {
		return
	}

	// A gauge discards the output, so the comparison needs runs of its own.
	var unreported timings
	ours := unreported.run(input, b.binary)
	theirs := unreported.run(input, b.peer...)
	if difference := session.Diff(ours, theirs); difference != "" {
		must(fmt.Errorf("the peer's output differs from connect4's %s", difference))
	}
	b.say("peer, %d games: %v", games, &peer)
	b.say("connect4 is %.0f times as fast", ratio(peer.times, long.times))
}

// randomSession returns the input for games of random columns, of the menu's three kinds in turn.
func randomSession(games int, seed uint64) string {
	kinds := []struct {
		menuChoice string
		computer   grid.Side
	}{
		{menuChoice: menuTwoPlayers, computer: grid.Nobody},
		{menuChoice: menuPlayerFirst, computer: grid.O},
		{menuChoice: menuComputerFirst, computer: grid.X},
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var input strings.Builder
	for i := range games {
		kind := kinds[i%len(kinds)]
		input.WriteString(kind.menuChoice)
		typeRandomGame(&input, kind.computer, random)
	}
	input.WriteString(menuScore + menuQuit)
	return input.String()
}

// typeRandomGame writes the random columns that people type in one game. It plays
// the computer's side too, to know which columns are full and when the game is over.
func typeRandomGame(input io.Writer, computer grid.Side, random *rand.Rand) {
	var game grid.Game
	for !game.Over() {
		if game.Turn() == computer {
			discs := game.Grid()
			game.MustPlay(robot.Classic(&discs, computer))
			continue
		}
		c := gridtest.AnyColumn(random, &game)
		fmt.Fprintln(input, c)
		game.MustPlay(c)
	}
}
