package tutor

import (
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

// Learn runs the dialogue of learn, which takes up where a journal left off. It calls keep to save
// the journal after every change, before the screen shows the change. A firstPuzzle of 0 means none.
func (t *Tutor) Learn(journal *save.Journal, keep func(*save.Journal) error, firstPuzzle int) error {
	l := &learner{Tutor: t, journal: journal, keep: keep, progress: progress.Of(journal.Entries())}
	if err := l.sitDown(); err != nil {
		return err
	}
	l.greet()

	// Each part of the dialogue ends with an error that says what comes next.
	next := l.open(firstPuzzle)
	for {
		switch next {
		case nil, errMenu:
			next = l.menu()
		case errPlay:
			next = l.playAndDebrief()
		default:
			return t.finish(next)
		}
	}
}

// sitDown makes the sitting go on from the journal, and has the journal follow it from then on.
func (l *learner) sitDown() error {
	state := sitting.State{Seed: l.journal.Seed, Games: l.journal.Started}
	if unfinished := l.journal.Playing; unfinished != nil {
		state.Level = unfinished.Level
		state.Match = &unfinished.Match
		l.reopened = unfinished.Reopened
	}
	l.sitting = sitting.New(state)
	return l.sitting.KeepWith(l.keepGame)
}

// open starts with a puzzle if one was asked for, or else with an unfinished game, or else with the menu.
func (l *learner) open(firstPuzzle int) error {
	switch {
	case firstPuzzle > 0:
		return l.puzzles(firstPuzzle, "")
	case l.sitting.Playing():
		return l.resume()
	}
	return errMenu
}

func (l *learner) playAndDebrief() error {
	if save.IsSpar(l.sitting.State().Level) {
		return l.sparAndSumUp()
	}
	if err := l.play(l.sitting, words.Aside); err != nil {
		return err
	}
	match := l.sitting.Match()
	if !match.Over() { // the player has left it
		return errMenu
	}
	finished := &save.Game{Level: l.sitting.State().Level, Match: *match}
	return l.debrief(finished, afterGame, l.newsAfterGame())
}

// newsAfterGame returns whole lines on what the game that has just ended means for the player.
func (l *learner) newsAfterGame() string {
	games := l.progress.Games
	if !l.reopened && l.progress.IsTriumph(games[len(games)-1]) {
		return explain.Triumph
	}
	return explain.Suggestion(l.progress, l.journal.Level)
}

func (l *learner) resume() error {
	l.say("Your game goes on where it stopped.")
	return errPlay
}

func (l *learner) greet() {
	l.say("== Connect Four: learn ==")
	if len(l.journal.Entries()) > 0 || l.sitting.Playing() {
		l.say("Welcome back. You have finished %s. %s", l.finishedSoFar(), explain.Triumphs(l.progress))
		return
	}
	l.say("Drop discs into the columns; four in a row wins - across, down or diagonally. " +
		"After each game you see what went wrong, and can try again. Your journal of games and puzzles starts empty.")
	l.say("New to the game, or want to win more often? Type course.")
}

func (l *learner) finishedSoFar() string {
	games := lines.Count(len(l.progress.Games), "game")
	if spars := l.progress.Spars.Finished(); spars > 0 {
		return games + " and " + lines.Count(spars, "spar")
	}
	return games
}

// keepGame brings the journal up to date after any change in the sitting.
// A game becomes an entry with its last disc, and only once. So does a spar, and also when it is left.
func (l *learner) keepGame(state sitting.State) error {
	match := l.sitting.Match()
	record := &save.Game{Level: state.Level, Match: *match, Reopened: l.reopened}

	wasPlaying := l.journal.Playing != nil
	l.journal.Started = state.Games
	l.journal.Playing = nil
	switch {
	case l.sitting.Playing():
		l.journal.Playing = record
	case wasPlaying && save.IsSpar(state.Level):
		l.add(record)
	case match.Over() && !l.reopened:
		record.Slips = l.slipsOf(match)
		l.add(record)
	}
	return l.write()
}

// slipsOf returns what the journal keeps of the player's slips in a match.
func (l *learner) slipsOf(match *sitting.Match) []save.Slip {
	player := match.Computer().Other()
	moves := coach.MovesOf(player, l.judge(match.Game(), match.SetUp()))
	var slips []save.Slip
	for _, m := range coach.Slips(moves) {
		slips = append(slips, save.Slip{Disc: m.Disc(), Kind: string(m.Kind)})
	}
	return slips
}

// add puts an entry in the journal, and does not write that yet.
func (l *learner) add(e save.Entry) {
	l.journal.Add(e)
	l.progress.Add(e)
}

// note adds an entry, and writes the journal. If that fails, the next prompt returns the failure.
func (l *learner) note(e save.Entry) {
	l.add(e)
	l.write()
}

// write keeps the journal. If that fails, the failure has the moves of the game that would be lost.
func (l *learner) write() error {
	l.failure = l.keep(l.journal)
	game := l.sitting.Match().Game()
	if l.failure != nil && game.Discs() > 0 {
		l.failure = fmt.Errorf("%w; the game's moves are %v", l.failure, game)
	}
	return l.failure
}

// freshSeed returns a seed that changes with each entry of the journal, and is the same in a replay.
func (l *learner) freshSeed() uint64 { return l.journal.Seed + uint64(len(l.journal.Entries())) }

// start makes a match the next game, and returns errPlay for the main loop to play it.
func (l *learner) start(match sitting.Match, level string) error {
	if l.sitting.Playing() {
		return l.finishFirst()
	}
	l.reopened = false
	if err := l.sitting.StartFrom(match, level); err != nil {
		return err
	}
	return errPlay
}

// reopen is start for a match that has been counted, and whose end has just been taken back.
func (l *learner) reopen(match sitting.Match, level string) error {
	if l.sitting.Playing() {
		return l.finishFirst()
	}
	l.say("Took back your last disc. The result stands: going on counts for nothing more.")
	l.reopened = true
	if err := l.sitting.Reopen(match, level); err != nil {
		return err
	}
	return errPlay
}

// finishFirst sends a player who wants another game back to the one that they put aside.
func (l *learner) finishFirst() error {
	l.say("You have a game to finish or leave first.")
	return errPlay
}

// openBoard opens the analysis board, until the player leaves it or plays on from it.
func (l *learner) openBoard(s study) error {
	b := &board{Tutor: l.Tutor, study: s, level: l.journal.Level, startGame: l.start}
	return b.run(words.Menu)
}
