package tutor

import "testing"

// What the dialogues remember from one prompt to another.

// loseToEasy is five answers that lose the first game of seed 1 by a missed block.
const loseToEasy = "1/1/7/1/7/"

func TestPlaySecondMeansSecondAtEveryPromptThatTakesIt(t *testing.T) {
	for _, answers := range []string{"", loseToEasy, loseToEasy + "retry/6/", loseToEasy + "menu/mistakes/6/", "puzzle 15/answer/"} {
		for turn, side := range map[string]string{"first": "X", "second": "O"} {
			talk := learnFrom(t, newJournal(), answers+"play "+turn)
			talk.wantLast("You play " + side + " against easy.")
			if match := talk.journal.Playing.Match; match.SetUp() > 0 || match.Aided() {
				t.Errorf("%splay %s starts no new game", answers, turn)
			}
		}
	}
	learnFrom(t, newJournal(), loseToEasy+"play hard").wantLast("Type retry, ")
}

func TestAGameKeepsItsLevel(t *testing.T) {
	for _, answers := range []string{"undo", "retry/6/play on", "menu/games/1/undo"} {
		learnFrom(t, newJournal(), loseToEasy+"level perfect/"+answers).wantLast("You play X against easy.")
	}
	learnFrom(t, newJournal(), loseToEasy+"level perfect/next").wantLast("You play X against perfect.")
}

func TestTheBoardStopsAtDiscsThatWereSetUp(t *testing.T) {
	for _, answers := range []string{"games/1/analyse", "games/analyse 1", "games/1/retry/4/analyse"} {
		talk := learnFrom(t, newJournal(lostGame(t, "4141414", 3)), answers+"/undo 40/moves")
		talk.wantLast("Moves: 414 (the first 3 were set up)")
	}
}
