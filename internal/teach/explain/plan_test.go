package explain

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

func TestPlansInWords(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, wants := range map[string][]string{
		"444541155":         {"Play 5. Then answer every disc in the same column", "X * * o o + +", "X never gets a * cell", "runs out of safe columns first"},
		"43655353356":       {"X answers every disc in the same column", "you cannot play right under it"},
		"34254763224467555": {"Play 4. Then answer", "play 2 or 4."},
		"4455":              {"X plays 3. Then X makes four.", "2 cells (*)"},
		"414141":            {"X makes four."},
		"":                  {"no simple plan"},
	} {
		game := gridtest.Game(moves)
		text := Voice{Style: grid.Standard(false), Player: grid.O}.Plan(coach.ExplainPlan(plan.For(s, &game)))
		for _, want := range wants {
			if !strings.Contains(strings.ReplaceAll(text, "\n", " "), want) {
				t.Errorf("%s: no %q in\n%s", moves, want, text)
			}
		}
	}
}

// A planWalk is what happens in all the games under a plan.
type planWalk struct {
	p     *plan.Plan
	seen  map[grid.Grid]bool
	taken map[grid.Cell]grid.Side // X, O or both, while the game was open
	turns []*grid.Game            // the player's
	wins  []*grid.Game
}

func (w *planWalk) visit(game *grid.Game) {
	if game.Winner() != grid.Nobody {
		w.wins = append(w.wins, game)
	}
	if game.Over() {
		return
	}
	columns, open := game.OpenColumns(), func(next *grid.Game) bool { return !next.CanWin(w.p.Side) }
	if game.Turn() == w.p.Side {
		var step plan.Step
		columns, step = w.p.Next(game)
		open, w.turns = func(*grid.Game) bool { return step != plan.Finish }, append(w.turns, game)
	} else if w.seen[game.Grid()] || w.p.Goal == plan.Draw && foursLeft(game, game.Turn()) == nil {
		return
	}
	w.seen[game.Grid()] = true
	for _, c := range columns {
		next := game.After(c)
		if open(next) {
			w.taken[next.LastCell()] |= game.Turn()
		}
		w.visit(next)
	}
}

func foursLeft(game *grid.Game, side grid.Side) (left []grid.Four) {
	g := game.Grid()
	for _, four := range gridtest.AllFours() {
		if !slices.ContainsFunc(four[:], func(c grid.Cell) bool { return g.At(c) == side.Other() }) {
			left = append(left, four)
		}
	}
	return left
}

func TestAllThatIsSaidOfAPlanIsTrue(t *testing.T) {
	s, random := solvertest.Shared(t), rand.New(rand.NewPCG(2, 0))
	came := map[string]bool{}
	for i := range 150 {
		game := gridtest.Quiet(random, 22+i%19)
		p := plan.For(s, &game)
		if p == nil {
			continue
		}
		v, opening := Voice{Style: grid.Standard(false), Player: p.Side}, p.Opening()
		w := planWalk{p: p, seen: map[grid.Grid]bool{}, taken: map[grid.Cell]grid.Side{}}
		w.visit(&opening)
		explained := coach.ExplainPlan(p)
		shown := v.showPlan(explained)
		pic, text := shown.pictures[0], strings.ReplaceAll(shown.text, "\n", " ")
		if len(shown.pictures) != 1 || strings.Count(shown.text, "\n") > 4 || len(pic.caption) > pictureWidth-3 {
			t.Errorf("%v: too large:\n%s", &game, v.Plan(explained))
		}
		for claim, isTrue := range w.claims(pic) {
			said := strings.Contains(text, claim)
			if came[claim] = came[claim] || said; said && !isTrue {
				t.Errorf("%v: %q is false in\n%s", &game, claim, v.Plan(explained))
			}
		}
		rule := v.planRule(explained.Outline)
		for _, turn := range w.turns {
			allowed, step := p.Next(turn)
			if step < plan.OnTop {
				continue
			}
			if said := obey(rule, p, turn); slices.ContainsFunc(said, func(c grid.Column) bool { return !slices.Contains(allowed, c) }) {
				t.Fatalf("%v: in %v the plan allows %v, but its words %v: %s", &game, turn, allowed, said, rule)
			}
		}
	}
	for claim, did := range came {
		if !did {
			t.Errorf("%q never came up", claim)
		}
	}
}

