package tutor

import (
	"fmt"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/progress"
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
		start, end, err := l.poseMistake(mistake)
		if err != nil {
			return err
		}
		if mistake.Retired() {
			l.say("You have learnt this one, and it will not come back.")
		} else {
			l.say("This one comes back after %s.", gap(schedule.Wait(mistake)))
		}
		if err := l.afterExercise(start, end); err != nil {
			return err
		}
	}
}

// poseMistake asks for a better column or, after a deep loss, gives the player the winner's seat.
func (l *learner) poseMistake(mistake *progress.Mistake) (start, end *grid.Game, err error) {
	match := &l.progress.Games[mistake.Game-1].Match
	game, from := match.Game().Until(len(mistake.Moves)), fmt.Sprint("From game ", mistake.Game)
	if mistake.Mirrored() {
		game, from = game.Mirror(), from+", with left and right swapped"
	}
	score := func(right bool) { l.note(save.Exercise{Moves: mistake.Moves, Right: right}) }
	if !game.Over() {
		l.say("%s. You are %v, and went wrong here. Find a good column.", from, game.Turn())
		end, err = l.solve(l.newExercise(func(m *coach.Move) bool { return !m.Kind.Visible() }, score), &game)
		return &game, end, err
	}
	p := l.winnersPlan(&game, match.SetUp()) // there is always one, if only to make the last four
	l.say("%s, which you lost to a plan. Take the winner's seat.", from)
	end, err = l.takeSeat(p, l.chance(), score)
	return &p.Game, end, err
}

func gap(count int) string {
	if count == 1 {
		return "one more game or puzzle"
	}
	return lines.Count(count, "more game") + " or puzzles"
}
