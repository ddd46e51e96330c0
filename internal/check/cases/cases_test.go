package cases

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"connect4/internal/check/fours"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
)

// An ending is the state at the end of a game, in a case that was made for a topic.
type ending struct {
	script.State
	topic topic.Topic
}

// endings returns that of each game that the fixed cases play out.
func endings(dialogue script.Dialogue) []ending {
	var all []ending
	for _, c := range fixed(dialogue) {
		state := script.State{Dialogue: dialogue}
		for _, answer := range c.Answers {
			effect := state.Hear(answer)
			if effect == script.EndsInWin || effect == script.EndsInDraw {
				all = append(all, ending{State: state, topic: c.Covers.List()[0]})
			}
		}
	}
	return all
}

func endingsOfTwoPeople(dialogue script.Dialogue) []ending {
	return slices.DeleteFunc(endings(dialogue), func(e ending) bool { return e.Computer != grid.Nobody })
}

func TestEachLineWinsAGame(t *testing.T) {
	const allLines = 69
	type win struct {
		line   grid.Line
		winner grid.Side
	}
	for dialogue, want := range map[script.Dialogue]int{script.Menu: 2 * allLines, script.Named: allLines} {
		wins := map[win]bool{}
		for _, e := range endingsOfTwoPeople(dialogue) {
			w := win{line: e.Game.WinningLine()}
			if dialogue == script.Menu { // There each side must win with it.
				w.winner = e.Game.Winner()
			}
			if bits.OnesCount64(uint64(w.line)) == fours.Length && isSettled(&e.Game) {
				wins[w] = true
			}
		}
		if len(wins) != want {
			t.Errorf("dialogue %d: %d wins, want %d", dialogue, len(wins), want)
		}
	}
}

func TestEachSituationOfALineIsShown(t *testing.T) {
	for dialogue, want := range map[script.Dialogue]int{script.Menu: 86, script.Named: 77} {
		situations := map[string]bool{}
		for _, e := range endingsOfTwoPeople(dialogue) {
			shown, _ := lineSituations(&e.Game, e.topic)
			for _, situation := range shown {
				situations[situation] = true
			}
		}
		if len(situations) != want {
			t.Errorf("dialogue %d: %d situations, want %d", dialogue, len(situations), want)
		}
	}
}

func TestEachSituationOfTheComputerIsShown(t *testing.T) {
	const want = 321
	situations := map[string]bool{}
	for _, e := range endings(script.Menu) {
		if e.Computer == grid.Nobody {
			continue
		}
		for _, situation := range computerSituations(&e.Game, e.Computer) {
			situations[e.Computer.String()+situation] = true
		}
	}
	if len(situations) != want {
		t.Errorf("%d situations, want %d", len(situations), want)
	}
}

func TestOneCaseOfEachTopicComesFirst(t *testing.T) {
	for dialogue, topics := range map[script.Dialogue]int{script.Menu: 9, script.Named: 7} {
		for i, c := range BuiltIn(dialogue, 0, 1)[:topics] {
			if c.Covers != topic.Of(topic.Topic(i)) {
				t.Errorf("dialogue %d: session %d covers %v", dialogue, i+1, c.Covers.List())
			}
		}
	}
}

func TestEachGameIsPlayedWholeInFewSessions(t *testing.T) {
	const mostSessions = 82
	for _, dialogue := range []script.Dialogue{script.Menu, script.Named} {
		played := slices.DeleteFunc(endings(dialogue), func(e ending) bool { return e.topic == topic.Wording })
		isOf := func(end ending, e example) bool { return end.topic == e.topic && end.Game.String() == e.game.String() }
		if !slices.EqualFunc(played, examples(dialogue), isOf) {
			t.Errorf("dialogue %d: the %d games that end are not the %d of the file", dialogue, len(played), len(examples(dialogue)))
		}
		if sessions := len(fixed(dialogue)); sessions > mostSessions {
			t.Errorf("dialogue %d: %d sessions", dialogue, sessions)
		}
	}
}

func TestEachPlayerMistypesInEveryWayAndTriesEveryFullColumn(t *testing.T) {
	for _, dialogue := range []script.Dialogue{script.Menu, script.Named} {
		tried := map[string]bool{}
		for _, c := range fixed(dialogue) {
			state := script.State{Dialogue: dialogue}
			effects := dialogue.Follow(c.Answers...).Effects
			for i, answer := range c.Answers {
				effect := state.Hear(answer)
				if effect != script.IsMistyped && effect != script.HitsFullColumn {
					continue
				}
				isAlone := effects[i-1] != effect && effects[i+1] != effect // or a lost turn may not show
				if isAlone {
					tried[state.Game.Turn().String()+answer] = true
				}
			}
		}
		if len(tried) != 2*(len(mistypes[dialogue])+grid.Columns) {
			t.Errorf("dialogue %d: %v", dialogue, tried)
		}
	}
}

func TestTheSeedChoosesTheRandomCases(t *testing.T) {
	answers := func(seed uint64) []string { return Random(script.Menu, rand.New(rand.NewPCG(seed, 0))).Answers }
	if !slices.Equal(answers(1), answers(1)) || slices.Equal(answers(1), answers(2)) {
		t.Error("a seed does not decide a case")
	}
}
