package blame

import (
	"connect4/internal/check/screen"
	"connect4/internal/check/topic"
)

// Facts are what a program does once it has shown a stage's grid rightly.
// They say nothing of whose fault that is.
type facts struct {
	*Evidence
	here, next *stage // what is due

	isStuck    bool         // it does not get to the next grid, or to a good end
	showsGrid  bool         // any other than this stage's, right or wrong
	grid       screen.Cells // that one
	lostOutput bool         // it is stuck, but may have got further than its output

	taken          *probe // an answer that it is seen to take, and should refuse
	getsToRefusals bool   // it asks for such an answer, or draws the grid again as it would after one

	announcesWin  bool
	announcesDraw bool
	drawLacks     screen.Lack    // at the end of a drawn named game
	scores        []screen.Score // all that can be read, if one was asked for

	excerpt string // what it prints around here
}

// dies reports whether the program ends badly, with no further grid.
func (f *facts) dies() bool { return !f.showsGrid && !f.Run.EndedWell() }

// stopsEarly reports whether the program ends well where a grid is due.
func (f *facts) stopsEarly() bool { return f.isStuck && !f.showsGrid && f.Run.EndedWell() }

// mayHaveAResult reports whether it matters what the program announces. If it gets to
// the next grid, only a full grid or a score can show that it has misjudged this one.
func (f *facts) mayHaveAResult() bool {
	return f.here.hasGrid() && (f.isStuck || f.here.ending.Has(topic.Draw) || f.showsScore())
}

// mayHaveEndedHere reports whether an ending would be a false one of this stage's disc, and not an answer's doing.
func (f *facts) mayHaveEndedHere() bool { return f.here.isInPlay() && !f.getsToRefusals }

func (f *facts) showsScore() bool { return len(f.scores) > 0 }

// startsAgain reports whether the grid that follows looks like a new game's.
func (f *facts) startsAgain() bool {
	const afterFirstAnswer = 2 // the player's disc, and the computer's
	return f.showsGrid && f.grid.Discs() <= min(afterFirstAnswer, f.here.Game.Discs())
}

// showsExtraDiscs reports whether the grid that follows is further on than the one that is due.
func (f *facts) showsExtraDiscs() bool { return f.grid.Discs() > f.next.Game.Discs() }

// missesNextGrid reports whether a grid is due, and the program does not show it.
func (f *facts) missesNextGrid() bool { return f.isStuck && f.next.hasGrid() }
