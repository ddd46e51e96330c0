package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

var goals = map[plan.Goal]string{plan.Win: "wins", plan.Draw: "holds the draw"}

// Plan states a plan and shows why it works. For nil, it says that there is none.
func (v Voice) Plan(p *plan.Plan) string {
	if p == nil {
		return Paragraph("There is no simple plan here, of the kind that fits in a sentence and works against every defence.")
	}
	claim := sentence("%s a plan that %s, whatever %s.", v.person(p.Side).does("have"), goals[p.Goal], v.person(p.Side.Other()).does("play"))
	return v.tell(claim+" "+v.planRule(p), v.showPlan(p))
}

// PlanOfGame is Plan for one that starts somewhere in a game.
func (v Voice) PlanOfGame(p *plan.Plan) string {
	if p == nil {
		return Paragraph("This game had no simple plan to show. On the analysis board, plan looks in any position.")
	}
	return fmt.Sprintf("After %s of the game:\n", lines.Count(p.Game.Discs(), "disc")) + v.Plan(p)
}

// planRule says what a plan's player does: as an order to "you", and as a habit of X or O.
func (v Voice) planRule(p *plan.Plan) string {
	me, them, opening := v.person(p.Side), v.person(p.Side.Other()), p.Opening()
	subject := either(me.isYou, "", me.String()+" ")
	var first []string
	for disc := p.Game.Discs(); disc < opening.Discs(); disc++ {
		if grid.TurnAfter(disc) == p.Side {
			first = append(first, opening.Move(disc).String())
		}
	}
	rest := fmt.Sprintf("%s%s. (Before all that, %[1]s%[3]s four or a trap, %s a four, and %s playing right under either side's threat.)",
		subject, habit(p, opening.OpenColumns(), me), me.verb("make"), me.verb("block"), me.verb("avoid"))
	switch {
	case opening.Winner() == p.Side: // where its four falls may depend on the last reply
		first, rest = first[:len(first)-1], subject+me.verb("make")+" four."
	case opening.Over():
		rest = "the grid fills up."
	case opening == p.Game && opening.Turn() == p.Side: // there is no disc to answer yet
		if columns, _ := p.Next(&opening); len(columns) < len(opening.OpenColumns()) {
			first = []string{lines.Or(columns)}
		}
	}
	if len(first) > 0 {
		rest = fmt.Sprintf("%s%s %s. Then %s", subject, me.verb("play"), strings.Join(first, ", then "), rest)
	}
	if p.Game.Turn() != p.Side && (len(first) > 0 || opening.Over()) {
		return fmt.Sprintf("Once %s played, %s", them.does("have"), rest)
	}
	return sentence("%s", rest)
}

// habit puts the words of the open columns into a clause.
func habit(p *plan.Plan, open []grid.Column, me person) string {
	said := map[plan.Word][]grid.Column{}
	for _, c := range open {
		said[p.Columns[c]] = append(said[p.Columns[c]], c)
	}
	// A move that answers nothing prefers the words in this order. The last goes without saying.
	var places []string
	for _, word := range []plan.Word{plan.Spare, plan.Answer} {
		switch open = slices.DeleteFunc(open, func(c grid.Column) bool { return p.Columns[c] == word }); {
		case said[word] == nil || len(open) == 0:
		case len(open) < len(said[word])-1:
			places = append(places, "anywhere but "+lines.Or(open))
		default:
			places = append(places, lines.Or(said[word]))
		}
	}
	free := me.verb("play") + " " + cmp.Or(strings.Join(places, ", or else "), "anywhere")
	answer := me.verb("answer") + " every disc in the same column"
	switch answered := len(said[plan.Answer]); {
	case answered == 0 && said[plan.Spare] != nil && said[plan.Avoid] != nil:
		return free + " whenever possible"
	case answered == 0:
		return free
	case answered < len(said[plan.Spare])+len(said[plan.Avoid]):
		return fmt.Sprintf("%s any disc in %s by playing on top, and otherwise %s", me.verb("answer"), lines.Or(said[plan.Answer]), free)
	case said[plan.Avoid] != nil:
		return fmt.Sprintf("%s, except in %s, and otherwise %s", answer, lines.Or(said[plan.Avoid]), free)
	}
	// A spare column may always be answered too, so that is no exception.
	return fmt.Sprintf("%s or, if that is full or unsafe, %s", answer, free)
}

