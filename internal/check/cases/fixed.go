package cases

import (
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
)

// gamesPerSession is for the menu game, since starting a program can take far longer than a game does.
const gamesPerSession = 12

var titles = []string{
	topic.Wording:    "the shortest session",
	topic.BadInput:   "mistyped answers",
	topic.FullColumn: "a full column",
	topic.Across:     "lines across",
	topic.Down:       "lines down",
	topic.Diagonal:   "diagonal lines",
	topic.Draw:       "a full grid",
	topic.Computer:   "the computer's choices",
	topic.Score:      "the score",
}

// fixed returns the cases that are the same in every run. Each needs as little as it
// can of the other topics, so that one fault leaves the rest to be judged.
func fixed(dialogue script.Dialogue) []Case {
	all := []Case{caseOf(topic.Wording, dialogue.Follow())}
	for _, games := range inSessions(dialogue) {
		all = append(all, sessionOf(dialogue, games))
	}
	if dialogue == script.Menu {
		all = append(all, wrongChoicesAndSpaces())
		for _, choice := range script.GameChoices {
			all = append(all, gamesLeft(choice))
		}
	}
	return all
}

func caseOf(t topic.Topic, s *script.Script) Case {
	return Case{Title: titles[t], Answers: s.Finish(), Covers: topic.Of(t)}
}

// inSessions groups a dialogue's games as they are played.
func inSessions(dialogue script.Dialogue) [][]example {
	var sessions [][]example
	for _, e := range examples(dialogue) {
		last := len(sessions) - 1
		if dialogue == script.Menu && last >= 0 && mayJoin(sessions[last], e) {
			sessions[last] = append(sessions[last], e)
		} else {
			sessions = append(sessions, []example{e})
		}
	}
	return sessions
}

// mayJoin reports whether a game may follow others in a session. One that tests
// refusals stands alone, as a program that fails there is out of step with its answers.
func mayJoin(session []example, e example) bool {
	isAlike := e.topic == session[0].topic && e.computer == session[0].computer
	return isAlike && !topic.Refusals.Has(e.topic) && len(session) < gamesPerSession
}

// sessionOf plays some games of one topic.
func sessionOf(dialogue script.Dialogue, games []example) Case {
	t := games[0].topic
	s := dialogue.Follow()
	for _, e := range games {
		if t == topic.Score {
			s.Say(script.ShowScore)
		}
		play(s, e)
	}
	if t == topic.Score { // Nothing but a new result may change it.
		s.Say(script.ShowScore, script.ShowScore)
		s.Say(wrongChoices[0], script.ShowScore)
		s.Say(twoPlayers, "3", script.Leave)
	}
	s.Say(script.ShowScore) // The named game has ended, and is not sent it.
	return caseOf(t, s)
}

func play(s *script.Script, e example) {
	startGame(s, e.computer, e.number)
	for s.IsPlaying {
		switch e.topic {
		case topic.BadInput:
			s.Say(mistypesNow(&s.State, e)...)
		case topic.FullColumn:
			s.Say(fullColumnsNow(&s.State)...)
		}
		s.Say(e.game.Move(s.Game.Discs()).String())
	}
}
