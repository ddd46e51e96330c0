package tutor

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/progress"
)

// mistakes sets the player's past mistakes as exercises, for as long as one is due.
// Each attempt goes into the journal, which gives that mistake a new time in the schedule.
func (l *learner) mistakes(string) error {
	schedule := &l.progress.Mistakes
	for {
		mistake := schedule.Next()
		if mistake == nil {
			l.say("You have no mistakes to work on. Slips in your games and spars come back here.")
			return nil
		}
		if wait := schedule.Wait(mistake); wait > 0 {
			l.say("No mistake is due now. The next comes back after %s.", waitingTime(wait))
			return nil
		}

		start, end, err := l.poseMistake(mistake)
		if err != nil {
			return err
		}
		if mistake.Retired() {
			l.say("You have learnt this one, and it will not come back.")
		} else {
			l.say("This one comes back after %s.", waitingTime(schedule.Wait(mistake)))
		}
		if err := l.askWhatNext(start, end); err != nil {
			return err
		}
	}
}

// poseMistake asks for a better column or, after a deep loss, gives the player
// the winner's seat. It returns the positions at which the exercise starts and ends.
func (l *learner) poseMistake(mistake *progress.Mistake) (start, end *grid.Game, err error) {
	match, source := l.originOf(mistake)
	whole := *match.Game()
	if mistake.Mirrored() {
		whole = whole.Mirror()
		source += ", with left and right swapped"
	}
	game := whole.Until(len(mistake.Moves))
	try := &attempt{
		partsLeft: 1,
		record:    func(right bool) { l.note(save.Exercise{Moves: mistake.Moves, Right: right}) },
	}

	isDeepLoss := game.Over() // such a mistake is a whole game, and any other is the position before a slip
	if isDeepLoss {
		winners := l.winnersPlan(&game, match.SetUp()) // there is always one, if only to make the last four
		l.say("%s, which you lost to a plan. Take the winner's seat.", source)
		end, err = l.takeSeat(winners, l.freshSeed(), try)
		return &winners.Game, end, err
	}
	l.say("%s. You are %v, and went wrong here. Find a good column.", source, game.Turn())
	slip := l.judgeColumn(&game, whole.Move(game.Discs()))
	exercise := l.retryOf(slip)
	exercise.mustBeNoSlip = mistake.IsFromSpar()
	end, err = l.solve(exercise, &game, try)
	return &game, end, err
}

// originOf returns the match in which a mistake was made, and names it.
func (l *learner) originOf(mistake *progress.Mistake) (match sitting.Match, source string) {
	if mistake.IsFromSpar() {
		return sitting.NewMatch(grid.Nobody, *mistake.TakenBack, 0), "From a spar"
	}
	return l.progress.Games[mistake.Game-1].Match, fmt.Sprint("From game ", mistake.Game)
}

// waitingTime words a wait, which is counted in games and puzzles.
func waitingTime(count int) string {
	if count == 1 {
		return "one more game or puzzle"
	}
	return lines.Count(count, "more game") + " or puzzles"
}
