package tutor

import (
	"cmp"
	"errors"
	"fmt"

	"connect4/internal/console/words"
	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/progress"
)

// A learner is the dialogue of learn. Whatever starts a game returns to the
// main loop, which plays it: so every game is kept, resumed and taught alike.
type learner struct {
	*Tutor
	journal  *save.Journal
	keep     func(*save.Journal) error
	progress *progress.Progress
	sitting  *sitting.Sitting
	reopened bool // whether the sitting's match is one that the journal has counted
}

// Learn goes on from a journal, and hands it to keep after every change, before
// the screen shows that. It opens on a puzzle, unless that number is 0.
func (t *Tutor) Learn(journal *save.Journal, keep func(*save.Journal) error, firstPuzzle int) error {
	l := &learner{Tutor: t, journal: journal, keep: keep, progress: progress.Of(journal.Entries())}
	state := sitting.State{Seed: journal.Seed, Games: journal.Started}
	if g := journal.Playing; g != nil {
		state.Level, state.Match, l.reopened = g.Level, &g.Match, g.Reopened
	}
	l.sitting = sitting.New(state)
	if err := l.sitting.KeepWith(l.keepGame); err != nil {
		return err
	}
	l.greet()
	var err error
	if firstPuzzle > 0 {
		err = l.puzzles(firstPuzzle, "")
	} else if state.Match != nil {
		err = l.resume()
	}
	for {
		switch err {
		case nil, errMenu:
			err = l.menu()
		case errPlay:
			err = l.playAndDebrief()
		default:
			return t.finish(err)
		}
	}
}

// errPlay unwinds the dialogue to the game in progress.
var errPlay = errors.New("there is a game to play")

func (l *learner) playAndDebrief() error {
	if err := l.playLevel(l.sitting, words.Aside); err != nil || !l.sitting.Match().Over() {
		return err
	}
	g := &save.Game{Level: l.sitting.State().Level, Match: *l.sitting.Match()}
	return l.debrief(g, explain.Suggestion(l.progress, l.journal.Level))
}

func (l *learner) resume() error {
	l.say("Your game goes on where it stopped.")
	return errPlay
}

func (l *learner) greet() {
	l.say("== Connect Four: learn ==")
	if len(l.journal.Entries()) > 0 || l.sitting.Playing() {
		l.say("Welcome back. You have finished %s.", lines.Count(len(l.progress.Games), "game"))
		return
	}
	l.say("Drop discs into the columns; four in a row wins - across, down or diagonally. " +
		"After each game you see what went wrong, and can try again. Your journal of games and puzzles starts empty.")
	l.say("New to the game, or want to win more often? Type course.")
}

// keepGame follows the sitting. A game enters the journal with its last disc, and only once.
func (l *learner) keepGame(state sitting.State) error {
	l.journal.Started, l.journal.Playing = state.Games, nil
	match := l.sitting.Match()
	g := &save.Game{Level: state.Level, Match: *match, Reopened: l.reopened}
	if state.Match != nil {
		l.journal.Playing = g
	} else if match.Over() && !l.reopened {
		g.Slips = l.slipsOf(match)
		l.add(g)
	}
	return l.write()
}

// slipsOf returns what the journal keeps of the player's slips in a match.
func (l *learner) slipsOf(match *sitting.Match) (slips []save.Slip) {
	for _, m := range coach.Slips(l.judge(match.Game(), match.SetUp())) {
		if m.Side() != match.Computer() {
			slips = append(slips, save.Slip{Disc: m.Disc(), Kind: string(m.Kind)})
		}
	}
	return slips
}

func (l *learner) add(e save.Entry) {
	l.journal.Add(e)
	l.progress.Add(e)
}

// note adds an entry, and keeps the journal. If that fails, the next prompt returns the failure.
func (l *learner) note(e save.Entry) {
	l.add(e)
	l.write()
}

// chance is a number that changes with all that the journal takes in.
func (l *learner) chance() uint64 { return l.journal.Seed + uint64(len(l.journal.Entries())) }

// write keeps the journal. If that fails, the failure holds the game that would be lost.
func (l *learner) write() error {
	l.failure = l.keep(l.journal)
	if game := l.sitting.Match().Game(); l.failure != nil && game.Discs() > 0 {
		l.failure = fmt.Errorf("%w; the game's moves are %v", l.failure, game)
	}
	return l.failure
}

// start makes a match the next game, for the main loop to play.
func (l *learner) start(match sitting.Match, level string) error {
	return l.takeUp(&save.Game{Level: level, Match: match})
}

func (l *learner) takeUp(g *save.Game) error {
	if l.sitting.Playing() {
		l.say("You have a game to finish or leave first.")
		return errPlay
	}
	if l.reopened = g.Reopened; g.Reopened {
		l.say("Took back your last disc. The result stands: going on counts for nothing more.")
		return cmp.Or(l.sitting.Reopen(g.Match, g.Level), errPlay)
	}
	return cmp.Or(l.sitting.StartFrom(g.Match, g.Level), errPlay)
}

// openBoard opens the analysis board, until the player leaves it or plays on from it.
func (l *learner) openBoard(s study) error {
	return (&board{Tutor: l.Tutor, study: s, level: l.journal.Level, play: l.start}).run(words.Menu)
}