// showPlan shows why a plan works.
func (v Voice) showPlan(p *plan.Plan) showing {
	me, them, r := v.person(p.Side), v.person(p.Side.Other()), p.Reason()
	if r.Opening.Over() || p.Goal == plan.Win && (r.Hold == plan.Loose || isSoon(&r)) {
		return v.showLongest(p, &r)
	}
	pic := handedPicture(p, &r)
	count := func(symbol string) int { return strings.Count(strings.Join(v.rows(pic), ""), symbol) }
	var handed, why string
	switch {
	case count("-") > 0:
		handed = fmt.Sprintf("The plan gives %v the - cells, and %v the cells on top of them%s.", them, me, either(count("+") > 0, " (+)", ""))
	case count("+") > 0:
		handed = fmt.Sprintf("The plan gives %v the + cells.", me)
	}
	four := me.possessive() + " four (small letters)"
	switch {
	case p.Goal == plan.Draw && r.Hold == plan.Loose:
		why = sentence("%s room for a four%s, but the plan always stops it in time.", them.does("have"), either(handed != "", " without them", ""))
	case p.Goal == plan.Draw && handed == "":
		why = sentence("%s no room left for a four.", them.does("have"))
	case p.Goal == plan.Draw:
		why = sentence("every four that %v could still make needs one of them, so %[1]v cannot win.", them)
	case count("*") == 1:
		why = fmt.Sprintf("The * cell completes %s, so %v cannot play right under it.", four, them)
	case r.Hold == plan.Firm:
		why = sentence("%v never %s a * cell, and together they complete %s.", them, them.verb("get"), four)
	default:
		why = fmt.Sprintf("The * cells complete %s. Taking one only makes %v lose sooner, to another four.", four, them)
	}
	if end := coach.FinalBind(&r.Longest); end.Squeezes() {
		why += fmt.Sprintf(" At best %s, but %s out of safe columns first.", them.does("delay"), them.verb("run"))
	} else if end != nil {
		why += fmt.Sprintf(" At best %s until that four is part of a trap.", them.does("last"))
	}
	return showing{[]picture{pic}, Paragraph(handed, why)}
}

// isSoon reports whether a plan wins within a person's sight.
func isSoon(r *plan.Reason) bool {
	return r.Longest.Discs()-r.Opening.Discs() <= 2*coach.Horizon
}

// handedPicture marks the four of a win, and the pairs of cells that lead to it; or for a draw the player's cells.
func handedPicture(p *plan.Plan, r *plan.Reason) picture {
	begun := r.Opening != p.Game
	pic := picture{either(begun, "Once the plan has begun", "Why it works"), &r.Opening, begun, nil, grid.Marks{Line: r.Longest.WinningLine()}}
	four, upper := bitboard.Set(pic.marks.Line), r.Own
	if p.Goal == plan.Win {
		upper &= (r.Theirs &^ four).Above()
		pic.mark('-', upper>>bitboard.Upward)
	}
	pic.mark('+', upper)
	pic.mark('*', four&bitboard.Of(&r.Opening).Empty())
	return pic
}

// showLongest shows how a plan ends, where that is soon or no single four explains it.
func (v Voice) showLongest(p *plan.Plan, r *plan.Reason) showing {
	if r.Longest.Winner() == grid.Nobody || p.Game.Discs() == r.Longest.Discs()-1 {
		return showing{pictures: []picture{{caption: "How it ends", game: &r.Longest, bracket: true}}}
	}
	b := coach.FinalBind(&r.Longest)
	moves := strings.Split(b.Game.String()[p.Game.Discs():], "")
	way := fmt.Sprintf("Which four wins depends on the defence. The longest leads to the grid with the *, %s later.", lines.Count(len(moves), "disc"))
	switch {
	case len(moves) == 0:
		way = ""
	case isSoon(r):
		way = fmt.Sprintf("No defence lasts longer than this one, with the next discs in %s.", lines.And(moves))
	}
	return showing{[]picture{v.bindPicture(b)}, Paragraph(way, v.bind("There", b))}
}
