package explain

import (
	"cmp"
	"fmt"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// This file judges the discs of a drill in its chapter's terms.

// DrillApproval shows the rule's disc after a right column, which may be another one.
func (v Voice) DrillApproval(ch *course.Chapter, opening string, m *coach.Move) string {
	c, caption, subject := m.Column, yourDisc, fmt.Sprintf("%s column %v", opening, m.Column)
	if allowed := ch.Columns(&m.Before); !slices.Contains(allowed, c) {
		c, caption, subject = allowed[0], "The rule's disc is in [ ]", fmt.Sprintf("%s is good too. The rule gives column %v, which", subject, allowed[0])
	}
	return v.draw(chapterPicture(ch, caption, m.Before.After(c))) + Paragraph(subject, v.keeps(ch, &m.Before, c))
}

// keeps says how a column keeps the rule of a chapter beyond the basics.
func (v Voice) keeps(ch *course.Chapter, game *grid.Game, c grid.Column) string {
	switch opponent := game.Turn().Other(); {
	case ch == course.StrongCells:
		return fmt.Sprintf("takes a cell that counts %d, and none counts more.", strength(game, c))
	case ch == course.KeepYourThreat:
		return "leaves your threat waiting."
	case ch == course.OddAndEven && ch.Gains(game, c):
		return fmt.Sprintf("makes a threat %s.", goodThreat(game, c))
	case ch == course.OddAndEven:
		return fmt.Sprintf("leaves %v no threat to make that would count.", opponent)
	case ch == course.RunningOut:
		return v.count(game.After(c))
	case ch == course.AnswerOnTop:
		return fmt.Sprintf("pairs the cells off. The upper ones (+) and your threats (*) give you four, and the lower ones (-) give %v none.", opponent)
	case c == grid.Columns/2:
		return "takes the centre."
	}
	return cmp.Or(v.effect(coach.ReasonFor(game, c)), "is the one to remember for this opening") + "."
}

// goodThreat says where a column makes a threat that counts.
func goodThreat(game *grid.Game, c grid.Column) string {
	p := bitboard.Of(game)
	cell := coach.NewGoodThreats(p, p.Landing(c)).Cells()[0]
	return fmt.Sprintf("(*) in column %v on row %d, one of %v's own rows", cell.Column, cell.Row+1, game.Turn())
}

// count counts the safe cells after the player's disc.
func (v Voice) count(game *grid.Game) string {
	p, first := bitboard.Of(game), game.Turn()
	safe := coach.SafeCells(p)
	if safe == p.Empty() {
		return "leaves no threat waiting, so no one runs out of safe cells."
	} else if safe.Count()%2 == 1 {
		first = first.Other()
	}
	text := fmt.Sprintf("leaves %s (+), with %v to play, so %s out first.", lines.Count(safe.Count(), "safe cell"), game.Turn(), v.person(first).does("run"))
	if !slices.ContainsFunc(coach.Threats(game), func(t coach.Threat) bool { return t.Side == first && t.Wait > 0 }) {
		return text
	}
	end := "the grid fills up"
	if winner := coach.Countdown(p).Favorite(game.Turn()); winner != grid.Nobody {
		end = v.person(winner.Other()).does("run") + " out for good"
	}
	return fmt.Sprintf("%s Count on above any threat that is given up, and %s.", text, end)
}

// DrillRefutation is Refutation in a chapter's terms, unless the column fails for a plainer reason.
func (v Voice) DrillRefutation(ch *course.Chapter, m *coach.Move, line *grid.Game) string {
	why, answer := v.breaks(ch, m, line.Move(m.Disc()))
	if why == "" {
		return v.Refutation(m, line)
	}
	pictures := []picture{chapterPicture(ch, yourDisc, m.After())}
	if ch.IsBasic() { // a mark would give the answer away
		pictures[0].threats = nil
	}
	if answer != nil {
		pictures = append(pictures, chapterPicture(ch, fmt.Sprintf("%v's answer", m.Side().Other()), answer))
	}
	return v.refuse(m, "it "+why+" "+cost(m), pictures...)
}

// breaks says how a column breaks a chapter's rule, if it does, with the opponent's answer if that shows it.
func (v Voice) breaks(ch *course.Chapter, m *coach.Move, reply grid.Column) (why string, answer *grid.Game) {
	after, opponent, right := m.After(), m.Side().Other(), ch.Columns(&m.Before)[0]
	switch gained := ch.Gains(&m.Before, m.Column); {
	case m.Kind == coach.MissedWin:
		why = "misses a four that you can make right now."
	case !ch.RulesOut(&m.Before, m.Column):
	case ch == course.TwoAtOnce && m.Kind == coach.MissedTrap:
		why = "misses a disc that makes two threats at once."
	case ch == course.StrongCells:
		why = fmt.Sprintf("takes a cell that counts %d, and the strongest counts %d.", strength(&m.Before, m.Column), strength(&m.Before, right))
	case ch == course.Opening && right == grid.Columns/2:
		why = fmt.Sprintf("leaves the centre to %v.", opponent)
	case ch == course.Opening:
		why = "is not the column for this opening, which is one of the exceptions."
	case ch == course.KeepYourThreat:
		return fmt.Sprintf("lies right under your threat (*). %v blocks on top of it, and the threat is gone.", opponent), after.After(m.Column)
	case ch == course.OddAndEven && ch.Gains(after, reply):
		return fmt.Sprintf("lets %v answer %v, with a threat %s.", opponent, reply, goodThreat(after, reply)), after.After(reply)
	case ch == course.OddAndEven && !gained && ch.Gains(&m.Before, right):
		why = "makes no threat that counts on one of your own rows, and another column does."
	case ch == course.RunningOut && !gained:
		why = v.count(after)
	case ch == course.RunningOut && ch.Gains(after, reply):
		return fmt.Sprintf("wins the count for now, but %v answers %v and turns it: then you run out of safe cells (+).", opponent, reply), after.After(reply)
	case ch == course.AnswerOnTop:
		why = failedPairs(after)
	}
	return why, nil
}

// failedPairs says why answering on top does not win after the player's disc.
func failedPairs(game *grid.Game) string {
	p := bitboard.Of(game)
	switch lower, _, single := coach.Pairs(p); {
	case single != 0:
		return fmt.Sprintf("leaves %s (.) without a pair.", lines.Count(single.Count(), "top cell"))
	case (p.Own | lower).HasFour():
		return fmt.Sprintf("pairs the cells off, but the lower ones (-) give %v four.", game.Turn())
	}
	return "pairs the cells off, but the upper ones (+) give you no four."
}

// cost says what a wrong column leads to.
func cost(m *coach.Move) string {
	switch {
	case m.Played > 0:
		return "You would still win, but later"
	case m.Played == 0:
		return "Against perfect play it turns your win into a draw"
	case m.Best < 0:
		return "Against perfect play it loses sooner than need be"
	}
	return "Against perfect play it loses"
}

func strength(game *grid.Game, c grid.Column) int {
	p := bitboard.Of(game)
	return coach.Strength(p, p.Landing(c))
}
