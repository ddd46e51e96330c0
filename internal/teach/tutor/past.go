package tutor

import (
	"slices"

	"connect4/internal/console/words"
	"connect4/internal/save"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/progress"
)

// pastGames lists the finished games, a page at a time from the latest, until the player picks one.
func (l *learner) pastGames(string) error {
	games := l.progress.Games
	if len(games) == 0 {
		l.say("There is no game to list. Spars are not listed: progress sums them up.")
		return nil
	}
	p := prompt{
		text:  "a game's number, or menu> ",
		takes: "a game's number for its lesson",
		words: words.List{words.Review, words.Examine, words.Older, words.Remove, words.Menu, words.Quit},
	}
	unlisted := l.listPage(len(games))
	for {
		a, err := l.ask(p)
		if err != nil {
			return err
		}
		number, isGame := numberIn(a.text, 1, len(games))
		switch {
		case a.word == words.Older && unlisted > 0:
			unlisted = l.listPage(unlisted)
		case a.word == words.Older:
			l.say("There are no older games.")
		case !isGame:
			l.say("Type a game's number, from 1 to %d, or help.", len(games))
		case a.word == words.Remove:
			if err := l.removeGame(number); err != nil {
				return err
			}
			return l.pastGames("") // as the numbers may have changed
		case a.word == words.Examine:
			match := &games[number-1].Match
			return l.openBoard(newStudy(match.Game(), match.SetUp()))
		default:
			return l.debrief(games[number-1], lookingBack, "")
		}
	}
}

// removeGame takes an imported game out of the journal, with the attempts at mistakes that only it had.
func (l *learner) removeGame(number int) error {
	record := l.progress.Games[number-1]
	if record.Level != save.Imported {
		l.say("Game %d was played here. Only an imported game can be removed.", number)
		return nil
	}
	l.journal.Remove(func(e save.Entry) bool { return e == record })
	mistakesLeft := &progress.Of(l.journal.Entries()).Mistakes
	l.journal.Remove(func(e save.Entry) bool {
		attempt, isExercise := e.(save.Exercise)
		return isExercise && l.progress.Mistakes.Has(attempt.Moves) && !mistakesLeft.Has(attempt.Moves)
	})
	l.progress = progress.Of(l.journal.Entries())
	if err := l.write(); err != nil {
		return err
	}
	// With its moves, the game can be imported again.
	l.say("Removed game %d and its exercises. Its moves were %v.", number, record.Match.Game())
	return nil
}

// listPage lists a page of games that ends with a given number, and returns how many games come before the page.
func (l *learner) listPage(last int) (older int) {
	const gamesOnAPage = 15
	older = max(last-gamesOnAPage, 0)
	for number := older + 1; number <= last; number++ {
		l.show(explain.PastGame(number, l.progress.Games[number-1]))
	}
	if older > 0 {
		l.say("Type older for the games before these.")
	}
	isImported := func(record *save.Game) bool { return record.Level == save.Imported }
	if slices.ContainsFunc(l.progress.Games[older:last], isImported) {
		l.say("To remove a game that was played elsewhere, type remove and its number.")
	}
	return older
}
