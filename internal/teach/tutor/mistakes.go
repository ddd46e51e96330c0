package tutor

import (
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/save"
)

// mistakes asks those that are due, one after another.
func (l *learner) mistakes(string) error {
	for schedule := &l.progress.Mistakes; ; {
		mistake := schedule.Next()
		switch {
		case mistake == nil:
			l.say("You have no mistakes to work on. Slips in your games come back here.")
			return nil
		case schedule.Wait(mistake) > 0:
			l.say("No mistake is due now. The next comes back after %s.", gap(schedule.Wait(mistake)))
			return nil
		}
		game, err := grid.ParseGame(mistake.Moves)
		if err != nil {
			return err
		}
		mirrored := ""
		if mistake.Mirrored() {
			game, mirrored = game.Mirror(), ", with left and right swapped"
		}
		l.say("From game %d%s. You are %v, and went wrong here. Find a good column.", mistake.Game, mirrored, game.Turn())
		e := l.newExercise(curesTheVisible, func(right bool) error { return l.note(save.Exercise{Moves: mistake.Moves, Right: right}) })
		end, err := l.solve(e, &game)
		if err != nil {
			return err
		}
		if mistake.Retired() {
			l.say("You have learnt this one, and it will not come back.")
		} else {
			l.say("This one comes back after %s.", gap(schedule.Wait(mistake)))
		}
		if more, err := l.afterExercise(&game, end); !more {
			return err
		}
	}
}

func gap(count int) string {
	if count == 1 {
		return "one more game or puzzle"
	}
	return lines.Count(count, "more game") + " or puzzles"
}
