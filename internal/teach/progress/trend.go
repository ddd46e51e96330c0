package progress

import (
	"connect4/internal/save"
	"connect4/internal/teach/coach"
)

// latestGames is the most games that are taken to show how the player does now.
const latestGames = 10

// A Stretch is a number of games, and how many slips of each kind the player made in them.
type Stretch struct {
	Games int
	Slips map[coach.Kind]int
}

// Trend splits the games in two, to compare how the player does now with before.
// The later part is half of them, rounded up, but no more than latestGames. Games
// from a set-up position are shorter, and are left out.
func (p *Progress) Trend() (lately, earlier Stretch) {
	var wholeGames []*save.Game
	for _, record := range p.Games {
		if record.Match.SetUp() == 0 {
			wholeGames = append(wholeGames, record)
		}
	}
	half := (len(wholeGames) + 1) / 2
	split := len(wholeGames) - min(half, latestGames)
	return stretchOf(wholeGames[split:]), stretchOf(wholeGames[:split])
}

// stretchOf counts some games, and their slips by kind.
func stretchOf(records []*save.Game) Stretch {
	stretch := Stretch{Games: len(records), Slips: map[coach.Kind]int{}}
	for _, record := range records {
		for _, slip := range record.Slips {
			stretch.Slips[coach.Kind(slip.Kind)]++
		}
	}
	return stretch
}

// Weakness returns the most frequent kind of visible slip, or NoSlip if there is
// none. Of two that are level it returns the plainer, which coach.Kinds lists first.
func (s Stretch) Weakness() (worst coach.Kind) {
	for _, kind := range coach.Kinds {
		if kind.Visible() && s.Slips[kind] > s.Slips[worst] {
			worst = kind
		}
	}
	return worst
}

// VisibleSlips returns how many of the player's slips in a game could have been seen.
func VisibleSlips(record *save.Game) int {
	count := 0
	for _, slip := range record.Slips {
		if isVisible(slip) {
			count++
		}
	}
	return count
}
