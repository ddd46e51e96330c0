package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/teach/explain"
)

// pastGames lists the finished games, a page at a time from the latest, until the player picks one.
func (l *learner) pastGames(string) error {
	const page = 15
	games := l.progress.Games
	if len(games) == 0 {
		l.say("You have finished no game yet.")
		return nil
	}
	unlisted := len(games)
	listMore := func() {
		for i := max(unlisted-page, 0); i < unlisted; i++ {
			l.show(explain.PastGame(i+1, games[i]))
		}
		if unlisted = max(unlisted-page, 0); unlisted > 0 {
			l.say("Type older for the games before these.")
		}
	}
	listMore()
	p := prompt{text: "a game's number, or menu> ", takes: "a game's number for its lesson", words: words.List{words.Review, words.Examine, words.Older, words.Menu, words.Quit}}
	for {
		a, err := l.ask(p)
		switch number, isOne := numberIn(a.text, 1, len(games)); {
		case err != nil:
			return err
		case a.word == words.Older && unlisted > 0:
			listMore()
		case a.word == words.Older:
			l.say("There are no older games.")
		case !isOne:
			l.say("Type a game's number, from 1 to %d, or help.", len(games))
		case a.word == words.Examine:
			match := &games[number-1].Match
			return l.openBoard(newStudy(match.Game(), match.SetUp(), grid.Cells))
		default:
			return l.debrief(games[number-1], "")
		}
	}
}
