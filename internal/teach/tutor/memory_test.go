package tutor

import (
	"errors"
	"strings"
	"testing"

	"connect4/internal/console/words"
	"connect4/internal/save"
	"connect4/internal/teach/progress"
)

// What the dialogues remember from one prompt to another.

// loseToEasy is five answers that lose the first game of seed 1 by a missed block.
const loseToEasy = "1/1/7/1/7/"

func TestPlaySecondMeansSecondAtEveryPromptThatTakesIt(t *testing.T) {
	for _, toPrompt := range []string{
		"",                              // the menu
		loseToEasy,                      // after a lesson
		loseToEasy + "retry/6/",         // after a retry
		loseToEasy + "menu/mistakes/6/", // after a past mistake
		"puzzle 15/answer/",             // after a puzzle
	} {
		for turn, side := range map[string]string{"first": "X", "second": "O"} {
			answers := toPrompt + "play " + turn
			talk := learnFrom(t, newJournal(), answers)
			talk.wantLast("You play " + side + " against easy.")
			match := talk.journal.Playing.Match
			if match.SetUp() > 0 {
				t.Errorf("%s starts with %d discs set up", answers, match.SetUp())
			}
			if match.Aided() {
				t.Errorf("%s starts a game that is aided already", answers)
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

func TestAGameThatIsUndoneAndLostAgainIsOneGame(t *testing.T) {
	lostOnce := learnFrom(t, newJournal(), loseToEasy+"menu").journal
	want := string(lostOnce.Format())
	for _, sittings := range [][]string{
		{loseToEasy + "undo/7/undo/7"},
		{loseToEasy + "undo/redo"},
		{loseToEasy + "undo/leave"},
		{loseToEasy + "undo", "7"},
		{loseToEasy + "menu", "games/1/undo/7"},
	} {
		journal := newJournal()
		for _, answers := range sittings {
			learnFrom(t, journal, answers)
		}
		if got := string(journal.Format()); got != want {
			t.Errorf("after %q the journal is\n%snot\n%s", sittings, got, want)
		}
	}

	const secondGame = "next/1/1/1/2/2/2/7/7/7/6/6/6"
	journal := learnFrom(t, newJournal(), loseToEasy+"undo/7/"+secondGame).journal
	if len(journal.Entries()) != 2 {
		t.Errorf("the next game is not counted:\n%s", journal.Format())
	}
}

func TestAGameCanBePutAsideAndResumed(t *testing.T) {
	journal := learnFrom(t, newJournal(), "1/4").journal
	moves := journal.Playing.Match.Game().String()
	learnFrom(t, journal, "menu/progress").wantLast("You have finished no game yet.", "type resume")
	learnFrom(t, journal, "menu/puzzle 15/answer/menu/resume/m").wantLast("Moves: " + moves)
	learnFrom(t, journal, "menu/2").wantLast("You have a game to finish or leave first. You play X")

	if journal.Playing == nil {
		t.Fatalf("the game is gone:\n%s", journal.Format())
	}
	match := journal.Playing.Match
	if got := match.Game().String(); got != moves {
		t.Errorf("the moves have changed from %s to %s", moves, got)
	}
	if match.Aided() {
		t.Error("help with a puzzle counts as help with the game")
	}
	if journal.Started != 1 {
		t.Errorf("%d games count as started, want 1", journal.Started)
	}

	learnFrom(t, journal, "leave/resume").wantLast("Type a number")
}

func TestALessonCanBeShownAgainAndHelpLeavesItOnTheScreen(t *testing.T) {
	talk := learnFrom(t, newJournal(), loseToEasy+"help/help//lesson")
	const ( // the numbers of the answers
		losingDisc = 5
		firstHelp  = 6
		secondHelp = 7
		enter      = 8
	)
	talk.wantReply(firstHelp, "lesson")
	talk.wantReply(secondHelp, words.Retry.Does)
	if !strings.HasPrefix(talk.replies[enter], "Type retry, ") {
		t.Errorf("Enter does not list the words:\n%s", talk.screen)
	}

	shownAgain, _, _ := strings.Cut(talk.last(), " Moves:")
	if !strings.HasPrefix(shownAgain, "You lost.") {
		t.Errorf("the lesson is not shown from its start:\n%s", talk.screen)
	}
	talk.wantReply(losingDisc, shownAgain)

	for _, moves := range []string{"4141414", "162212113443", "44443512337354112335554566", longPlan} {
		visible := learnAfterLoss(t, moves, "games/1/help").lastLines(24)
		if !strings.Contains(visible, "You lost.") {
			t.Errorf("help pushes the lesson away:\n%s", visible)
		}
		if !strings.Contains(visible, "Another help") {
			t.Errorf("the brief help is missing:\n%s", visible)
		}
	}
}

// lastLines returns what a terminal of some height shows at a talk's last prompt.
func (k *talk) lastLines(height int) string {
	untilLastPrompt := strings.TrimSuffix(k.screen, "\nBye.\n")
	all := strings.Split(untilLastPrompt, "\n")
	return strings.Join(all[len(all)-height:], "\n")
}

func TestEnterGoesOnAfterAnExercise(t *testing.T) {
	learnFrom(t, newJournal(), "puzzle 15/answer/").wantLast("Puzzle 1 (")

	twoLosses := newJournal(lostGame(t, "4141414", 0), lostGame(t, "4424341", 0))
	learnFrom(t, twoLosses, "mistakes/answer/").wantLast("From game 1.")
}

func TestARoundOfMistakesEnds(t *testing.T) {
	// In each of these, O plays elsewhere while X makes four in column 4.
	losses := []string{
		"4141414", "4242424", "4646464", "4747474", "4142424",
		"4147474", "4647474", "4746474", "4241414", "4146464",
	}
	for _, answer := range []string{"answer", "4"} {
		journal := newJournal()
		for _, moves := range losses {
			journal.Add(lostGame(t, moves, 0))
		}
		due, _, _ := progress.Of(journal.Entries()).Mistakes.Count()
		if due < 8 {
			t.Errorf("only %d were due", due)
		}
		answers := "mistakes" + strings.Repeat("/"+answer+"/next", due)
		learnFrom(t, journal, answers).wantLast("No mistake is due", "(0 due)")
	}
}

func TestTheGameUnderStudyStays(t *testing.T) {
	for answers, want := range map[string]string{
		"4 5 3/undo 3/play/leave/redo":                             "444",
		"4 5 3/undo 3/play/1/leave/back/redo 9":                    "44453",
		"4 5 3/undo 2/1 1/back":                                    "444",
		"4 5 3/undo 2/1 1/undo/2/best/back/redo 9":                 "44453",
		"4 5 3/undo 2/5/redo":                                      "44453",
		"4 5 3/undo 2/1/mirror/back/redo 9":                        "44435",
		"4 5 3/undo 2/1/paste 12/undo/back/redo 9":                 "12",
		"4 5 3/undo 2/1/undo 3/back/redo 9/2/undo 3/7/back/redo 9": "444532",
	} {
		analyseFrom(t, "44", answers+"/moves").wantLast("Moves: " + want + " ")
	}
	analyseFrom(t, "4453", "undo/1").wantLast("Type back to return to the game, after 3 discs.")
	learnAfterLoss(t, "4424341", "games/1/retry/3/analyse/back/redo 9/moves").wantLast("Moves: 4424341")
}

func TestNothingIsShownOnceTheJournalCannotBeKept(t *testing.T) {
	full := errors.New("the disk is full")
	failOnceChanged := func(journal *save.Journal) error {
		isUnchanged := len(journal.Entries()) == 0 && journal.Level == "easy"
		if isUnchanged {
			return nil
		}
		return full
	}
	// In each of these, the last answer is the first to change the journal.
	for _, answers := range []string{"puzzle 15/5", "puzzle 15/4", "puzzle 15/hint", "course 1//answer", "level hard"} {
		talk := converse(t, answers+"/answer/menu", func(tutor *Tutor) error {
			err := tutor.Learn(newJournal(), failOnceChanged, 0)
			if err != full {
				t.Errorf("%s: the error is %v", answers, err)
			}
			return nil
		})
		lastAnswer := answers[strings.LastIndex(answers, "/")+1:]
		if !strings.HasSuffix(talk.screen, "> "+lastAnswer+"\n") {
			t.Errorf("%s: the dialogue goes on:\n%s", answers, talk.screen)
		}
	}
}
