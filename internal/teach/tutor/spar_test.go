package tutor

import (
	"bytes"
	"strings"
	"testing"

	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

// inSpar returns a journal whose spar in progress has reached some moves, with none of them set up.
func inSpar(moves string) *save.Journal {
	game := gridtest.Game(moves)
	journal := newJournal()
	journal.Started = 1
	journal.Playing = &save.Game{Level: save.Spar, Match: sitting.NewMatch(game.Turn().Other(), game, 0)}
	return journal
}

// winningAnswers returns the best columns, between slashes, for the rest of the spar in a journal.
func winningAnswers(t *testing.T, journal *save.Journal) string {
	s := solvertest.Shared(t)
	perfect := robot.PerfectRobot(s, journal.Seed)
	game := journal.Playing.Match.Game()
	var answers []string
	for !game.Over() {
		if game.Turn() == journal.Playing.Match.Computer() {
			game.MustPlay(perfect.Choose(game, journal.Started))
			continue
		}
		c := coach.BestColumn(s, game)
		answers = append(answers, c.String())
		game.MustPlay(c)
	}
	return strings.Join(answers, "/")
}

func TestASparTakesBackJustTheDiscsThatChangeTheResult(t *testing.T) {
	s := solvertest.Shared(t)
	var triedSlowerWin, triedDraw bool
	for _, moves := range []string{"44444432", "4433", "344444333", "3444443333", "4141"} {
		game := gridtest.Game(moves)
		for _, c := range game.OpenColumns() {
			m := coach.Judge(s, &game, c)
			talk := learnFrom(t, inSpar(moves), c.String())
			isTakenBack := strings.Contains(talk.last(), "Taken back (1): after "+c.String())
			stands := strings.HasPrefix(talk.journal.Playing.Match.Game().String(), m.After().String())
			if isTakenBack != m.ChangesOutcome() || stands == isTakenBack {
				t.Errorf("%s, column %v scores %d of %d:\n%s", moves, c, m.Played, m.Best, talk.screen)
			}
			triedSlowerWin = triedSlowerWin || 0 < m.Played && m.Played < m.Best
			triedDraw = triedDraw || m.Best == 0
			talk.wantEachReplyToFit()
		}
	}
	if !triedSlowerWin || !triedDraw {
		t.Errorf("a slower win was tried: %v; a drawn position: %v", triedSlowerWin, triedDraw)
	}
}

func TestThreeTakeBacksAreThreeStagesOfOneReason(t *testing.T) {
	talk := learnFrom(t, inSpar("44444432"), "3/1/7/6")
	talk.wantReply(1, "Taken back (1): after 3, O wins.", "you never get the threat on row 4")
	talk.wantReply(2, "Taken back (1): after 1", "A threat in column 3, row 4")
	talk.wantReply(3, "Taken back (1): after 7", "Play column 6: it builds the threat", "in column 3, row 4")
	for _, reply := range talk.replies[1:3] {
		if strings.Contains(reply, "olumn 6") {
			t.Errorf("the column is given away: %s", reply)
		}
	}
	talk.wantEachReplyToFit()

	learnFrom(t, inSpar("44444432"), "3/6").wantLast("Right: column 6 builds the threat", "The computer drops in column 5.")
}

func TestASparGoesOnFromItsJournalWithItsTakeBacks(t *testing.T) {
	var kept []byte
	converse(t, "3", func(tutor *Tutor) error {
		return tutor.Learn(inSpar("44444432"), func(j *save.Journal) error { kept = j.Format(); return nil }, 0)
	})
	journal, err := save.ParseJournal(bytes.NewReader(kept), save.Names{Levels: robot.LevelNames()})
	if err != nil {
		t.Fatal(err)
	}
	talk := learnFrom(t, &journal, "1/leave")
	talk.wantReply(1, "Taken back (1): after 1", "A hint:")
	talk.wantLast("1 take-back, at disc 9.", "Moves: 44444432")
}

func TestAHintGoesOnFromTheTakeBacksAfterALookAtTheBoard(t *testing.T) {
	learnFrom(t, inSpar("44444432"), "3/1/show/back/hint").wantLast("Play column 6")
}

func TestShowPlaysTheRefusedDiscOutAndReturns(t *testing.T) {
	learnFrom(t, inSpar("44444432"), "show").wantLast("nothing to show")
	for _, wayBack := range []string{"back", "menu", "leave"} {
		talk := learnFrom(t, inSpar("44444432"), "3/show//moves/"+wayBack+"/moves")
		talk.wantReply(3, "O drops in column")
		talk.wantReply(4, "Moves: 444444323")
		talk.wantLast("Moves: 44444432 X, column")
	}
}

func TestATakeBackReturnsWithTheMistakesAndCountsTowardsNoLevel(t *testing.T) {
	talk := learnFrom(t, inSpar("44444432"), "3/menu/mistakes/1/6/menu/resume/leave/progress")
	talk.wantReply(2, "mistakes (1 due)")
	talk.wantReply(3, "From a spar.")
	talk.wantReply(4, "No: after 1")
	talk.wantReply(5, "Right: column 6 builds the threat")
	talk.wantLast("spars count towards no level")
}

func TestOnlyAWinWithNoTakeBackAndNoHintIsCelebrated(t *testing.T) {
	const celebration = "You beat perfect"
	for first, want := range map[string]string{
		"":      celebration,
		"hint/": "No take-back. You had a hint or an undo.",
		"1/":    "1 take-back, at disc 1. That is your best so far.",
	} {
		journal := inSpar("")
		talk := learnFrom(t, journal, first+winningAnswers(t, journal))
		talk.wantLast("You won with disc 41", want, "Moves: 4")
		talk.wantEachReplyToFit()

		later := learnFrom(t, journal, "progress")
		isRemembered := strings.Count(lines.SingleSpaced(later.screen), "You have beaten perfect once.") == 2 // in the greeting too
		if isRemembered != (want == celebration) || strings.Contains(talk.screen, celebration) != isRemembered {
			t.Errorf("after %q:\n%s%s", first, talk.last(), later.screen)
		}
		later.wantLast("Take-backs, spar by spar: ")
	}
}

func TestAnOrdinaryWinOverPerfectIsCelebratedToo(t *testing.T) {
	journal := inSpar("")
	journal.Playing.Level = robot.Perfect
	learnFrom(t, journal, winningAnswers(t, journal)).wantLast("You beat perfect")
}

func TestEachEndingThatIsWonAloneMovesTheNextOneEarlier(t *testing.T) {
	journal := learnFrom(t, newJournal(), "spar ending").journal
	first := *journal.Playing.Match.Game()
	learnFrom(t, journal, "hint/"+winningAnswers(t, journal)+"/again")
	if again := *journal.Playing.Match.Game(); again != first {
		t.Errorf("after a win with a hint, %v follows %v", &again, &first)
	}
	talk := learnFrom(t, journal, winningAnswers(t, journal)+"/again")
	talk.wantOnScreen("The next ending starts earlier, after 24 discs.")
	if next := *journal.Playing.Match.Game(); next != first.Until(24) {
		t.Errorf("after a win alone, %v follows %v", &next, &first)
	}
}

func TestASparStartsWhereItIsAskedFor(t *testing.T) {
	const twoTurns = "444446666135563331511554367531717777"
	learnAfterLoss(t, twoTurns, "games/1/spar/moves").wantLast("Moves: " + twoTurns[:12] + " (the first 12")
	learnAfterLoss(t, "4424341", "games/1/spar").wantLast("Just before disc 4", "You spar as O", "You can win.")
	learnAfterLoss(t, "4141414", "games/1/spar").wantLast("You let no win or draw go", "You spar as X")
	learnAfterLoss(t, "4424341", "games/analyse 1/go 3/spar/moves").wantLast("Moves: 442 (the first 3")
	learnFrom(t, newJournal(), "11/moves").wantLast("No disc has been dropped yet.")

	analyseFrom(t, "3", "spar").wantLast("You spar as O", "You can hold the draw.")
	analyseFrom(t, "4", "spar").wantLast("every column of O's loses", "analyse")
	analyseFrom(t, "4141414", "spar").wantLast("The game is over.")
	analyseFrom(t, "4433", "spar/7/5/2/6").wantOnScreen("You won with disc 7")
}
