package cases

import (
	_ "embed"
	"strings"

	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

//go:embed games.txt
var gamesFile string

// An example is a line of games.txt, which says how it is made.
type example struct {
	topic    topic.Topic
	computer grid.Side
	game     grid.Game
	number   int // among those of its dialogue
}

// examples returns a dialogue's games, in the order of their topics.
func examples(dialogue script.Dialogue) []example {
	var all []example
	for _, line := range strings.Split(gamesFile, "\n") {
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		name, players, moves := fields[0], fields[1], fields[2]
		if !playsIn(dialogue, players) {
			continue
		}

		// A test plays every line, so none is malformed.
		e := example{computer: computerAmong(players), number: len(all)}
		e.topic, _ = topic.Parse(name)
		e.game, _ = grid.ParseGame(moves)
		all = append(all, e)
	}
	return all
}

func playsIn(dialogue script.Dialogue, players string) bool {
	switch players {
	case "both":
		return true
	case "named":
		return dialogue == script.Named
	}
	return dialogue == script.Menu
}

func computerAmong(players string) grid.Side {
	switch players {
	case "X":
		return grid.X
	case "O":
		return grid.O
	}
	return grid.Nobody
}
