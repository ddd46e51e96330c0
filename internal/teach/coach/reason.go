package coach

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// A Reason is what a column does that a person can see on the grid, and so why
// it is better than another. Its Effect says which of the fields after that are set.
type Reason struct {
	Side   grid.Side
	Column grid.Column
	Worse  []grid.Column // the columns that it is compared with, if any
	Effect Effect

	Danger Danger
	Threat grid.Cell
	Block  grid.Column
	In     int
	Bind   *Bind
}

// An Effect is a thing that a column does.
type Effect uint8

// NoEffect is for a column whose worth cannot be shown in a few words.
const NoEffect Effect = 0

// What a column does on the grid.
const (
	MakesFour          Effect = iota + 1
	SetsTrap                  // it leaves the opponent in the Bind
	BlocksFour                // it takes the cell where the opponent would make four
	OutrunsTrap               // it threatens four, which leaves no time for the Danger
	StopsTrap                 // it spoils the Danger
	MakesThreat               // it makes the Threat, for later
	DeniesThreat              // it takes the cell with which the opponent would make the Threat
	ForcesBlock               // it threatens four, and so forces the Block
	ForcesHelpfulBlock        // the same, and a disc on top of the Block then makes a threat for later

	// What it does that the Worse columns do not.
	AvoidsFour        // they let the opponent make four on top
	AvoidsTrap        // they let the opponent set a trap
	KeepsThreat       // they give up a threat
	KeepsCellShut     // they open a cell that the opponent needs
	SpoilsFour        // it takes a cell of the four that they lose to
	TakesWantedCell   // it takes the cell that the opponent takes after them
	TakesStrongerCell // its cell has more Strength

	// What only its score shows.
	WinsShortly     // it wins In a few discs
	KeepsWin        // it wins In many
	KeepsDraw       // it draws
	HoldsOut        // it loses In so many discs all the same
	AvoidsQuickLoss // it loses, but beyond the horizon
)

// ReasonFor returns what a column does on the grid. The column must not end the
// game. Nor may it lose soon where another does not: if there is a danger, the
// column is taken to meet it, and that is not checked.
func ReasonFor(game *grid.Game, c grid.Column) Reason { return clearestReason(game, c, 0) }

// clearestReason is ReasonFor with one more effect to look for: taking a cell of lostTo,
// the four that the side loses to after another column. That may be no line.
//
// Of several effects it gives the one that best shows the column's worth: meeting a
// danger, then a lasting gain, then a lasting denial. Forcing a block comes last, as
// a block that is simply made leaves nothing behind.
func clearestReason(game *grid.Game, c grid.Column, lostTo grid.Line) Reason {
	me := game.Turn()
	after := game.After(c)
	danger := dangerIn(game, Horizon)
	made := threatsMade(bitboard.Of(game), c)
	denied := threatsMade(bitboard.Of(game).Pass(), c) // those that the opponent's disc would make there
	toBlock := after.WinningColumns(me)
	threatensFour := toBlock != nil

	r := Reason{Side: me, Column: c}
	switch {
	case danger != nil && danger.In == 1:
		r.Effect = BlocksFour
	case danger != nil && threatensFour:
		r.Effect = OutrunsTrap
		r.Danger = *danger
	case danger != nil:
		r.Effect = StopsTrap
		r.Danger = *danger
	case made != nil:
		r.Effect = MakesThreat
		r.Threat = made[0]
	case lostTo.Contains(after.LastCell()):
		r.Effect = SpoilsFour
	case denied != nil:
		r.Effect = DeniesThreat
		r.Threat = denied[0]
	case threatensFour && threatFollows(after, toBlock[0]):
		r.Effect = ForcesHelpfulBlock
		r.Block = toBlock[0]
	case threatensFour:
		r.Effect = ForcesBlock
		r.Block = toBlock[0]
	}
	return r
}

// threatFollows reports whether, once the side to move has blocked in a column,
// the other side makes a threat for later by playing on top of the block.
func threatFollows(game *grid.Game, block grid.Column) bool {
	blocked := game.After(block)
	if blocked.Over() || !blocked.HasRoom(block) || blocked.After(block).Over() {
		return false
	}
	return threatsMade(bitboard.Of(blocked), block) != nil
}

// Compare returns why one of the better columns beats a slip whose harm is too far off
// to see. The aftermath is a game that went on from the slip, and shows what came of it.
func Compare(slip *Move, better []grid.Column, aftermath *grid.Game) Reason {
	worse := []grid.Column{slip.Column}
	reason := func(c grid.Column, effect Effect) Reason {
		return Reason{Side: slip.Side(), Column: c, Worse: worse, Effect: effect}
	}
	if slip.GivesUpThreat {
		return reason(better[0], KeepsThreat)
	}

	slipLost := aftermath.Winner() == slip.Side().Other()
	var lostTo grid.Line
	if slipLost {
		lostTo = aftermath.WinningLine()
	}
	for _, c := range better {
		if r := clearestReason(&slip.Before, c, lostTo); r.Effect != NoEffect {
			r.Worse = worse
			return r
		}
	}

	// The better columns do nothing that shows, so look at how the opponent won after the slip.
	if !slipLost {
		return reason(better[0], NoEffect)
	}
	reply := aftermath.Move(slip.Disc())
	repliesOnTop := reply == slip.Column
	replyMakesThreat := threateningReply(slip, aftermath) != nil
	if repliesOnTop && (replyMakesThreat || slip.opensCellFor(aftermath)) {
		return reason(better[0], KeepsCellShut)
	}
	if slices.Contains(better, reply) {
		return reason(reply, TakesWantedCell)
	}
	return reason(better[0], NoEffect)
}

// opensCellFor reports whether the disc makes a cell playable that the winner of
// a game needs: one of its four, or of the trap that led to that.
func (m *Move) opensCellFor(won *grid.Game) bool {
	needed := won.WinningLine()
	if bind := finalBind(won); bind != nil {
		for _, threat := range bind.Threats {
			needed |= threat.Line
		}
	}
	opened := bitboard.Of(&m.Before).Landing(m.Column).Above()
	return opened&bitboard.Set(needed) != 0
}
