package blame

import (
	"slices"

	"connect4/internal/check/fours"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// This file has the topics that a broken rule points to.

func only(t topic.Topic) func(*facts) topic.Set {
	return func(*facts) topic.Set { return topic.Of(t) }
}

func allThatIsCovered(f *facts) topic.Set { return f.Covers }

func thisEnding(f *facts) topic.Set { return f.here.ending }

func nextEnding(f *facts) topic.Set { return f.next.ending }

// linesNearThisDisc has all directions if the disc comes near a line in none.
func linesNearThisDisc(f *facts) topic.Set {
	near := fours.NearLastDisc(&f.here.Game)
	if near == topic.None {
		return topic.Directions
	}
	return near
}

func linesNearNextDisc(f *facts) topic.Set { return fours.NearLastDisc(&f.next.Game) }

func takenAnswersTopic(f *facts) topic.Set { return f.taken.suspects() }

// probesInDoubt returns the probes, but for a score that is seen to be right.
func probesInDoubt(f *facts) []probe {
	isCleared := func(p probe) bool { return p.effect == script.ShowsScore && f.showsScore() }
	return slices.DeleteFunc(slices.Clone(f.here.probes), isCleared)
}

func topicsOfProbes(f *facts) topic.Set {
	var suspects topic.Set
	for _, p := range probesInDoubt(f) {
		suspects = suspects.Plus(p.suspects())
	}
	return suspects
}

// likeliestLimit prefers the top row: a program that refuses column 7 has failed long before it fills.
func likeliestLimit(f *facts) topic.Set {
	limits := limitsReached(f)
	if limits.Has(topic.FullColumn) {
		return topic.Of(topic.FullColumn)
	}
	return limits
}

// limitsReached returns the checks that would refuse a disc of the next grid if they were one too tight.
func limitsReached(f *facts) topic.Set {
	limits := limitsOfLastDisc(&f.next.Game)
	if f.next.isComputers() { // The player's disc is new too.
		return limits.Plus(limitsOfLastDisc(f.next.beforeLastDisc()))
	}
	return limits
}

func limitsOfLastDisc(game *grid.Game) topic.Set {
	if game.Discs() == 0 {
		return topic.None
	}
	var limits topic.Set
	last := game.LastCell()
	if last.Row == grid.Rows-1 {
		limits = limits.With(topic.FullColumn)
	}
	if last.Column == grid.Columns-1 {
		limits = limits.With(topic.BadInput)
	}
	return limits
}
