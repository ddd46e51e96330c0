package report

import (
	"fmt"
	"slices"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
)

// wrapWidth is the longest line of a sentence that has to be wrapped.
const wrapWidth = 79

var outcomeNames = map[solver.Outcome]string{solver.Win: "win", solver.Draw: "draw", solver.Loss: "loss"}

// A review is what perfect play makes of a game, finished or not, and the text that says so.
type review struct {
	solver   *solver.Solver
	game     *grid.Game
	computer grid.Side // Nobody unless the computer played

	mistakes   []mistake
	oversights []coach.Move // the moves that overlooked the very next four

	text []byte // what has been written so far
}

// A mistake is a move that changed the outcome (win, draw or loss) under perfect play.
type mistake struct {
	coach.Move
	better []grid.Column // the columns that would have kept the outcome
}

// Review returns the short review as lines of at most 80 characters: how the game
// stands, the mistakes that changed its outcome, and the grid before the last of
// them. The computer's side is Nobody unless it played.
func Review(s *solver.Solver, game *grid.Game, style grid.Style, computer grid.Side) []byte {
	r := review{solver: s, game: game, computer: computer}
	r.judgeMoves()
	r.printf("Review: %s.\n", r.standing())
	switch {
	case len(r.mistakes) > 0:
		r.writeMistakes()
		r.writeSidesWithoutMistakes()
		r.writeDecidingMistake(style)
	case len(r.oversights) > 0:
		r.printf("X can force a win from the first disc, and no disc changed that.\n")
		r.writeSidesWithoutMistakes()
	default:
		r.printf("Neither side made a mistake that changed the outcome: X can force a win from\n")
		r.printf("the first disc, and has never let it slip.\n")
	}
	return r.text
}

// judgeMoves fills in the game's mistakes and oversights. A move can be both.
func (r *review) judgeMoves() {
	for _, move := range coach.Moves(r.solver, r.game, 0) {
		if move.ChangesOutcome() {
			// As a score, a win is the slowest win, so every column with the same outcome reaches it.
			sameOutcome := solver.Score(move.Best.Outcome())
			better := r.solver.ColumnsReaching(&move.Before, sameOutcome)
			r.mistakes = append(r.mistakes, mistake{Move: move, better: better})
		}
		if move.Kind.Immediate() {
			r.oversights = append(r.oversights, move)
		}
	}
}

// standing says how the game ended, or how it stands.
func (r *review) standing() string {
	winner := r.solver.Outcome(r.game).Favorite(r.game.Turn())
	isOver := r.game.Over()
	switch {
	case isOver && winner == grid.Nobody:
		return "the game was a draw"
	case isOver:
		return fmt.Sprintf("%s won with disc %d", r.name(winner), r.game.Discs())
	case winner == grid.Nobody:
		return "the game is not over; with perfect play it is a draw"
	default:
		return fmt.Sprintf("the game is not over; with perfect play %s wins", r.name(winner))
	}
}

// writeMistakes lists the mistakes, a line each, under a heading.
func (r *review) writeMistakes() {
	r.printf("Mistakes, judged by perfect play, and the columns that would have avoided them:\n")
	for _, move := range r.mistakes {
		before := outcomeNames[move.Best.Outcome()]
		after := outcomeNames[move.Played.Outcome()]
		r.printf("  Disc %d: %v in column %v turned a %s into a %s. Better: %s.\n",
			move.Disc(), move.Side(), move.Column, before, after, lines.Or(move.better))
	}
}

// writeSidesWithoutMistakes says of each side that never changed the outcome that
// it made no mistake. That would ring false if the side overlooked a four, even in
// a game that was won or lost anyway, so then its oversights are listed instead.
func (r *review) writeSidesWithoutMistakes() {
	for _, side := range []grid.Side{grid.X, grid.O} {
		madeMistake := slices.ContainsFunc(r.mistakes, func(m mistake) bool { return m.Side() == side })
		if madeMistake {
			continue
		}
		isFlawless := true
		for _, move := range r.oversights {
			if move.Side() == side {
				r.writeOversight(&move)
				isFlawless = false
			}
		}
		if isFlawless {
			r.printf("%s made no mistake.\n", r.name(side))
		}
	}
}

// writeOversight says which four a move overlooked, and which columns were better.
func (r *review) writeOversight(move *coach.Move) {
	var fault string
	switch move.Kind {
	case coach.MissedWin:
		fault = " and missed a win"
	case coach.MissedBlock:
		fault = " and missed a block"
	case coach.UnderThreat:
		fault = fmt.Sprintf(", right under %v's winning cell", move.Side().Other())
	}
	better := lines.Or(move.Better(r.solver))
	text := fmt.Sprintf("Disc %d: %v played %v%s. Better: %s.", move.Disc(), move.Side(), move.Column, fault, better)
	for _, line := range lines.Wrap(text, wrapWidth) {
		r.printf("%s\n", line)
	}
}

// writeDecidingMistake shows the grid before the last mistake, after which the
// outcome never changed again. There must be a mistake.
func (r *review) writeDecidingMistake(style grid.Style) {
	last := r.mistakes[len(r.mistakes)-1]
	soFar := ""
	if !r.game.Over() {
		soFar = " so far"
	}
	r.printf("Disc %d decided the game%s. The grid just before it:\n", last.Disc(), soFar)
	r.text = style.Draw(r.text, &last.Before)
	r.printf("%s played column %v. To keep the %s: column %s.\n",
		r.name(last.Side()), last.Column, outcomeNames[last.Best.Outcome()], lines.Or(last.better))
}

// name returns "X" or "O", and adds who that was if the computer played.
func (r *review) name(side grid.Side) string {
	switch r.computer {
	case grid.Nobody:
		return side.String()
	case side:
		return side.String() + " (the computer)"
	default:
		return side.String() + " (you)"
	}
}

// printf adds to the review's text.
func (r *review) printf(format string, args ...any) {
	r.text = fmt.Appendf(r.text, format, args...)
}
