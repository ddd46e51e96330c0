package blame

import (
	"slices"
	"strconv"

	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// This file says when each rule is broken, in the order of the table.

func losesOutputAnywhere(f *facts) bool {
	isOnOneTopic := f.Covers.Count() == 1 && !f.Covers.Has(topic.Wording)
	return f.lostOutput && !isOnOneTopic
}

func losesOutput(f *facts) bool { return f.lostOutput }

func takesAnswer(f *facts) bool { return f.taken != nil }

func spoilsNamedDraw(f *facts) bool { return f.drawLacks != screen.LacksNothing }

func misjudgesFullGrid(f *facts) bool {
	if f.here.Game.Discs() < grid.Cells {
		return false
	}
	if f.here.IsDrawn() {
		return f.announcesWin
	}
	return f.announcesDraw
}

func playsOn(f *facts) bool {
	if !f.here.Game.Over() || !f.isStuck {
		return false
	}
	if f.Dialogue == script.Named && f.showsGrid { // It has only one game, so no other grid may follow.
		return true
	}
	endsGame := f.announcesWin || f.announcesDraw || f.startsAgain()
	return !endsGame
}

func drawsTooSoon(f *facts) bool {
	return f.mayHaveEndedHere() && f.announcesDraw && !f.announcesWin
}

func hidesLastDisc(f *facts) bool { return endsTooSoon(f) && f.next.Game.Over() }

func endsTooSoon(f *facts) bool {
	if !f.mayHaveEndedHere() {
		return false
	}
	if f.announcesWin {
		return true
	}
	// If its words are not understood, what it does next may tell, unless a probe may have caused that.
	return len(f.here.probes) == 0 && (f.startsAgain() || f.stopsEarly())
}

func miscounts(f *facts) bool {
	right := screen.Score{
		X:     strconv.Itoa(f.here.Score[grid.X]),
		O:     strconv.Itoa(f.here.Score[grid.O]),
		Draws: strconv.Itoa(f.here.Score[grid.Nobody]),
	}
	isWrong := func(shown screen.Score) bool { return shown != right }
	return slices.ContainsFunc(f.scores, isWrong)
}

// failsLastProbes spares a program that shows the score, as it has then all but reached the end.
func failsLastProbes(f *facts) bool {
	missesTheEnd := f.isStuck && !f.next.hasGrid()
	return missesTheEnd && len(f.here.probes) > 0 && !f.showsScore()
}

// choosesOtherColumn reports whether all is right but the computer's disc.
func choosesOtherColumn(f *facts) bool {
	if !failsComputersTurn(f) {
		return false
	}
	before := f.next.beforeLastDisc()
	isShown := func(c grid.Column) bool { return screen.CellsOf(before.After(c)) == f.grid }
	return slices.ContainsFunc(before.OpenColumns(), isShown)
}

func failsProbes(f *facts) bool { return f.missesNextGrid() && len(probesInDoubt(f)) > 0 }

// skipsLastGrid reports whether a player's last disc is followed by no grid, or by a later one.
func skipsLastGrid(f *facts) bool {
	playerEndsGame := f.next.Game.Over() && !f.next.isComputers()
	return f.missesNextGrid() && playerEndsGame && (f.showsExtraDiscs() || !f.showsGrid)
}

func refusesGoodColumn(f *facts) bool {
	if !f.missesNextGrid() || f.showsExtraDiscs() || f.dies() {
		return false
	}
	return limitsReached(f) != topic.None
}

func failsComputersTurn(f *facts) bool { return f.missesNextGrid() && f.next.isComputers() }

// diesNearLine is for a program that runs off the grid as it looks along a line.
func diesNearLine(f *facts) bool {
	return f.missesNextGrid() && f.dies() && linesNearNextDisc(f) != topic.None
}
