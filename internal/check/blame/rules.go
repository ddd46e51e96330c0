package blame

import (
	"fmt"

	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// A rule turns facts into blame.
type rule struct {
	name       string
	isBroken   func(*facts) bool
	suspects   func(*facts) topic.Set // of which the session's own is blamed, or else all
	isFalseWin bool
	says       func(*facts) string // to the program's author
	shows      func(*facts) int    // after how many answers
	excuses    []excuse
}

// rules are in the order of how much their facts tell. The first that is broken counts.
var rules = []rule{
	// Nothing can be read off an output whose end is missing.
	{
		name:     "lost output, in a session on no one topic",
		isBroken: losesOutputAnywhere,
		suspects: only(topic.Wording),
		says:     sentence(""), // The first difference is all there is to show.
		shows:    atFirstDifference,
	},
	{
		name:     "lost output",
		isBroken: losesOutput,
		suspects: allThatIsCovered,
		says:     sentence("Your program stops with some of its output unwritten, so the place is not known."),
		shows:    atTheEnd,
		excuses:  []excuse{anyBrokenRule},
	},

	// Whatever happens after such an answer may be only its result. Yet it has the excuses
	// of a wrong grid: a crash at the next disc may have swallowed the refusal.
	{
		name:     "answer taken",
		isBroken: takesAnswer,
		suspects: takenAnswersTopic,
		says:     dutyOfTakenAnswer,
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},

	// The game must end with this disc, or must not.
	{
		name:     "named draw",
		isBroken: spoilsNamedDraw,
		suspects: only(topic.Draw),
		says:     whatTheDrawNeeds,
		shows:    atNextGrid,
		excuses:  []excuse{earlierRefusal, mishandledProbe, falseWin},
	},
	{
		name:     "wrong result",
		isBroken: misjudgesFullGrid,
		suspects: only(topic.Draw),
		says:     sentence("The grid is full, and your program announces the wrong result."),
		shows:    atThisGrid,
		excuses:  []excuse{earlierRefusal, missedEnding, falseWin},
	},
	{
		name:     "playing on",
		isBroken: playsOn,
		suspects: thisEnding,
		says:     sentence(missedEnd),
		shows:    atThisGrid,
		excuses:  []excuse{earlierRefusal, mishandledProbe},
	},
	{
		name:     "false draw",
		isBroken: drawsTooSoon,
		suspects: only(topic.Draw),
		says:     sentence("Your program calls the game a draw while there is still room."),
		shows:    atThisGrid,
		excuses:  forEndingTooSoon,
	},
	{
		name:     "hidden last disc",
		isBroken: hidesLastDisc,
		suspects: only(topic.OrdinaryDiscs),
		says:     sentence("Your program ends the game without showing the last disc."),
		shows:    atNextGrid,
		excuses:  forEndingTooSoon,
	},
	{
		name:       "false win",
		isBroken:   endsTooSoon,
		suspects:   linesNearThisDisc,
		isFalseWin: true,
		says:       sentence("Your program ends the game, though nobody has four in a row."),
		shows:      atThisGrid,
		excuses:    forEndingTooSoon,
	},

	// The answers that follow the last disc of a game.
	{
		name:     "wrong score",
		isBroken: miscounts,
		suspects: only(topic.Score),
		says:     whatTheScoreIs,
		shows:    atLastProbe,
	},
	{
		name:     "stuck on the last answers",
		isBroken: failsLastProbes,
		suspects: topicsOfProbes,
		says:     dutyOfLastProbe,
		shows:    atNextGrid,
		excuses:  []excuse{earlierRefusal, mishandledProbe, misplacedDisc},
	},

	// The next grid is wrong, or does not come.
	{
		name:     "other column",
		isBroken: choosesOtherColumn,
		suspects: only(topic.Computer),
		says:     whereTheComputerDrops,
		shows:    atNextGrid,
		excuses:  []excuse{earlierRefusal, misjudgedThreat, topRowRefused},
	},
	{
		name:     "stuck after an answer",
		isBroken: failsProbes,
		suspects: topicsOfProbes,
		says:     dutyOfLastProbe,
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},
	{
		name:     "no last grid",
		isBroken: skipsLastGrid,
		suspects: nextEnding,
		says:     sentence(missedEnd),
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},
	{
		name:     "good column refused",
		isBroken: refusesGoodColumn,
		suspects: likeliestLimit,
		says:     sentence("That column has room, so your program must take the disc."),
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},
	{
		name:     "stuck at the computer's turn",
		isBroken: failsComputersTurn,
		suspects: only(topic.Computer),
		says:     whereTheComputerDrops,
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},
	{
		name:     "crash near a line",
		isBroken: diesNearLine,
		suspects: linesNearNextDisc,
		says:     sentence(wrongGrid),
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},
	{
		name:     "ordinary disc",
		isBroken: (*facts).missesNextGrid,
		suspects: only(topic.OrdinaryDiscs),
		says:     sentence(wrongGrid),
		shows:    atNextGrid,
		excuses:  forWrongGrid,
	},
}

// What the rules say.

const (
	missedEnd = "The game is over, but your program does not end it there."
	wrongGrid = "Your program does not show the right grid after an ordinary disc."
)

func sentence(text string) func(*facts) string {
	return func(*facts) string { return text }
}

func whatTheDrawNeeds(f *facts) string {
	return fmt.Sprintf("The game is a draw, so your program must end with %v.", f.drawLacks)
}

func whatTheScoreIs(f *facts) string {
	score := f.here.Score
	return fmt.Sprintf("The score must be %d for X, %d for O, and %d drawn.", score[grid.X], score[grid.O], score[grid.Nobody])
}

func whereTheComputerDrops(f *facts) string {
	return fmt.Sprintf("The computer must drop in column %v.", f.next.Game.LastCell().Column)
}

func dutyOfTakenAnswer(f *facts) string { return f.taken.duty() }

func dutyOfLastProbe(f *facts) string {
	probes := probesInDoubt(f)
	return probes[len(probes)-1].duty()
}

// Where their faults show.

func atFirstDifference(f *facts) int { return f.Match.Answered }
func atThisGrid(f *facts) int        { return f.here.answered }
func atLastProbe(f *facts) int       { return f.here.lastProbe().number }
func atNextGrid(f *facts) int        { return f.next.answered }
func atTheEnd(f *facts) int          { return len(f.Answers) }
