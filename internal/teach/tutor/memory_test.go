package tutor

import (
	"errors"
	"fmt"
	"path"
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

func TestAGameThatIsUndoneAndLostAgainIsOneGame(t *testing.T) {
	once := string(learnFrom(t, newJournal(), loseToEasy+"menu").journal.Format())
	for _, sittings := range [][]string{
		{loseToEasy + "undo/7/undo/7"}, {loseToEasy + "undo/redo"}, {loseToEasy + "undo/leave"},
		{loseToEasy + "undo", "7"}, {loseToEasy + "menu", "games/1/undo/7"},
	} {
		journal := newJournal()
		for _, answers := range sittings {
			learnFrom(t, journal, answers)
		}
		if text := string(journal.Format()); text != once {
			t.Errorf("after %q the journal is\n%snot\n%s", sittings, text, once)
		}
	}
	if journal := learnFrom(t, newJournal(), loseToEasy+"undo/7/next/1/1/1/2/2/2/7/7/7/6/6/6").journal; len(journal.Entries()) != 2 {
		t.Errorf("the next game is not counted:\n%s", journal.Format())
	}
}

func TestAGameCanBePutAsideAndResumed(t *testing.T) {
	journal := learnFrom(t, newJournal(), "1/4").journal
	moves := journal.Playing.Match.Game().String()
	learnFrom(t, journal, "menu/progress").wantLast("You have finished no game yet.", "type resume")
	learnFrom(t, journal, "menu/puzzle 15/answer/menu/resume/m").wantLast("Moves: " + moves)
	learnFrom(t, journal, "menu/2").wantLast("You have a game to finish or leave first. You play X")
	if g := journal.Playing; g == nil || g.Match.Game().String() != moves || g.Match.Aided() || journal.Started != 1 {
		t.Errorf("the game has changed:\n%s", journal.Format())
	}
	learnFrom(t, journal, "leave/resume").wantLast("Type a number")
}

func TestALessonCanBeShownAgainAndHelpLeavesItOnTheScreen(t *testing.T) {
	talk := learnFrom(t, newJournal(), loseToEasy+"help/help//lesson")
	lesson, brief, full, enter := talk.replies[5], talk.replies[6], talk.replies[7], talk.replies[8]
	if shown, _, _ := strings.Cut(talk.last(), " Moves:"); !strings.Contains(lesson, shown) || !strings.HasPrefix(shown, "You lost.") {
		t.Errorf("another lesson:\n%s", talk.screen)
	}
	for _, moves := range []string{"4141414", "162212113443", "44443512337354112335554566", longPlan} {
		all := strings.Split(strings.TrimSuffix(learnFrom(t, newJournal(lostGame(t, moves, 0)), "games/1/help").screen, "\nBye.\n"), "\n")
		if screen := strings.Join(all[len(all)-24:], "\n"); !strings.Contains(screen, "You lost.") || !strings.Contains(screen, "Another help") {
			t.Errorf("help pushes the lesson away:\n%s", screen)
		}
	}
	if !strings.Contains(brief, "lesson") || !strings.Contains(full, words.Retry.Does) || !strings.HasPrefix(enter, "Type retry, ") {
		t.Errorf("the words are not listed:\n%s", talk.screen)
	}
}

func TestEnterGoesOnAfterAnExercise(t *testing.T) {
	learnFrom(t, newJournal(), "puzzle 15/answer/").wantLast("Puzzle 1 (")
	learnFrom(t, newJournal(lostGame(t, "4141414", 0), lostGame(t, "4424341", 0)), "mistakes/answer/").wantLast("From game 1.")
}

func TestARoundOfMistakesEnds(t *testing.T) {
	for _, answer := range []string{"answer", "4"} {
		journal := newJournal()
		for _, elsewhere := range []string{"111", "222", "666", "777", "122", "177", "677", "767", "211", "166"} {
			journal.Add(lostGame(t, fmt.Sprintf("4%c4%c4%c4", elsewhere[0], elsewhere[1], elsewhere[2]), 0))
		}
		due, _, _ := progress.Of(journal.Entries()).Mistakes.Count()
		talk := learnFrom(t, journal, "mistakes"+strings.Repeat("/"+answer+"/next", due))
		if talk.wantLast("No mistake is due", "(0 due)"); due < 8 {
			t.Errorf("only %d were due", due)
		}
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
	learnFrom(t, newJournal(lostGame(t, "4424341", 0)), "games/1/retry/3/analyse/back/redo 9/moves").wantLast("Moves: 4424341")
}

func TestNothingIsShownOnceTheJournalCannotBeKept(t *testing.T) {
	full := errors.New("the disk is full")
	for _, answers := range []string{"puzzle 15/5", "puzzle 15/4", "puzzle 15/hint", "course 1//answer", "level hard"} {
		keep := func(j *save.Journal) error {
			if len(j.Entries()) > 0 || j.Level != "easy" {
				return full
			}
			return nil
		}
		talk := converse(t, answers+"/answer/menu", func(tutor *Tutor) error {
			if err := tutor.Learn(newJournal(), keep, 0); err != full {
				t.Errorf("%s: the error is %v", answers, err)
			}
			return nil
		})
		if !strings.HasSuffix(talk.screen, "> "+path.Base(answers)+"\n") {
			t.Errorf("%s: the dialogue goes on:\n%s", answers, talk.screen)
		}
	}
}
