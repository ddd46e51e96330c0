package cases

import (
	"math/rand/v2"
	"slices"

	"connect4/internal/check/script"
	"connect4/internal/grid"
)

const (
	randomGamesPerSession = 6  // in the menu game
	discsPerMistype       = 20 // on average
)

// Random returns a case of random games, in which some answers are mistyped or name a full column.
func Random(dialogue script.Dialogue, chance *rand.Rand) Case {
	s := dialogue.Follow()
	for games := 0; games < randomGamesPerSession && !s.HasEnded; games++ {
		playRandomGame(s, chance)
		s.Say(script.ShowScore)
	}
	return Case{Title: "random play", Answers: s.Finish()}
}

func playRandomGame(s *script.Script, chance *rand.Rand) {
	computer := grid.Side(chance.IntN(len(script.GameChoices)))
	startGame(s, computer, chance.Int())
	patience := chance.IntN(grid.Cells)
	for s.IsPlaying {
		column := grid.Column(chance.IntN(grid.Columns))
		if !s.Game.HasRoom(column) {
			s.Say(column.String())
		}
		if chance.IntN(discsPerMistype) == 0 {
			s.Say(anyOf(mistypes[s.Dialogue], chance))
		}
		s.Say(randomColumn(&s.State, chance, patience).String())
	}
}

// randomColumn returns a column with room. Until the game has as many discs as
// the patience, it puts off the end: random columns seldom fill much of the grid.
func randomColumn(now *script.State, chance *rand.Rand, patience int) grid.Column {
	if now.Game.Discs() < patience {
		quiet := slices.DeleteFunc(now.Game.OpenColumns(), func(c grid.Column) bool { return endsGame(now, c) })
		if len(quiet) > 0 {
			return anyOf(quiet, chance)
		}
	}
	return anyOf(now.Game.OpenColumns(), chance)
}

// endsGame reports whether a disc wins, or lets the computer win.
func endsGame(now *script.State, column grid.Column) bool {
	after := now.Game.After(column)
	if after.Winner() != grid.Nobody {
		return true
	}
	return now.Computer != grid.Nobody && after.CanWin(now.Computer)
}

func anyOf[T any](things []T, chance *rand.Rand) T { return things[chance.IntN(len(things))] }
