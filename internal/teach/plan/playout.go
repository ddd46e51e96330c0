package plan

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Playout is what all the games under a plan have in common, and so why the plan works.
type Playout struct {
	Opening grid.Game // the plan's position, played on for as long as neither side has a choice

	// Own and Theirs are the empty cells of the Opening that only the player ever
	// takes, and only the opponent. Discs count only while a game is undecided.
	Own, Theirs bitboard.Set

	Longest grid.Game // a win that no defence outlasts; for a draw, only the Opening
	Hold    Hold
}

// A Hold is how firmly the player holds the cells that matter: those of the four that
// ends Longest or, for a draw, one of each four that the opponent could make.
type Hold int

// The holds, from the weakest.
const (
	// Loose is where the cells that matter depend on the defence.
	Loose Hold = iota
	// Costly is where the opponent has a sad choice: to take one of the cells and
	// lose sooner, or to leave them all and run out of safe columns.
	Costly
	// Firm is where the opponent never gets one of the cells.
	Firm
)

// PlayOut plays the plan against every defence, to see why it works. A pairing needs none of that.
func (p *Plan) PlayOut() Playout {
	opening := p.Opening()
	games := tour{plan: p, wishes: wishesOf(p.Columns), seen: map[bitboard.Set]bool{}}
	if !opening.Over() {
		games.visit(p.follow(&opening), make([]grid.Column, 0, grid.Cells))
	}
	playout := Playout{
		Opening: opening,
		Own:     games.playerTook &^ games.opponentTook,
		Theirs:  games.opponentTook &^ games.playerTook,
		Longest: opening,
	}
	switch {
	case p.Goal == Draw:
		position := bitboard.Of(&opening)
		leftToOpponent := position.Empty() &^ playout.Own
		if !hasRoomForFour(position.DiscsOf(p.Side.Other()), leftToOpponent) {
			playout.Hold = Firm
		}
	case !opening.Over():
		plainest := games.plainestWin(opening)
		playout.Longest = plainest.game
		playout.Hold = plainest.hold
	}
	return playout
}

// A tour visits every position that a plan can lead to, and notes what it sees.
type tour struct {
	plan   *Plan
	wishes wishes
	seen   map[bitboard.Set]bool // the positions with the opponent to move

	playerTook   bitboard.Set // the cells that the player takes in any game, while it is undecided
	opponentTook bitboard.Set

	longestWins       [][]grid.Column // the moves of each, from the opening on
	opponentInLongest bitboard.Set    // the cells that the opponent takes in any of those, before their last turn
}

// visit goes through all the games that go on from a stage, which is a position
// and how far the plan has got in it. The moves lead from the opening to that stage.
// All the visits share their array, so a win that is kept needs a copy.
func (t *tour) visit(now stage, moves []grid.Column) {
	if wins := now.Wins(); wins != 0 { // only ever the player's, as the plan is proved
		t.noteWin(now, append(moves, wins.Column()))
		return
	}
	var choices bitboard.Set
	if now.Turn() == t.plan.Side {
		choices = t.takePlayersTurn(now)
	} else {
		choices = t.takeOpponentsTurn(now)
	}
	for ; choices != 0; choices = choices.Rest() {
		cell := choices.First()
		next := now.after(cell, t.plan.Side) // for either side's disc, after needs to know whose plan it is
		t.visit(next, append(moves, cell.Column()))
	}
}

// takePlayersTurn returns the cells that the plan allows, and notes them as the
// player's. It does not note cells that set a trap, as the game is then decided.
func (t *tour) takePlayersTurn(now stage) bitboard.Set {
	choices, step := now.allowed(t.wishes)
	if step != Finish {
		t.playerTook |= choices
	}
	return choices
}

// takeOpponentsTurn returns the defences that are still to be visited, and notes them as
// the opponent's. It does not note them if all lose at once, as the game is then decided.
func (t *tour) takeOpponentsTurn(now stage) bitboard.Set {
	position := exactKey(now.Position)
	drawIsSure := t.plan.Goal == Draw && !hasRoomForFour(now.Own, now.Empty())
	if t.seen[position] || drawIsSure {
		return 0
	}
	t.seen[position] = true

	choices := now.defences()
	if now.SafeMoves() != 0 {
		t.opponentTook |= choices
	}
	return choices
}

// noteWin keeps the moves of a win, if no longer one is known. The stage is that before its last disc.
func (t *tour) noteWin(now stage, moves []grid.Column) {
	longest := 0
	if t.longestWins != nil {
		longest = len(t.longestWins[0])
	}
	if len(moves) < longest {
		return
	}
	if len(moves) > longest {
		t.longestWins = nil
		t.opponentInLongest = 0
	}
	t.longestWins = append(t.longestWins, slices.Clone(moves))
	t.opponentInLongest |= now.Opponent() &^ now.last
}

// An ending is a game that a plan has won.
type ending struct {
	game     grid.Game
	hold     Hold // how firmly the plan holds the cells of the four
	squeezed bool // whether the opponent ran out of safe columns, with no four to block
}

// plainestWin returns the first of the longest wins that is easiest to explain: the
// firmer the hold the easier, and of equal holds one that ends in a squeeze.
func (t *tour) plainestWin(opening grid.Game) ending {
	plainest := t.endingOf(opening, t.longestWins[0])
	for _, moves := range t.longestWins[1:] {
		next := t.endingOf(opening, moves)
		isFirmer := next.hold > plainest.hold
		endsPlainer := next.hold == plainest.hold && next.squeezed && !plainest.squeezed
		if isFirmer || endsPlainer {
			plainest = next
		}
	}
	return plainest
}

// endingOf replays one of the longest wins, and judges how firmly the plan holds its four.
func (t *tour) endingOf(opening grid.Game, moves []grid.Column) ending {
	game := opening
	for _, c := range moves {
		game.MustPlay(c)
	}

	// If the opponent had no four to block on their last turn, their own disc opened
	// the winning cell. They would only do that with no safe column left.
	opponentsLastTurn := game.Until(game.Discs() - 2)
	hadToBlock := opponentsLastTurn.CanWin(t.plan.Side)
	squeezed := !hadToBlock

	four := bitboard.Set(game.WinningLine())
	neverSpoilt := four&t.opponentTook == 0
	spoiltOnlyInShorterGames := four&t.opponentInLongest == 0

	hold := Loose
	switch {
	case neverSpoilt:
		hold = Firm
	case spoiltOnlyInShorterGames && squeezed:
		// Without a squeeze the win needs a second threat too, so this four alone would not explain it.
		hold = Costly
	}
	return ending{game: game, hold: hold, squeezed: squeezed}
}
