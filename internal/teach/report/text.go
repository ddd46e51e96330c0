// Package report writes what has been released for good: the hint and the short
// review of -coach and review, and the JSON. Recorded sessions and programs rely
// on every byte, so it shares no sentence with the lessons.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// Hint returns lines that say what each column leads to under perfect play, and
// which is best. Each hangs from its column's number, as the style draws it.
func Hint(scores solver.ByColumn, turn grid.Side, style grid.Style) []byte {
	text := fmt.Appendln(nil, style.Header)
	for c := grid.Column(grid.Columns - 1); c >= 0; c-- {
		pointer := strings.Repeat("| ", int(c)) + "+" + strings.Repeat("--", grid.Columns-int(c))
		text = fmt.Appendf(text, "%s%s %v: %s\n", style.Indent, pointer, c, prospect(scores, c, turn))
	}
	_, best := scores.Best()
	return fmt.Appendf(text, "Best for %v, if both sides play perfectly: column %s.\n", turn, lines.Or(best))
}

func prospect(scores solver.ByColumn, c grid.Column, turn grid.Side) string {
	switch score, hasRoom := scores.At(c); {
	case !hasRoom:
		return "full"
	case score > 0:
		return fmt.Sprintf("wins with disc %d", score.LastDisc(turn))
	case score < 0:
		return fmt.Sprintf("loses to disc %d", score.LastDisc(turn))
	}
	return "draws"
}

var outcomeNames = map[solver.Outcome]string{solver.Win: "win", solver.Draw: "draw", solver.Loss: "loss"}

// A review is what perfect play makes of a game, finished or not.
type review struct {
	game     *grid.Game
	moves    []coach.Move
	mistakes []coach.Move // those that changed the outcome
	solver   *solver.Solver
	computer grid.Side
}

// Review returns the short review as lines of at most 80 characters. The computer's
// side is Nobody unless it played.
func Review(s *solver.Solver, game *grid.Game, style grid.Style, computer grid.Side) []byte {
	r := review{game: game, moves: coach.Moves(s, game, 0), solver: s, computer: computer}
	r.mistakes = slices.DeleteFunc(slices.Clone(r.moves), func(m coach.Move) bool { return !m.ChangesOutcome() })
	text := fmt.Appendf(nil, "Review: %s.\n", r.standing())
	if len(r.mistakes) == 0 && !slices.ContainsFunc(r.moves, func(m coach.Move) bool { return m.Kind.Immediate() }) {
		return append(text, "Neither side made a mistake that changed the outcome: X can force a win from\n"+
			"the first disc, and has never let it slip.\n"...)
	}
	if len(r.mistakes) == 0 {
		return r.appendRecords(append(text, "X can force a win from the first disc, and no disc changed that.\n"...))
	}
	text = append(text, "Mistakes, judged by perfect play, and the columns that would have avoided them:\n"...)
	var keeping []grid.Column
	for _, m := range r.mistakes {
		keeping = s.ColumnsReaching(&m.Before, solver.Score(m.Best.Outcome()))
		text = fmt.Appendf(text, "  Disc %d: %v in column %v turned a %s into a %s. Better: %s.\n",
			m.Disc(), m.Side(), m.Column, outcomeNames[m.Best.Outcome()], outcomeNames[m.Played.Outcome()], lines.Or(keeping))
	}
	last, soFar := r.mistakes[len(r.mistakes)-1], ""
	if !game.Over() {
		soFar = " so far"
	}
	text = fmt.Appendf(r.appendRecords(text), "Disc %d decided the game%s. The grid just before it:\n", last.Disc(), soFar)
	return fmt.Appendf(style.Draw(text, &last.Before), "%s played column %v. To keep the %s: column %s.\n",
		r.name(last.Side()), last.Column, outcomeNames[last.Best.Outcome()], lines.Or(keeping))
}

func (r *review) name(side grid.Side) string {
	switch r.computer {
	case grid.Nobody:
		return side.String()
	case side:
		return side.String() + " (the computer)"
	}
	return side.String() + " (you)"
}

// appendRecords clears each side that changed no outcome, or names the fours
// that it overlooked: it was lost or won anyway, and yet it cannot be cleared.
func (r *review) appendRecords(text []byte) []byte {
	for _, side := range []grid.Side{grid.X, grid.O} {
		if slices.ContainsFunc(r.mistakes, func(m coach.Move) bool { return m.Side() == side }) {
			continue
		}
		oversights := ""
		for _, m := range r.moves {
			if m.Side() == side && m.Kind.Immediate() {
				oversights += r.oversight(&m)
			}
		}
		text = append(text, cmp.Or(oversights, r.name(side)+" made no mistake.\n")...)
	}
	return text
}

func (r *review) oversight(m *coach.Move) string {
	const width = 79
	fault := map[coach.Kind]string{
		coach.MissedWin:   " and missed a win",
		coach.MissedBlock: " and missed a block",
		coach.UnderThreat: fmt.Sprintf(", right under %v's winning cell", m.Side().Other()),
	}[m.Kind]
	text := fmt.Sprintf("Disc %d: %v played %v%s. Better: %s.", m.Disc(), m.Side(), m.Column, fault, lines.Or(m.Better(r.solver)))
	return strings.Join(lines.Wrap(text, width), "\n") + "\n"
}

// standing says how the game ended, or how it stands.
func (r *review) standing() string {
	favorite := r.solver.Outcome(r.game).Favorite(r.game.Turn())
	switch over := r.game.Over(); {
	case over && favorite == grid.Nobody:
		return "the game was a draw"
	case over:
		return fmt.Sprintf("%s won with disc %d", r.name(favorite), r.game.Discs())
	case favorite == grid.Nobody:
		return "the game is not over; with perfect play it is a draw"
	}
	return fmt.Sprintf("the game is not over; with perfect play %s wins", r.name(favorite))
}
