package report

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/plan"
)

// A Game is "review -json". Like the other types here, programs rely on it: columns
// and rows count from 1, lists are never null, and fields may be added but not changed.
type Game struct {
	Moves  string `json:"moves"`
	Result string `json:"result"` // X, O, draw or unfinished
	Slips  []Slip `json:"slips"`
	Plan   *Plan  `json:"plan"` // the winner's earliest, or null; a later release may find a better one
}

// A Listed is a line of "review -games -json".
type Listed struct {
	Game
	InputLine int `json:"input_line"` // on which the game starts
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

// OfGame lists every slip of both sides. The discs that were set up are none.
func OfGame(s *solver.Solver, game *grid.Game, setUp int) Game {
	r := Game{Moves: game.String(), Result: "unfinished", Slips: []Slip{}}
	if game.Winner() != grid.Nobody {
		r.Result = game.Winner().String()
	} else if game.Over() {
		r.Result = "draw"
	}
	for _, m := range coach.Slips(coach.Moves(s, game, setUp)) {
		line := coach.BestLine(s, m.After()).String()[m.Disc():]
		r.Slips = append(r.Slips, Slip{m.Disc(), m.Side().String(), int(m.Column) + 1, m.Kind, numbers(m.Better(s)), line})
	}
	r.Plan = ofPlan(plan.Earliest(s, game, setUp))
	return r
}

// A Position is "analyse -json".
type Position struct {
	Moves   string                      `json:"moves"`
	Turn    string                      `json:"turn"`
	Scores  [grid.Columns]*solver.Score `json:"scores"` // those of "solve -a", and null for a column that cannot be played
	Line    string                      `json:"line"`   // perfect play to the end
	Threats []Threat                    `json:"threats"`
	Plan    *Plan                       `json:"plan"`
}

// A Threat is an empty cell that would give a side four, playable now or not.
type Threat struct {
	Side   string `json:"side"`
	Column int    `json:"column"`
	Row    int    `json:"row"`
}

// OfPosition returns an analysis for programs.
func OfPosition(s *solver.Solver, a *coach.Analysis) Position {
	r := Position{Moves: a.Game.String(), Turn: a.Game.Turn().String(), Line: a.Line.String()[a.Game.Discs():], Threats: []Threat{}}
	for c := range grid.Column(grid.Columns) {
		if score, playable := a.Scores.At(c); playable {
			r.Scores[c] = &score
		}
	}
	for _, t := range coach.Threats(a.Game) {
		r.Threats = append(r.Threats, Threat{t.Side.String(), int(t.Column) + 1, t.Row + 1})
	}
	r.Plan = ofPlan(plan.For(s, a.Game))
	return r
}

// A Plan is a proved plan.
type Plan struct {
	After   int                     `json:"after"` // how many discs were played before it
	Side    string                  `json:"side"`
	Goal    plan.Goal               `json:"goal"`
	Start   []int                   `json:"start"`
	Columns [grid.Columns]plan.Word `json:"columns"`
}

func ofPlan(p *plan.Plan) *Plan {
	if p == nil {
		return nil
	}
	return &Plan{p.Game.Discs(), p.Side.String(), p.Goal, numbers(p.Start), p.Columns}
}

func numbers(columns []grid.Column) []int {
	numbers := []int{}
	for _, c := range columns {
		numbers = append(numbers, int(c)+1)
	}
	return numbers
}
