package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/teach/explain"
)

// pastGames lists the finished games, a page at a time from the latest, until the player picks one.
func (l *learner) pastGames(string) error {
	games := l.progress.Games
	if len(games) == 0 {
		l.say("You have finished no game yet.")
		return nil
	}
	p := prompt{
		text:  "a game's number, or menu> ",
		takes: "a game's number for its lesson",
		words: words.List{words.Review, words.Examine, words.Older, words.Menu, words.Quit},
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
		case a.word == words.Examine:
			match := &games[number-1].Match
			return l.openBoard(newStudy(match.Game(), match.SetUp()))
		default:
			return l.debrief(games[number-1], lookingBack, "")
		}
	}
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
	return older
}
