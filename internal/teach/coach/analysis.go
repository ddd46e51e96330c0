package coach

import (
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// An Analysis is all that there is to know of a position.
type Analysis struct {
	Game    *grid.Game
	Scores  solver.ByColumn // none if the game is over
	Best    solver.Score    // the highest of the scores
	Line    *grid.Game      // the game, played perfectly to its end
	Threats []Threat

	// Loss is how the side to move loses, if every column does, or nil.
	Loss *Loss
}

// Analyse analyses any position.
func Analyse(s *solver.Solver, game *grid.Game) *Analysis {
	a := &Analysis{Game: game, Threats: Threats(game)}
	if !game.Over() {
		a.Scores = s.ColumnScores(game)
		a.Best, _ = a.Scores.Best()
	}
	a.Line = BestLine(s, game)
	if a.Best < 0 {
		a.Loss = lossIn(a)
	}
	return a
}

// Column returns the column that starts the best line.
func (a *Analysis) Column() grid.Column { return a.Line.Move(a.Game.Discs()) }

// BestIn returns the N of "wins in N" or "loses in N" for the best column, which must not draw.
func (a *Analysis) BestIn() int { return a.Best.Distance(a.Game.Discs()) }

// ColumnsOfKind returns the columns that would be a slip of the given kind.
func (a *Analysis) ColumnsOfKind(kind Kind) []grid.Column {
	return a.Scores.Where(func(score solver.Score) bool { return kindOf(a.Game, a.Best, score) == kind })
}

// A Loss is why every column of a position loses.
type Loss struct {
	Win    *Win     // the opponent's win, after the column that holds out longest
	Bind   *Bind    // where that win leaves no safe column; for a win in 1, the position itself
	ToMake []Threat // those of the bind's threats that are not on the grid yet
}

// lossIn returns the loss in an analysis whose best column loses.
func lossIn(a *Analysis) *Loss {
	loss := &Loss{
		Win:  winAlong(a.Game.After(a.Column()), a.Line),
		Bind: FinalBind(a.Line),
	}
	cells := a.Game.Grid()
	for _, threat := range loss.Bind.Threats {
		if _, isMade := cells.Completes(threat.Cell, threat.Side); !isMade {
			loss.ToMake = append(loss.ToMake, threat)
		}
	}
	return loss
}
