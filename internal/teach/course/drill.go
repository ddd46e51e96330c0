package course

import (
	"math/rand/v2"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// A Drill is a position in which all that a chapter's rule allows is right, and
// a player who did not know the rule went wrong.
type Drill struct {
	*Chapter
	Questions []grid.Game // one, or for the opening three that follow each other
	Plan      *plan.Plan  // to play out after the rule's column, in the last two chapters
}

// Drill finds the chapter's drill for a seed and a number. Where a rule has two
// halves, even numbers are about gaining and odd ones about guarding.
func (ch *Chapter) Drill(s *solver.Solver, seed uint64, number int) Drill {
	random := rand.New(rand.NewPCG(seed, uint64(number)<<8|uint64(ch.Number())))
	if ch == Opening {
		return Drill{Chapter: ch, Questions: openingQuestions(random, number%2)}
	}
	for {
		// Both players know only the basics that come before the chapter.
		for game := (grid.Game{}); !game.Over() && game.Discs() <= ch.to; {
			natural := byLiking(random, follow(ch.basicsBefore(), &game, game.OpenColumns()))
			if d, found := ch.drillAt(s, &game, natural, number); found {
				return d
			}
			game.MustPlay(natural)
		}
	}
}

// openingQuestions returns the positions before a side's first three discs, against replies of chance.
func openingQuestions(random *rand.Rand, first int) (questions []grid.Game) {
	var game grid.Game
	for game.Discs() < openingDiscs {
		columns := follow(Chapters[:basics], &game, game.OpenColumns())
		if game.Discs()%2 == first {
			questions, columns = append(questions, game), Opening.Columns(&game)
		}
		game.MustPlay(columns[random.IntN(len(columns))])
	}
	return questions
}

// mostThreats keeps a drill to one idea, and its pictures easy to read.
const mostThreats = 2

func (ch *Chapter) drillAt(s *solver.Solver, game *grid.Game, natural grid.Column, number int) (d Drill, found bool) {
	if game.Discs() < ch.from {
		return d, false
	}
	d = Drill{Chapter: ch, Questions: []grid.Game{*game}}
	allowed := ch.Columns(game)
	guessable := 2*len(allowed) > len(game.OpenColumns())+1 || number%3 != 0 && slices.Contains(allowed, centre)
	if guessable || slices.Contains(allowed, natural) || ch.hasHalves && ch.Gains(game, allowed[0]) != (number%2 == 0) {
		return d, false
	}
	after := game.After(allowed[0])
	urgent := !ch.IsBasic() && len(TwoAtOnce.Columns(game)) < len(CellAbove.Columns(game))
	if urgent || max(len(coach.Threats(game)), len(coach.Threats(after))) > mostThreats {
		return d, false
	}
	if word, playsOut := planWords[ch]; playsOut {
		if len(allowed) > 1 || !ch.Gains(game, allowed[0]) || after.CanWin(game.Turn()) || coach.SafeCells(bitboard.Of(after)) == 0 {
			return d, false
		}
		if d.Plan = plan.Plain(after, word); d.Plan == nil {
			return d, false
		}
	}
	right := coach.CarefulColumns(s, game)
	if soon := solver.WinIn(coach.Horizon, game.Discs()); !ch.IsBasic() {
		if s.ScoreWithin(game, soon-1, soon) == soon { // that is for the basics
			return d, false
		}
		right = s.ColumnsReaching(game, solver.Score(max(s.Outcome(game), solver.Draw)))
	} else if !s.Achieves(game, allowed[0], solver.LossIn(coach.Horizon, game.Discs())+1) {
		return d, false
	}
	return d, !slices.Contains(right, natural) && within(allowed, right)
}

var planWords = map[*Chapter]plan.Word{RunningOut: plan.Spare, AnswerOnTop: plan.Answer}

func within(columns, others []grid.Column) bool {
	return !slices.ContainsFunc(columns, func(c grid.Column) bool { return !slices.Contains(others, c) })
}

// Gains reports whether a column with room does what the rule aims at, rather than only stopping the opponent.
func (ch *Chapter) Gains(game *grid.Game, c grid.Column) bool {
	p := bitboard.Of(game)
	return ch.rate(p, p.Landing(c)) >= gains
}

// Accepts reports whether a disc in one of the chapter's drills is as good as
// the rule's: in the basics no visible slip, and later no worse an end.
func (ch *Chapter) Accepts(m *coach.Move) bool {
	if ch.IsBasic() {
		return !m.Kind.Visible()
	}
	return m.Played >= min(m.Best, 1) || slices.Contains(ch.Columns(&m.Before), m.Column)
}

// Punishment returns perfect play from after a wrong disc, except that the
// opponent starts with the chapter's own idea if that does as well in the end.
func (ch *Chapter) Punishment(s *solver.Solver, m *coach.Move) *grid.Game {
	after := m.After()
	for _, c := range after.OpenColumns() {
		if (ch == OddAndEven || ch == RunningOut) && ch.RulesOut(&m.Before, m.Column) && ch.Gains(after, c) && s.Achieves(after, c, min(-m.Played, 1)) {
			return coach.BestLine(s, after.After(c))
		}
	}
	return coach.BestLine(s, after)
}
