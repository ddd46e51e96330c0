package check

import (
	"cmp"
	"fmt"
	"slices"

	"connect4/internal/grid"
)

const missedEnd = "The game is over, but your program does not end it there."

// A step is a stage whose grid is right, and what the program does next.
type step struct {
	*reading
	here, next        *stage  // the same at the end
	earlier, own, got drawing // the one before, this stage's, and the one that follows
	isFirst, hasGrid  bool
	isStuck           bool // it does not get to the next stage, or to a good end
}

// faultAt returns the rule that is broken after a stage, if any.
func (r *reading) faultAt(i int) *fault {
	s := step{reading: r, here: &r.stages[i], next: &r.stages[min(i+1, len(r.stages)-1)], isFirst: i == 0}
	s.earlier, s.own, s.got = r.drawings[max(0, i-1)], r.drawings[i], r.drawings[i+1]
	isLastShown := i == len(r.drawings)-2
	s.hasGrid = s.got.from < s.got.to
	s.isStuck = isLastShown && (s.hasGrid || r.run.Trouble != NoTrouble || s.here != s.next)
	switch {
	case s.isStuck && r.lostOutput() && s.likeliest(anyTopics, wording) == wording:
		return r.difference()
	case s.isStuck && r.lostOutput():
		return &fault{blame: r.about, excuses: anyTopics&^wording | landing, answered: len(r.answers),
			rule: "Your program stops with some of its output unwritten, so the place is not known."}
	case s.next.dialogue == Named && s.next.isDrawn():
		return s.inNamedDraw()
	case !isLastShown && s.here.tests&draws == 0 && s.here.then&scores == 0:
		return nil
	}
	if f := s.inEnding(); f != nil {
		return f
	}
	return s.inNextAnswers()
}

// likeliest returns the topic that the session was made for, if that is among the suspects.
func (s *step) likeliest(suspects, otherwise topics) topics {
	if s.about.count() == 1 && s.about&suspects != 0 {
		return s.about
	}
	return otherwise
}

// faultHere is one in what the program makes of this stage's disc.
func (s *step) faultHere(blame, excuses topics, rule string) *fault {
	return &fault{blame: blame, excuses: excuses, answered: s.here.answered, rule: rule, shown: s.output[s.earlier.to:s.got.to], wentOn: s.hasGrid}
}

// faultNext is one in what it makes of the answers that follow.
func (s *step) faultNext(blame, excuses topics, rule string) *fault {
	f := s.faultHere(blame, excuses|landing.onlyIf(s.isFirst), rule)
	f.answered, f.shown = s.next.answered, s.output[s.own.to:s.got.to]
	if s.here == s.next || blame == scores {
		f.answered = s.here.tested
	}
	return f
}

// inNamedDraw judges the last disc and all that follows, since there need be no last grid.
func (s *step) inNamedDraw() *fault {
	if s.here == s.next {
		return nil
	}
	due := s.match.Want
	if s.match.Answered < len(s.answers) {
		due, _ = faultInDraw(s.output[s.drawings[1].to:s.own.to], s.output[s.own.to:], &s.next.state, true)
	}
	if !isAboutDraw(due) {
		return nil
	}
	s.got.to = len(s.output)
	return s.faultNext(s.likeliest(s.next.refused, draws), draws|s.here.then|falseWins,
		"The game is a draw, so your program must end with "+due+".")
}

