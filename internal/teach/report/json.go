package report

import (
	"strings"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// A Game is the output of "review -json". Programs rely on it, as on every type here:
// columns and rows count from 1, lists are never null, and fields may be added but not changed.
type Game struct {
	Moves   string   `json:"moves"`
	Result  string   `json:"result"` // X, O, draw or unfinished
	Slips   []Slip   `json:"slips"`
	Plan    *Plan    `json:"plan"`    // the winner's earliest, or null; a later release may find a better one
	Pairing *Pairing `json:"pairing"` // the winner's earliest, or null
}

// A Listed is a Game from a list of games: one line of the output of "review -games -json".
type Listed struct {
	Game
	InputLine int `json:"input_line"` // the line on which the game starts
}

// A Slip is one slip of a Game.
type Slip struct {
	Disc   int        `json:"disc"`
	Side   string     `json:"side"`
	Column int        `json:"column"`
	Kind   coach.Kind `json:"kind"`
	Better []int      `json:"better"`
	Line   string     `json:"line"` // perfect play from after the slip
}

// OfGame returns a game's review for programs, with every slip of both sides.
// The first setUp discs were set up, not played, and are not judged.
func OfGame(s *solver.Solver, game *grid.Game, setUp int) Game {
	slips := []Slip{}
	for _, move := range coach.Slips(coach.Moves(s, game, setUp)) {
		slips = append(slips, Slip{
			Disc:   move.Disc(),
			Side:   move.Side().String(),
			Column: columnNumber(move.Column),
			Kind:   move.Kind,
			Better: columnNumbers(move.Better(s)),
			Line:   movesAfter(move.After(), coach.BestLine(s, move.After())),
		})
	}
	return Game{
		Moves:   game.String(),
		Result:  resultOf(game),
		Slips:   slips,
		Plan:    ofPlan(plan.Earliest(s, game, setUp, plan.Find)),
		Pairing: ofPairing(plan.Earliest(s, game, setUp, plan.FindFullPairing)),
	}
}

// movesAfter returns the moves, a digit each, by which a longer game goes on from a position.
func movesAfter(position, longer *grid.Game) string {
	return strings.TrimPrefix(longer.String(), position.String())
}

// resultOf returns the winner's name, "draw" or "unfinished".
func resultOf(game *grid.Game) string {
	switch {
	case game.Winner() != grid.Nobody:
		return game.Winner().String()
	case game.Over():
		return "draw"
	default:
		return "unfinished"
	}
}

// A Position is the output of "analyse -json".
type Position struct {
	Moves   string                      `json:"moves"`
	Turn    string                      `json:"turn"`
	Scores  [grid.Columns]*solver.Score `json:"scores"` // those of "solve -a", and null for a column that cannot be played
	Line    string                      `json:"line"`   // perfect play to the end
	Threats []Threat                    `json:"threats"`
	Plan    *Plan                       `json:"plan"`
	Pairing *Pairing                    `json:"pairing"`
}

// A Threat is an empty cell that would give a side four, playable now or not.
type Threat struct {
	Side   string `json:"side"`
	Column int    `json:"column"`
	Row    int    `json:"row"`
}

// OfPosition returns an analysis for programs, and looks for the position's plan and pairing to go with it.
func OfPosition(s *solver.Solver, analysis *coach.Analysis) Position {
	game := analysis.Game
	var scores [grid.Columns]*solver.Score
	for c := range grid.Column(grid.Columns) {
		if score, playable := analysis.Scores.At(c); playable {
			scores[c] = &score
		}
	}
	threats := []Threat{}
	for _, threat := range analysis.Threats {
		threats = append(threats, Threat{
			Side:   threat.Side.String(),
			Column: columnNumber(threat.Column),
			Row:    threat.Row + 1,
		})
	}
	return Position{
		Moves:   game.String(),
		Turn:    game.Turn().String(),
		Scores:  scores,
		Line:    movesAfter(game, analysis.Line),
		Threats: threats,
		Plan:    ofPlan(plan.For(s, game, plan.Find)),
		Pairing: ofPairing(plan.For(s, game, plan.FindFullPairing)),
	}
}

// A Plan is a way to win or to draw that is proved against every defence: some first
// moves, and then a word for how to treat each column.
type Plan struct {
	After   int                     `json:"after"` // how many discs were played before it
	Side    string                  `json:"side"`
	Goal    plan.Goal               `json:"goal"`
	Start   []int                   `json:"start"`
	Columns [grid.Columns]plan.Word `json:"columns"`
}

// ofPlan returns a plan in the form that programs get, or nil for no plan.
func ofPlan(p *plan.Plan) *Plan {
	if p == nil {
		return nil
	}
	return &Plan{
		After:   p.Game.Discs(),
		Side:    p.Side.String(),
		Goal:    p.Goal,
		Start:   columnNumbers(p.Start),
		Columns: p.Columns,
	}
}

// A Pairing is a way to win or to draw that needs no steps: after the start, which has
// one column or none, always play on top of the opponent's disc. Every column then has an
// even number of empty cells. Its fields are a Plan's.
type Pairing struct {
	After int       `json:"after"`
	Side  string    `json:"side"`
	Goal  plan.Goal `json:"goal"`
	Start []int     `json:"start"`
}

// ofPairing returns a pairing in the form that programs get, or nil for none.
func ofPairing(p *plan.Plan) *Pairing {
	if p == nil {
		return nil
	}
	return &Pairing{
		After: p.Game.Discs(),
		Side:  p.Side.String(),
		Goal:  p.Goal,
		Start: columnNumbers(p.Start),
	}
}

// columnNumber returns a column as players count, from 1.
func columnNumber(c grid.Column) int { return int(c) + 1 }

// columnNumbers returns columns as players count. The list is never nil, so that
// an empty one is written as [] and not as null.
func columnNumbers(columns []grid.Column) []int {
	numbers := []int{}
	for _, c := range columns {
		numbers = append(numbers, columnNumber(c))
	}
	return numbers
}
