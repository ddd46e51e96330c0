package explain

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

func TestPlansInWords(t *testing.T) {
	s := solvertest.Shared(t)
	for moves, wants := range map[string][]string{
		"444541155":         {"Play 5. Then answer every disc in the same column", "X * * o o + +", "X never gets a * cell", "runs out of safe columns first"},
		"43655353356":       {"X always plays on top of your disc.", "- - O * X - -"},
		"34254763224467555": {"Play 4. Then answer", "play 2 or 4."},
		"4455":              {"X plays 3. Then X makes four.", "2 cells (*)"},
		"414141":            {"X makes four."},
		"3444443334":        {"Always play on top of X's disc.", "X gets the lower ones (-)"},
		"":                  {"no simple plan"},
	} {
		game := gridtest.Game(moves)
		text := voiceFor(grid.O).Plan(coach.ExplainPlan(plan.For(s, &game, plan.Simplest)))
		wantParts(t, text, wants...)
		wantParts(t, text, "not: Before all that", "not: anywhere.")
	}
}

func TestAllThatIsSaidOfAPlanIsTrue(t *testing.T) {
	s := solvertest.Shared(t)
	random := rand.New(rand.NewPCG(2, 0))
	timesSaid := map[string]int{}
	for i := range 150 {
		game := gridtest.Quiet(random, 22+i%19)
		p := coach.ExplainPlan(plan.For(s, &game, plan.Find))
		if p == nil {
			continue
		}
		voice := voiceFor(p.Side)
		shown := voice.showPlan(p)
		pic := shown.pictures[0]
		if len(shown.pictures) != 1 || Height(shown.text) > 4 || len(pic.caption) > pictureWidth-3 {
			t.Errorf("%v: too large:\n%s", &game, voice.Plan(p))
		}

		walk := walkThrough(p.Plan)
		for claim, isTrue := range walk.claims(pic) {
			times := strings.Count(lines.SingleSpaced(shown.text), claim)
			timesSaid[claim] += times
			if times > 0 && !isTrue {
				t.Errorf("%v: %q is false in\n%s", &game, claim, voice.Plan(p))
			}
		}
		for _, turn := range walk.playersTurns {
			checkRule(t, voice.planRule(p.Outline), p.Plan, turn)
		}
	}
	for claim, times := range timesSaid {
		if times == 0 {
			t.Errorf("%q never came up", claim)
		}
	}
}

// checkRule checks that a player who does as a plan's sentence says keeps to the plan.
func checkRule(t *testing.T, rule string, p *plan.Plan, game *grid.Game) {
	t.Helper()
	allowed, step := p.Next(game)
	if step < plan.OnTop { // a four, a trap, a block or a first move, which need no reading
		return
	}
	for _, c := range obey(rule, p, game) {
		if !slices.Contains(allowed, c) {
			t.Fatalf("in %v the plan allows %v, but its words allow %v: %s", game, allowed, c, rule)
		}
	}
}

var (
	ruleAnswers = regexp.MustCompile(`(?i)answer (?:every disc in the same column(?:, except in ([^a]*))?|any disc in (.*) by)`)
	ruleWaits   = regexp.MustCompile(`(?i)(?:^|Then |otherwise |played, )play ([^.]*)\.$`)
	ruleFirst   = regexp.MustCompile(`^Play ([^.]*)\.`)
)

// obey returns the columns that a rule's words allow, where there is no four, trap or block.
func obey(rule string, p *plan.Plan, game *grid.Game) []grid.Column {
	columns := game.OpenColumns()
	// prefer keeps only the columns that fit, and reports true, unless none does.
	prefer := func(fits func(grid.Column) bool) bool {
		if !slices.ContainsFunc(columns, fits) {
			return false
		}
		columns = slices.DeleteFunc(columns, func(c grid.Column) bool { return !fits(c) })
		return true
	}
	prefer(func(c grid.Column) bool { return !isUnderThreat(game, c, p.Side.Other()) })
	prefer(func(c grid.Column) bool { return !isUnderThreat(game, c, p.Side) })

	if first := ruleFirst.FindStringSubmatch(rule); first != nil && *game == p.Game {
		prefer(func(c grid.Column) bool { return names(first[1], c) })
		return columns
	}
	if last := game.LastCell().Column; saysToAnswer(rule, last) {
		prefer(func(c grid.Column) bool { return c == last })
	}
	places := ruleWaits.FindStringSubmatch(rule)
	if places == nil || namesOnlyFirstMoves(rule, p) {
		return columns
	}
	for _, place := range strings.Split(places[1], "or else") {
		namesExceptions := strings.Contains(place, "anywhere")
		if prefer(func(c grid.Column) bool { return names(place, c) != namesExceptions }) {
			break
		}
	}
	return columns
}

// namesOnlyFirstMoves reports whether a rule such as "Play 5." is about the plan's start, and not about waiting.
func namesOnlyFirstMoves(rule string, p *plan.Plan) bool {
	return plan.OutlineOf(p).First != nil && !strings.Contains(rule, "Then")
}

func names(text string, c grid.Column) bool { return strings.Contains(text, c.String()) }

// saysToAnswer reports whether a rule's words ask to play on top of a disc in a column.
func saysToAnswer(rule string, c grid.Column) bool {
	match := ruleAnswers.FindStringSubmatch(rule)
	if match == nil {
		return false
	}
	except, only := match[1], match[2]
	if only != "" {
		return names(only, c)
	}
	return !names(except, c)
}

func isUnderThreat(game *grid.Game, c grid.Column, of grid.Side) bool {
	return slices.ContainsFunc(coach.Threats(game), func(t coach.Threat) bool {
		return t.Side == of && t.Column == c && t.Wait == 1
	})
}