// inEnding judges whether the game ends with this stage's disc, and with which result if the grid is full.
func (s *step) inEnding() *fault {
	here, game := s.here, &s.here.game
	if s.isFirst {
		return nil
	}
	var said string // a result comes after its grid in the menu game, and before it in the named one
	if here.dialogue == Menu || !s.hasGrid {
		said = fromTheMenu.ReplaceAllString(s.output[s.own.to:s.got.from], "")
	}
	if game.Discs() > 2 { // or it has the introduction, or the end of another game
		said = s.output[s.earlier.to:s.own.from] + said
	}
	saysWin, saysDraw := namesWinner(said), drawWords.MatchString(said)
	startsAgain := s.isStuck && s.hasGrid && s.got.discs() <= min(2, game.Discs())
	stops := s.isStuck && here.then == 0 && (startsAgain || !s.hasGrid && s.run.Trouble == NoTrouble)
	near, ending := lastNearFours(game), here.tests&^choices
	switch {
	case ending&draws != 0 && (here.isDrawn() && saysWin || !here.isDrawn() && saysDraw):
		return s.faultHere(draws, ending|falseWins, "The grid is full, and your program announces the wrong result.")
	case game.Over() && s.isStuck && (!saysWin && !saysDraw && !startsAgain || here.dialogue == Named && s.hasGrid):
		return s.faultHere(s.likeliest(here.refused.onlyIf(here.isDrawn()), cmp.Or(ending&draws, ending)), ending|here.then, missedEnd)
	case game.Over():
	case saysDraw && !saysWin: // perhaps it counts refused answers as discs
		return s.faultHere(s.likeliest(here.refused, draws), draws, "Your program calls the game a draw while there is still room.")
	case (saysWin || stops) && s.next.game.Over() && s.next.game.Discs() == game.Discs()+1:
		return s.faultNext(landing, falseWins|s.next.tests|here.then, "Your program ends the game without showing the last disc.")
	case stops || saysWin && (near != 0 || here.then == 0):
		return s.faultHere(cmp.Or(near, winning)|falseWins, here.then|winning.onlyIf(here.computer != grid.Nobody),
			"Your program ends the game, though nobody has four in a row.")
	}
	return nil
}

// inNextAnswers judges what leads to the next grid: scores, refusals, and the disc.
func (s *step) inNextAnswers() *fault {
	pending, next := s.here.then, &s.next.game
	if score := s.here.score; pending&scores != 0 {
		s.here.then &^= scores // it is not passed unless it can be read
		for _, counts := range scoreCounts.FindAllStringSubmatch(s.output[s.own.to:s.got.from], -1) {
			if fmt.Sprint(counts[1:]) != fmt.Sprint([]int{score[grid.X], score[grid.O], score[grid.Nobody]}) {
				return s.faultNext(scores, 0, fmt.Sprintf("The score must be %d for X, %d for O, and %d drawn.", score[grid.X], score[grid.O], score[grid.Nobody]))
			}
			s.here.then |= scores
			pending = (pending &^ scores).onlyIf(s.here != s.next)
		}
	}
	if !s.isStuck || s.here == s.next && pending == 0 {
		return nil
	}
	var wrongChoice string
	halfway, limits := next.Until(max(0, next.Discs()-1)), limitsAt(next)
	if s.next.tests&choices != 0 {
		wrongChoice, limits = "The computer must drop in column "+next.LastCell().Column.String()+".", limits|limitsAt(&halfway)
	}
	isShown := func(c grid.Column) bool { return cellsOf(halfway.After(c)) == s.got.cells }
	switch {
	case wrongChoice != "" && slices.ContainsFunc(halfway.OpenColumns(), isShown): // all is right but the computer's disc
		return s.faultNext(choices, threatExcuses(&halfway)|limits&fullColumn, wrongChoice)
	case pending != 0:
		ofTheDisc := limits | s.next.tests | landing | winning.onlyIf(wrongChoice != "")
		return s.faultNext(s.likeliest(pending, cmp.Or(pending&refusing, pending)), pending|ofTheDisc, s.here.rule)
	case next.Over() && wrongChoice == "" && (!s.hasGrid || s.got.discs() > next.Discs()):
		return s.faultNext(cmp.Or(s.next.tests&draws, s.next.tests), limits|landing, missedEnd)
	case limits != 0 && (s.hasGrid || s.run.Trouble == NoTrouble) && s.got.discs() <= next.Discs():
		return s.faultNext(cmp.Or(limits&fullColumn, limits), limits|s.next.tests&choices, "That column has room, so your program must take the disc.")
	case wrongChoice != "":
		return s.faultNext(choices, winning|limits|landing, wrongChoice)
	}
	near := lastNearFours(next).onlyIf(!s.hasGrid) // it may crash as it looks along a line
	return s.faultNext(cmp.Or(near, landing), landing, "Your program does not show the right grid after an ordinary disc.")
}

// limitsAt returns the checks that would refuse the last disc if they were one too tight.
func limitsAt(game *grid.Game) topics {
	if game.Discs() == 0 {
		return 0
	}
	return fullColumn.onlyIf(game.LastCell().Row == grid.Rows-1) | badInput.onlyIf(game.LastCell().Column == grid.Columns-1)
}
