package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/robot"
	"connect4/internal/session"
)

// benchReplay times one long session, one ten times as long, and start-up alone.
// The peer must echo its input, so that the outputs can be compared.
func benchReplay(b *bench) {
	const games = 10_000
	input, longerInput := randomSession(games, b.seed), randomSession(10*games, b.seed)
	var startUp timings
	var long, longer, peer gauge
	for range b.runs {
		startUp.answer("5\n", b.binary)
		long.run(input, b.binary)
		longer.run(longerInput, b.binary)
		if len(b.peer) > 0 {
			peer.run(input, b.peer...)
		}
	}
	b.say("start-up: %s\n%d games: %v", startUp.runs(), games, &long)
	b.say("%d games: %v, %.1f times as long", 10*games, &longer, ratio(longer.times, long.times))
	if len(b.peer) > 0 {
		var unused timings
		if d := session.Diff(unused.answer(input, b.binary), unused.answer(input, b.peer...)); d != "" {
			must(fmt.Errorf("the peer's output differs from connect4's %s", d))
		}
		b.say("peer, %d games: %v\nconnect4 is %.0f times as fast", games, &peer, ratio(peer.times, long.times))
	}
}

// randomSession returns the input for games of random columns, of the menu's three kinds in turn.
func randomSession(games int, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var input strings.Builder
	for number := range games {
		computer := [...]grid.Side{grid.Nobody, grid.O, grid.X}[number%3]
		fmt.Fprintln(&input, 1+number%3)
		for game := (grid.Game{}); !game.Over(); {
			if g := game.Grid(); game.Turn() == computer {
				game.MustPlay(robot.Classic(&g, computer))
			} else {
				c := gridtest.AnyColumn(random, &game)
				fmt.Fprintln(&input, c)
				game.MustPlay(c)
			}
		}
	}
	return input.String() + "4\n5\n"
}
