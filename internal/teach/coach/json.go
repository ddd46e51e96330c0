package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// These types are what programs rely on. Columns and rows count from 1, lists
// are never null, and fields may be added but not changed.

// A GameReport is "review -json".
type GameReport struct {
	Moves  string       `json:"moves"`
	Result string       `json:"result"` // X, O, draw or unfinished
	Slips  []SlipReport `json:"slips"`
}

// A SlipReport is one slip of a GameReport.
type SlipReport struct {
	Disc   int    `json:"disc"`
	Side   string `json:"side"`
	Column int    `json:"column"`
	Kind   Kind   `json:"kind"`
	Better []int  `json:"better"`
	Line   string `json:"line"` // perfect play from after the slip
}

// ReportGame lists every slip of both sides.
func ReportGame(s *solver.Solver, game *grid.Game) GameReport {
	r := GameReport{Moves: game.String(), Result: "unfinished", Slips: []SlipReport{}}
	if game.Winner() != grid.Nobody {
		r.Result = game.Winner().String()
	} else if game.Over() {
		r.Result = "draw"
	}
	for _, m := range Slips(Moves(s, game, 0)) {
		line := BestLine(s, m.After())
		slip := SlipReport{m.Disc(), m.Side().String(), int(m.Column) + 1, m.Kind, nil, line.String()[m.Disc():]}
		for _, c := range m.Better(s) {
			slip.Better = append(slip.Better, int(c)+1)
		}
		r.Slips = append(r.Slips, slip)
	}
	return r
}

// A PositionReport is "analyse -json".
type PositionReport struct {
	Moves   string                      `json:"moves"`
	Turn    string                      `json:"turn"`
	Scores  [grid.Columns]*solver.Score `json:"scores"` // null for a column that cannot be played
	Line    string                      `json:"line"`
	Threats []ThreatReport              `json:"threats"`
}

// A ThreatReport is one threat of a PositionReport.
type ThreatReport struct {
	Side   string `json:"side"`
	Column int    `json:"column"`
	Row    int    `json:"row"`
}

// Report returns the analysis for programs.
func (a *Analysis) Report() PositionReport {
	r := PositionReport{Moves: a.Game.String(), Turn: a.Game.Turn().String(), Line: a.Line.String()[a.Game.Discs():], Threats: []ThreatReport{}}
	for c := range grid.Column(grid.Columns) {
		if score, playable := a.Scores.At(c); playable {
			r.Scores[c] = &score
		}
	}
	for _, t := range a.Threats {
		r.Threats = append(r.Threats, ThreatReport{t.Side.String(), int(t.Column) + 1, t.Row + 1})
	}
	return r
}
