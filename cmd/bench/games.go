package main

import (
	"strings"

	"connect4/internal/grid"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver"
)

// benchGames times review -games on a list of games, on ten times as many, and with -json.
func benchGames(b *bench) {
	many := differentGames(b.solver, 10*b.games)
	few := many[:b.games]
	b.measureReview(few, "review", "-games", "-")
	b.measureReview(many, "review", "-games", "-")
	b.measureReview(few, "review", "-json", "-games", "-")
}

// differentGames returns the moves of so many whole games. No two are the same,
// because the solver would find a repeated game's scores in its table.
func differentGames(s *solver.Solver, count int) []string {
	var games []string
	seen := map[grid.Game]bool{}
	for number := 0; len(games) < count; number++ {
		game := robottest.Game(s, number)
		if !seen[game] {
			seen[game] = true
			games = append(games, game.String())
		}
	}
	return games
}

// measureReview runs connect4 once with the games as its input, and prints its time and memory.
func (b *bench) measureReview(games []string, args ...string) {
	input := strings.Join(games, "\n") + "\n"
	command := append([]string{b.binary}, args...)
	var review gauge
	review.run(input, command...)

	seconds := review.times[0].Seconds()
	perSecond := float64(len(games)) / seconds
	b.say("%s, %d games: %.1f s, %.0f a second%s", strings.Join(args, " "), len(games), seconds, perSecond, review.memory())
}
