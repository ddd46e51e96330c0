package check

import (
	"slices"

	"connect4/internal/check/script"
)

// A span is the answers from one index up to another.
type span struct{ from, to int }

// A cut is some answers to leave out: one span, and perhaps a later one.
type cut struct{ first, second span }

func (c cut) apply(answers []string) []string {
	left := slices.Clone(answers)
	left = slices.Delete(left, c.second.from, c.second.to)
	return slices.Delete(left, c.first.from, c.first.to)
}

// cutsIn returns the ways to shorten an input, the boldest first. The last answer always stays.
func cutsIn(effects []script.Effect) []cut {
	cuts := cutsOfVisits(effects)
	games := gamesIn(effects)
	for _, game := range games {
		for _, chunk := range game.chunks() {
			cuts = append(cuts, cut{first: chunk})
		}
	}
	for _, game := range games {
		cuts = append(cuts, cutsOfPairs(game)...)
	}
	return cuts
}

// cutsOfVisits leaves out all from one answer at the menu up to a later one.
func cutsOfVisits(effects []script.Effect) []cut {
	var atMenu []int
	for i, effect := range effects {
		if effect.IsAtMenu() {
			atMenu = append(atMenu, i)
		}
	}
	allButLast := span{from: 0, to: len(atMenu) - 1}
	var cuts []cut
	for _, visits := range allButLast.chunks() {
		cuts = append(cuts, cut{first: span{from: atMenu[visits.from], to: atMenu[visits.to]}})
	}
	return cuts
}

// gamesIn returns the answers within each game, less the very last answer.
func gamesIn(effects []script.Effect) []span {
	var games []span
	for i := range len(effects) - 1 {
		if !effects[i].IsInGame() {
			continue
		}
		if i == 0 || !effects[i-1].IsInGame() {
			games = append(games, span{from: i})
		}
		games[len(games)-1].to = i + 1
	}
	return games
}

// cutsOfPairs leaves out one disc of each side, so that most of the rest keep their colours.
func cutsOfPairs(game span) []cut {
	var cuts []cut
	for i := game.from; i < game.to; i++ {
		for j := i + 1; j < game.to; j += 2 {
			cuts = append(cuts, cut{first: span{from: i, to: i + 1}, second: span{from: j, to: j + 1}})
		}
	}
	return cuts
}

// chunks returns all of a span, then its halves, and so on down to each answer alone.
func (s span) chunks() []span {
	var all []span
	for size := s.to - s.from; size > 0; size /= 2 {
		for from := s.from; from < s.to; from += size {
			all = append(all, span{from: from, to: min(from+size, s.to)})
		}
	}
	return all
}
