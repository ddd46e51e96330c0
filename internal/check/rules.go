package check

import (
	"cmp"
	"fmt"
	"slices"

	"connect4/internal/check/program"
	"connect4/internal/grid"
)

const missedEnd = "The game is over, but your program does not end it there."

// likeliest makes a fault of the first charge that fits, if any.
func (s *step) likeliest(excuses topics, charges ...charge) *fault {
	i := slices.IndexFunc(charges, func(c charge) bool { return c.blame != 0 })
	if i < 0 {
		return nil
	}
	c, refused := charges[i], s.here.refused
	excuses |= c.blame&^falseWins | refused.onlyIf(c.blame != scores) // an answer that is not refused may by chance give the next grids
	// Of several topics it is the session's own. A false draw may come of counting refused answers as discs.
	if s.about.count() == 1 && s.about&(c.blame|refused.onlyIf(c.blame == draws)) != 0 {
		c.blame = s.about | c.blame&falseWins
	}
	return &fault{c, excuses, s.output[s.earlier.to:s.got.to], s.hasGrid()}
}

// brokenRule returns the fault that shows between this grid and the next, if any.
func (s *step) brokenRule() *fault {
	switch {
	case s.isStuck && s.run.LostOutput() && (s.about == wording || s.about.count() != 1):
		return s.difference()
	case s.isStuck && s.run.LostOutput():
		return s.likeliest(anyTopics&^wording|landing,
			charge{s.about, len(s.answers), "Your program stops with some of its output unwritten, so the place is not known."})
	case s.dialogue == Named && s.next.isDrawn():
		return s.inNamedDraw()
	case s.dialogue == Named && s.here.isDrawn():
		return nil
	}
	return cmp.Or(s.inEnding(), s.inScore(), s.inNextGrid())
}

// inNamedDraw judges the last disc and all that follows, since there need be no last grid.
func (s *step) inNamedDraw() *fault {
	due := s.match.Want
	if s.match.Answered < len(s.answers) {
		due, _ = faultInDraw(s.output[findDrawings(s.output)[1].to:s.own.to], s.output[s.own.to:], &s.next.state, true)
	}
	s.got.to = len(s.output)
	return s.likeliest(s.here.then|falseWins,
		charge{draws.onlyIf(isAboutDraw(due)), s.next.answered, "The game is a draw, so your program must end with " + due + "."})
}

// inEnding judges whether the game ends with this stage's disc, and with which result if the grid is full.
func (s *step) inEnding() *fault {
	here, game := s.here, &s.here.game
	if game.Discs() == 0 || !s.isStuck && here.ending&draws == 0 && s.scores == nil {
		return nil
	}
	var said string // a result comes after its grid in the menu game, and before it in the named one
	if s.dialogue == Menu || !s.hasGrid() {
		said = fromTheMenu().ReplaceAllString(s.output[s.own.to:s.got.from], "")
	}
	if game.Discs() > 2 { // or it has the introduction, or the end of another game
		said = s.output[s.earlier.to:s.own.from] + said
	}
	saysWin, saysDraw := namesWinner(said), drawWords().MatchString(said)
	startsAgain := s.isStuck && s.hasGrid() && s.got.discs() <= min(2, game.Discs())
	if game.Over() {
		isWrongResult := here.ending&draws != 0 && (here.isDrawn() && saysWin || !here.isDrawn() && saysDraw)
		playsOn := s.isStuck && (!saysWin && !saysDraw && !startsAgain || s.dialogue == Named && s.hasGrid())
		return s.likeliest(here.ending|here.then.onlyIf(playsOn)|falseWins.onlyIf(isWrongResult),
			charge{draws.onlyIf(isWrongResult), here.answered, "The grid is full, and your program announces the wrong result."},
			charge{here.ending.onlyIf(playsOn), here.answered, missedEnd})
	}
	seesWin := saysWin || here.then == 0 && (startsAgain || !s.hasGrid() && s.run.Trouble == program.NoTrouble)
	endsNext := s.next.game.Over()
	return s.likeliest(here.then|winning.onlyIf(here.computer != grid.Nobody)|(s.next.ending|falseWins|landing).onlyIf(endsNext),
		charge{draws.onlyIf(saysDraw && !saysWin), here.answered, "Your program calls the game a draw while there is still room."},
		charge{landing.onlyIf(endsNext && seesWin), s.next.answered, "Your program ends the game without showing the last disc."},
		charge{(cmp.Or(lastNearFours(game), winning) | falseWins).onlyIf(seesWin), here.answered, "Your program ends the game, though nobody has four in a row."})
}

func (s *step) inScore() *fault {
	x, o, drawn := s.here.score[grid.X], s.here.score[grid.O], s.here.score[grid.Nobody]
	for _, counts := range s.scores {
		if fmt.Sprint(counts[1:]) != fmt.Sprint([]int{x, o, drawn}) {
			return s.likeliest(0, charge{scores, s.here.tested, fmt.Sprintf("The score must be %d for X, %d for O, and %d drawn.", x, o, drawn)})
		}
	}
	return nil
}

// inNextGrid judges what leads to the next grid: refusals, and the disc.
func (s *step) inNextGrid() *fault {
	here, game, at := s.here, &s.next.game, s.next.answered
	if !s.isStuck {
		return nil
	} else if game.Discs() == 0 { // the end, which it has all but reached if it shows the score
		return s.likeliest(landing, charge{here.then.onlyIf(s.scores == nil), at, here.rule})
	}
	byComputer, halfway := s.next.choice != 0, game.Until(game.Discs()-1)
	limits := limitsAt(game) | limitsAt(&halfway).onlyIf(byComputer)
	wrongChoice := charge{s.next.choice, at, "The computer must drop in column " + game.LastCell().Column.String() + "."}
	isShown := func(c grid.Column) bool { return cellsOf(halfway.After(c)) == s.got.cells }
	if byComputer && slices.ContainsFunc(halfway.OpenColumns(), isShown) { // all is right but the computer's disc
		return s.likeliest(threatExcuses(&halfway)|limits&fullColumn, wrongChoice)
	}
	hasMore, dies := s.got.discs() > game.Discs(), !s.hasGrid() && s.run.Trouble != program.NoTrouble
	near := lastNearFours(game).onlyIf(dies) // it may crash as it looks along a line
	return s.likeliest(landing|limits|here.then|s.next.ending|s.next.choice|near|winning.onlyIf(byComputer),
		charge{here.then &^ scores.onlyIf(s.scores != nil), at, here.rule},
		charge{s.next.ending.onlyIf(!byComputer && (hasMore || !s.hasGrid())), at, missedEnd},
		charge{cmp.Or(limits&fullColumn, limits).onlyIf(!hasMore && !dies), at, "That column has room, so your program must take the disc."},
		wrongChoice,
		charge{cmp.Or(near, landing), at, "Your program does not show the right grid after an ordinary disc."})
}

// limitsAt returns the checks that would refuse the last disc if they were one too tight.
func limitsAt(game *grid.Game) topics {
	if game.Discs() == 0 {
		return 0
	}
	return fullColumn.onlyIf(game.LastCell().Row == grid.Rows-1) | badInput.onlyIf(game.LastCell().Column == grid.Columns-1)
}
