package coach

import (
	"cmp"
	"slices"

	"connect4/internal/grid"
)

// This file picks the slips that a lesson talks about.

// maxBesideLead is how many slips a person can take away from one game, besides the main one.
const maxBesideLead = 2

// openingDiscs is how long a game's opening lasts.
const openingDiscs = 6

// Decider returns the slip that a lesson for a side starts from, or nil. For
// Nobody it is one of the loser's, or of either side's if there is no loser.
func Decider(game *grid.Game, moves []Move, side grid.Side) *Move {
	if side == grid.Nobody && game.Winner() != grid.Nobody {
		side = game.Winner().Other()
	}
	own := MovesOf(side, moves)

	// A slip in a hopeless position decided nothing, and nor did a deep one of the winner's.
	visible := lastWhere(own, func(m Move) bool { return m.Kind.Visible() && !m.Hopeless() })
	if visible != nil {
		return visible
	}
	deep := movesWhere(own, func(m Move) bool { return m.Kind == Deep && m.Side() != game.Winner() })
	if len(deep) == 0 {
		return nil
	}

	// A slip that let a win go says more than a later one that risked a loss.
	if letWinGo := lastWhere(deep, hadWin); letWinGo != nil {
		return letWinGo
	}
	return &deep[len(deep)-1]
}

// TurningSlip returns the disc to spar from, or nil if the player let no win or draw go. That is
// the main slip if it did so, or else the last that let a win go, or else the last that let a draw go.
func (l *Lesson) TurningSlip() *Move {
	if l.Lead != nil && l.Lead.ChangesOutcome() {
		return &l.Lead.Move
	}
	turning := movesWhere(l.Slips, func(m Move) bool { return m.ChangesOutcome() })
	return cmp.Or(lastWhere(turning, hadWin), lastWhere(turning, hadDraw))
}

func hadWin(m Move) bool  { return m.Best > 0 }
func hadDraw(m Move) bool { return m.Best == 0 }

// lastChance returns the loser's last deep slip, unless that is the main one, which must be deep too.
func (l *Lesson) lastChance() *Move {
	if l.Lead == nil || l.Game.Winner() != l.Lead.Side().Other() {
		return nil
	}
	last := lastWhere(MovesOf(l.Lead.Side(), l.Slips), func(m Move) bool { return m.Kind == Deep })
	if l.isLead(*last) {
		return nil
	}
	return last
}

// roomLeft returns how many more slips the lesson may talk about.
func (l *Lesson) roomLeft() int {
	room := maxBesideLead - len(l.Others)
	if l.LastChance != nil {
		room--
	}
	return room
}

// otherSlips picks the visible slips to talk about besides the lead.
func (l *Lesson) otherSlips() []Move {
	others := movesWhere(l.Slips, func(m Move) bool {
		return m.Kind.Visible() && !l.isLead(m) && !l.isRepeated(m)
	})
	slices.SortFunc(others, func(a, b Move) int {
		return cmp.Or(
			cmp.Compare(l.importance(b), l.importance(a)),
			cmp.Compare(b.Disc(), a.Disc()), // the later first
		)
	})
	return others[:min(len(others), l.roomLeft())]
}

// importance ranks a visible slip. One about the very next four counts most, and then one of the loser's.
func (l *Lesson) importance(slip Move) int {
	byTheLoser := l.Game.Winner() == slip.Side().Other()
	switch {
	case slip.Kind.Immediate() && byTheLoser:
		return 3
	case slip.Kind.Immediate():
		return 2
	case byTheLoser:
		return 1
	}
	return 0
}

// isRepeated reports whether a side made the same kind of slip again on its next
// turn. A win that was missed three turns running is one thing to learn, not three.
func (l *Lesson) isRepeated(slip Move) bool {
	return slices.ContainsFunc(l.Slips, func(next Move) bool {
		return next.Disc() == slip.Disc()+2 && next.Kind == slip.Kind
	})
}

// earlySlip returns the first deep slip in the opening by a side that did not win, or
// nil. It is worth a word only if the lesson has room left, and does not start from it.
func (l *Lesson) earlySlip() *Move {
	if l.roomLeft() == 0 {
		return nil
	}
	for _, slip := range l.Slips {
		isEarly := slip.Kind == Deep && slip.Disc() <= openingDiscs
		byTheWinner := slip.Side() == l.Game.Winner()
		isTold := l.isLead(slip) || l.LastChance != nil && *l.LastChance == slip
		if isEarly && !byTheWinner && !isTold {
			return &slip
		}
	}
	return nil
}

func (l *Lesson) isLead(m Move) bool { return l.Lead != nil && l.Lead.Move == m }
