package progress

import (
	"slices"

	"connect4/internal/save"
	"connect4/internal/teach/coach"
)

// A mistake's weight says how much it has to teach. Of the mistakes from imported
// games, the heaviest are asked first.
const (
	slipWeight     = 1 // any visible slip, to which the two bonuses may be added
	immediateBonus = 1 // the slip was about the very next four
	decisiveBonus  = 3 // it was the last visible slip of a game that the player did not win
	deepLossWeight = 2 // less than a loss that could be seen coming
)

// collect takes the mistakes to practise from a game. They are the position before
// the last visible slip of each kind, as the earlier ones are mostly the same
// oversight, and the whole game if it was lost in a way too deep to see.
func (ms *Mistakes) collect(record *save.Game, gameNumber int) {
	note := func(moves string, weight int) {
		if record.Level == save.Imported {
			ms.noteImported(moves, gameNumber, weight)
		} else {
			ms.notePlayed(moves, gameNumber)
		}
	}
	moves := record.Match.Game().String()
	for i, slip := range record.Slips {
		if isVisible(slip) && isLastOfItsKind(record.Slips, i) {
			movesBefore := moves[:slip.Disc-1]
			note(movesBefore, weightOf(record, i))
		}
	}
	if isDeepLoss(record) {
		note(moves, deepLossWeight)
	}
}

// isVisible reports whether a person can be expected to see such a slip.
func isVisible(slip save.Slip) bool { return coach.Kind(slip.Kind).Visible() }

// isLastOfItsKind reports whether no slip after the one at an index is of the same kind.
func isLastOfItsKind(slips []save.Slip, index int) bool {
	for _, later := range slips[index+1:] {
		if later.Kind == slips[index].Kind {
			return false
		}
	}
	return true
}

// isDeepLoss reports whether the player lost a game with no visible slip to blame:
// there was no slip at all, or the last one was too deep to see.
func isDeepLoss(record *save.Game) bool {
	playerLost := record.Match.Game().Winner() == record.Match.Computer()
	if !playerLost {
		return false
	}
	slips := record.Slips
	return len(slips) == 0 || !isVisible(slips[len(slips)-1])
}

// weightOf returns the weight of the visible slip at an index of a game's slips.
func weightOf(record *save.Game, index int) int {
	weight := slipWeight
	if coach.Kind(record.Slips[index].Kind).Immediate() {
		weight += immediateBonus
	}
	player := record.Match.Computer().Other()
	playerWon := record.Match.Game().Winner() == player
	isLastVisible := !slices.ContainsFunc(record.Slips[index+1:], isVisible)
	if isLastVisible && !playerWon {
		weight += decisiveBonus
	}
	return weight
}
