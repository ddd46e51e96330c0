package tutor

import (
	"strings"
	"testing"

	"connect4/internal/save"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/course"
)

const (
	answerOnTop = "444541155"                       // O wins by playing 5, and then answering on top
	deepLoss    = "5455543443335453437666611111122" // a loss of O's, with a plan for X after disc 22
)

func TestPlanIsStatedWhereverItIsAskedFor(t *testing.T) {
	analyseFrom(t, answerOnTop, "plan").wantLast("O has a plan that wins", "O plays 5. Then O answers every disc in the same column")
	analyseFrom(t, answerOnTop, "why 5").wantLast("Column 5 wins in 12", "It starts a plan that wins")
	analyseFrom(t, deepLoss[:21], "why 6").wantLast("let a forced win go", "Better: 7. It starts a plan that wins")
	analyseFrom(t, deepLoss, "plan").wantLast("After 22 discs", "X has a plan that wins")
	analyseFrom(t, "", "plan").wantLast("no simple plan")
	analyseFrom(t, "44444432", "why 6").wantLast("wins in 17", "builds the threat that decides the game")
	analyseFrom(t, answerOnTop, "play/hint/hint/hint").wantLast("column 5 wins in 12", "You have a plan that wins. Play 5. Then answer")
	analyseFrom(t, answerOnTop, "play/hint/hint").wantLast("Play column 5: it starts a plan that wins", "the - cells")
	analyseFrom(t, answerOnTop, "play/hint").wantLast("You have a plan that wins. It aims at this four")
	learnAfterLoss(t, deepLoss, "games/1/plan").wantLast("After 22 discs", "X has a plan that wins")
}

// longPlan is a loss of X's to a plan of O's with many answers.
const longPlan = "554655324434544215226227666671111133"

func TestFollowingTheHintsCarriesAPlanOutAgainstVariedDefences(t *testing.T) {
	answers := "games/1/seat" + strings.Repeat("/answer", 21) // no side has more discs than that
	lastGrids := map[string]bool{}
	for seed := range uint64(3) {
		journal := newJournal(lostGame(t, longPlan, 0))
		journal.Seed = seed
		talk := learnFrom(t, journal, answers)

		untilWin, _, won := strings.Cut(talk.screen, "You won with disc")
		if !won {
			t.Errorf("the plan's own columns do not win:\n%s", talk.screen)
		}
		if strings.Contains(untilWin, "leaves the plan") {
			t.Errorf("the plan's own columns are said to leave it:\n%s", talk.screen)
		}
		const gridSize = 150 // enough characters for the grid, which stands right above the result
		lastGrid := untilWin[max(len(untilWin)-gridSize, 0):]
		lastGrids[lastGrid] = true
	}
	if len(lastGrids) < 2 {
		t.Error("the defence never varies")
	}
	learnAfterLoss(t, deepLoss, "games/1/seat/hint/hint").wantLast("The plan gives column 6.")
}

func TestASeatTakesEveryColumnThatStillWinsAndNoOther(t *testing.T) {
	const slowestWin = 1
	s := solvertest.Shared(t)
	var triedHarmlessDetour, triedSpoiler bool
	for _, answers := range []string{"games/1/seat", "games/1/seat/answer/answer"} {
		game := learnAfterLoss(t, longPlan, answers).shownGrid()
		for _, column := range game.OpenColumns() {
			talk := learnAfterLoss(t, longPlan, answers+"/"+column.String())
			if !s.Achieves(&game, column, slowestWin) {
				talk.wantLast("Not "+column.String(), "leaves the plan, ")
				triedSpoiler = true
				continue
			}
			talk.wantLast("Right: column " + column.String())
			if strings.Contains(talk.last(), "No harm is done") {
				triedHarmlessDetour = true
			}
		}
	}
	if !triedHarmlessDetour {
		t.Error("no column left the plan and still won")
	}
	if !triedSpoiler {
		t.Error("no column gave the win away")
	}
}

func TestADeepLossReturnsWithTheMistakes(t *testing.T) {
	journal := newJournal(lostGame(t, deepLoss, 0))
	learnFrom(t, journal, "mistakes/hint").wantLast("The plan asks you to")

	// The hint counts as a wrong answer, so the game is due again after one puzzle, and mirrored.
	journal.Add(save.Puzzle{Number: 1})
	talk := learnFrom(t, journal, "mistakes/2"+strings.Repeat("/answer", 4))
	talk.wantReply(1, "swapped, which you lost to a plan", "Play 2.")
	talk.wantLast("You won with disc 31", "comes back after one more")

	text := string(journal.Format())
	if !strings.HasPrefix(text, "connect4 journal, version 1") {
		t.Errorf("the journal is no longer of version 1:\n%s", text)
	}
	if attempts := strings.Count(text, "exercise: "+deepLoss); attempts != 2 {
		t.Errorf("the journal has %d attempts, want 2:\n%s", attempts, text)
	}
}

func TestALessonOffersTheChapterOfItsCause(t *testing.T) {
	const lesson = 2 // the number of the answer that opens it
	talk := learnAfterLoss(t, "4424341", "games/1/course")
	talk.wantReply(lesson, "(Course, chapter 3.)", "course 3, analyse")
	talk.wantLast(course.TwoAtOnce.Title, course.TwoAtOnce.Rule)
}