// claims returns whether each thing that can be said of a picture is true.
func (w *planWalk) claims(pic picture) map[string]bool {
	me, them := w.p.Side, w.p.Side.Other()
	marked := map[byte][]grid.Cell{}
	for c, column := range pic.marks.Symbols {
		for row, symbol := range column {
			marked[symbol] = append(marked[symbol], grid.Cell{Column: grid.Column(c), Row: row})
		}
	}
	only := func(side grid.Side, symbol byte) bool {
		return !slices.ContainsFunc(marked[symbol], func(c grid.Cell) bool { return w.taken[c]&side.Other() != 0 })
	}
	last, fours := 0, map[grid.Line]bool{}
	for _, win := range w.wins {
		last, fours[win.WinningLine()] = max(last, win.Discs()), true
	}
	shapes, spoiltToTheEnd := map[coach.Shape]bool{}, false
	for _, win := range w.wins {
		if win.Discs() == last {
			end := win.Until(last - 2)
			if b := coach.BindOf(&end); b != nil && win.WinningLine() == pic.marks.Line {
				shapes[b.Shape] = true
			}
			cells := end.Grid()
			spoiltToTheEnd = spoiltToTheEnd || slices.ContainsFunc(marked['*'], func(c grid.Cell) bool { return cells.At(c) == them })
		}
	}
	needsPlus := !slices.ContainsFunc(foursLeft(pic.game, them), func(four grid.Four) bool {
		return !slices.ContainsFunc(four[:], func(c grid.Cell) bool { return slices.Contains(marked['+'], c) })
	})
	return map[string]bool{
		"the - cells":        only(them, '-') && only(me, '+'),
		"the + cells":        only(me, '+'),
		"your four":          fours[pic.marks.Line],
		"cannot play right":  slices.ContainsFunc(coach.Threats(pic.game), func(t coach.Threat) bool { return t.Side == me && t.Wait > 0 && slices.Contains(marked['*'], t.Cell) }),
		"never gets a *":     only(me, '*'),
		"lose sooner":        !spoiltToTheEnd,
		"safe columns first": shapes[coach.Squeeze],
		"part of a trap":     shapes[coach.Fork] || shapes[coach.Stack],
		"depends on":         len(fours) > 1 && pic.game.Discs() == last-2,
		"No defence lasts":   pic.game.Discs() == last-2,
		"needs one of them":  needsPlus,
		"no room left":       foursLeft(pic.game, them) == nil,
		"stops it in time":   !needsPlus,
	}
}

var (
	ruleAnswers = regexp.MustCompile(`(?i)answer (?:every disc in the same column(?:, except in ([^a]*))?|any disc in (.*) by)`)
	ruleElse    = regexp.MustCompile(`(?i)play ([^.]*)\. \(Before`)
	ruleFirst   = regexp.MustCompile(`^Play ([^.]*)\. Then`)
)

// obey returns the columns that a rule's words allow, where there is no four, trap or block.
func obey(rule string, p *plan.Plan, game *grid.Game) []grid.Column {
	columns, threats := game.OpenColumns(), coach.Threats(game)
	narrow := func(keep func(grid.Column) bool) bool {
		kept := slices.DeleteFunc(slices.Clone(columns), func(c grid.Column) bool { return !keep(c) })
		if len(kept) > 0 {
			columns = kept
		}
		return len(kept) > 0
	}
	for _, side := range []grid.Side{p.Side.Other(), p.Side} {
		narrow(func(c grid.Column) bool {
			return !slices.ContainsFunc(threats, func(t coach.Threat) bool { return t.Side == side && t.Column == c && t.Wait == 1 })
		})
	}
	names := func(text string, c grid.Column) bool { return strings.Contains(text, c.String()) }
	if first := ruleFirst.FindStringSubmatch(rule); first != nil && *game == p.Game {
		narrow(func(c grid.Column) bool { return names(first[1], c) })
		return columns
	}
	if m, last := ruleAnswers.FindStringSubmatch(rule), game.LastCell().Column; m != nil && !names(m[1], last) && (m[2] == "" || names(m[2], last)) {
		narrow(func(c grid.Column) bool { return c == last })
	}
	for _, place := range strings.Split(ruleElse.FindStringSubmatch(rule)[1], "or else") {
		if narrow(func(c grid.Column) bool { return names(place, c) != strings.Contains(place, "anywhere") }) {
			break
		}
	}
	return columns
}
