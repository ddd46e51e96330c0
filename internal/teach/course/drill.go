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

// A drillShape says what a chapter's drills look like.
type drillShape struct {
	task string // what the player is asked to do

	// A drill is one position, with from minDiscs to maxDiscs discs. If fromTheStart
	// is set, it is instead a game that is played up to maxDiscs.
	minDiscs, maxDiscs int
	fromTheStart       bool

	// hasHalves is for a rule to do something and to keep the opponent from doing
	// it. Drills with even numbers are then about gaining, and odd ones about guarding.
	hasHalves bool

	// planWord, if there is one, has the player go on from the rule's column to
	// the win, by the plan that says this word of every column.
	planWord plan.Word
}

// A Drill is a position in which all that a chapter's rule allows is right, and
// a player who did not know the rule went wrong.
type Drill struct {
	*Chapter
	Start grid.Game
	Plan  *plan.Plan // to play out after the rule's column, or nil
	seed  uint64     // varies the opponent's replies
}

// Task says what the chapter's drills ask.
func (ch *Chapter) Task() string { return ch.drills.task }

// Drill finds the chapter's drill for a seed and a number, which counts from 0.
func (ch *Chapter) Drill(s *solver.Solver, seed uint64, number int) Drill {
	stream := uint64(number)<<8 | uint64(ch.Number()) // so that no two drills share their chance
	random := rand.New(rand.NewPCG(seed, stream))
	if ch.drills.fromTheStart {
		drill := Drill{Chapter: ch, seed: random.Uint64()}
		if player := grid.TurnAfter(number); player == grid.O { // X and O by turns
			drill.Start.MustPlay(drill.opponentsColumn(s, &drill.Start))
		}
		return drill
	}
	for {
		if drill, found := ch.drillFromAGame(s, random, number); found {
			return drill
		}
	}
}

// Reply returns the opponent's answer to the right column that a game ends with, or false if that ends the drill.
func (d *Drill) Reply(s *solver.Solver, game *grid.Game) (column grid.Column, goesOn bool) {
	playerHasAnotherTurn := d.drills.fromTheStart && game.Discs()+1 < d.drills.maxDiscs
	if !playerHasAnotherTurn {
		return 0, false
	}
	return d.opponentsColumn(s, game), true
}

// opponentsColumn picks by lot a column that the basics allow. It prefers one
// after which the chapter's rule is right, so that a drill sets no exception.
func (d *Drill) opponentsColumn(s *solver.Solver, game *grid.Game) grid.Column {
	columns := d.basicColumns(game)
	random := rand.New(rand.NewPCG(d.seed, solver.Key(game)))
	random.Shuffle(len(columns), func(i, j int) { columns[i], columns[j] = columns[j], columns[i] })
	for _, c := range columns {
		if d.ruleKeepsOutcome(s, game.After(c)) {
			return c
		}
	}
	return columns[0]
}

// ruleKeepsOutcome reports whether no column that the rule allows lets a win or a draw go.
func (ch *Chapter) ruleKeepsOutcome(s *solver.Solver, game *grid.Game) bool {
	outcome := s.Outcome(game)
	letsItGo := func(c grid.Column) bool { return -s.Outcome(game.After(c)) != outcome }
	return !slices.ContainsFunc(ch.Columns(game), letsItGo)
}

// PlanAfter returns the plan to play out after the right column that a game ends with, or nil.
func (d *Drill) PlanAfter(s *solver.Solver, game *grid.Game) *plan.Plan {
	if d.Plan == nil || d.Plan.Game == *game {
		return d.Plan
	}
	return plan.Simplest(s, game, d.Plan.Side, plan.Win) // for another column than the rule's
}

// drillFromAGame has two players who know only the basics before the chapter play
// a game, and returns its first position that makes a good drill, if there is one.
func (ch *Chapter) drillFromAGame(s *solver.Solver, random *rand.Rand, number int) (Drill, bool) {
	var game grid.Game
	for !game.Over() && game.Discs() <= ch.drills.maxDiscs {
		natural := byLiking(random, ch.basicColumns(&game))
		if game.Discs() >= ch.drills.minDiscs {
			if drill, found := ch.drillAt(s, &game, natural, number); found {
				return drill, true
			}
		}
		game.MustPlay(natural)
	}
	return Drill{}, false
}

// drillAt returns a position as a drill, if it makes a good one. The natural column
// is the one that a player chose without the rule. The cheapest tests come first.
func (ch *Chapter) drillAt(s *solver.Solver, game *grid.Game, natural grid.Column, number int) (Drill, bool) {
	allowed := ch.Columns(game)
	if slices.Contains(allowed, natural) || isGuessable(game, allowed, number) {
		return Drill{}, false
	}
	key := allowed[0]
	wantsGain := number%2 == 0
	if ch.drills.hasHalves && ch.Gains(game, key) != wantsGain {
		return Drill{}, false
	}
	if ch.hasDistractions(game, key) {
		return Drill{}, false
	}
	drill := Drill{Chapter: ch, Start: *game}
	if ch.drills.planWord != "" {
		drill.Plan = ch.planAfter(game, allowed)
		if drill.Plan == nil {
			return Drill{}, false
		}
	}
	if !ch.suitsTheLevel(s, game, key) {
		return Drill{}, false
	}
	right := ch.rightColumns(s, game)
	if slices.Contains(right, natural) || !allAmong(allowed, right) {
		return Drill{}, false
	}
	return drill, true
}

// isGuessable reports whether a player could hit on an allowed column without the rule:
// because most columns are allowed, or because the centre is, which is everyone's
// first guess. Every third drill may have the centre, or never playing it would pay.
func isGuessable(game *grid.Game, allowed []grid.Column, number int) bool {
	half := (len(game.OpenColumns()) + 1) / 2
	if len(allowed) > half {
		return true
	}
	mayBeTheCentre := number%3 == 0
	return slices.Contains(allowed, grid.Middle) && !mayBeTheCentre
}

// hasDistractions reports whether a position holds more than the chapter's one idea:
// many threats, before or after the key column, or a trap that must be seen to first.
func (ch *Chapter) hasDistractions(game *grid.Game, key grid.Column) bool {
	const mostThreats = 2 // this also keeps the pictures easy to read
	trapIsNear := len(TwoAtOnce.Columns(game)) < len(CellAbove.Columns(game))
	if trapIsNear && !ch.IsBasic() {
		return true
	}
	return len(coach.Threats(game)) > mostThreats || len(coach.Threats(game.After(key))) > mostThreats
}

// planAfter returns the plan with which the player wins after the rule's column. It
// is nil unless the rule allows just one column, and that leaves a plan worth playing out.
func (ch *Chapter) planAfter(game *grid.Game, allowed []grid.Column) *plan.Plan {
	if len(allowed) > 1 || !ch.Gains(game, allowed[0]) {
		return nil
	}
	after := game.After(allowed[0])
	threatensFour := after.CanWin(game.Turn())
	endsAtOnce := coach.SafeCells(bitboard.Of(after)) == 0
	if threatensFour || endsAtOnce {
		return nil
	}
	return plan.Plain(after, ch.drills.planWord)
}

// suitsTheLevel reports whether the end of the game is as far off as the chapter needs.
// In the basics the key column must not lose soon all the same. The later chapters
// leave a win that can be seen to the basics.
func (ch *Chapter) suitsTheLevel(s *solver.Solver, game *grid.Game, key grid.Column) bool {
	if ch.IsBasic() {
		losingSoon := solver.LossIn(coach.Horizon, game.Discs())
		return s.Achieves(game, key, losingSoon+1)
	}
	return !coach.WinsSoon(s, game)
}

// rightColumns returns the columns that the solver finds good enough: in the basics those that
// are no visible slip, and later those that keep a win or a draw. A lost game has none of those.
func (ch *Chapter) rightColumns(s *solver.Solver, game *grid.Game) []grid.Column {
	if ch.IsBasic() {
		return coach.CarefulColumns(s, game)
	}
	goal := max(s.Outcome(game), solver.Draw)
	return s.ColumnsReaching(game, solver.Score(goal))
}
