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
	deepLoss    = "5455543443335453437666611111122" // of O's, with a plan for X after disc 22
)

func TestPlanIsStatedWhereverItIsAskedFor(t *testing.T) {
	analyseFrom(t, answerOnTop, "plan").wantLast("O has a plan that wins", "O plays 5. Then O answers every disc in the same column")
	analyseFrom(t, answerOnTop, "why 5").wantLast("Column 5 wins in 12", "O has a plan that wins")
	analyseFrom(t, deepLoss[:21], "why 6").wantLast("a deep slip", "X has a plan that wins", "Better: 7")
	analyseFrom(t, deepLoss, "plan").wantLast("After 22 discs", "X has a plan that wins")
	analyseFrom(t, "", "plan").wantLast("no simple plan")
	analyseFrom(t, "44444432", "why 6").wantLast("wins in 17", "threatens four, so that O must block in 5")
	analyseFrom(t, answerOnTop, "play/hint/hint/hint").wantLast("column 5 wins in 12", "You have a plan that wins. Play 5. Then answer")
	analyseFrom(t, answerOnTop, "play/hint/hint/hint/hint").wantLast("Play 5. Then answer", "the - cells")
	learnFrom(t, newJournal(lostGame(t, deepLoss, 0)), "games/1/plan").wantLast("After 22 discs", "X has a plan that wins")
}

// longPlan is a loss of X's to a plan of O's with many answers.
const longPlan = "554655324434544215226227666671111133"

func TestFollowingTheHintsCarriesAPlanOutAgainstVariedDefences(t *testing.T) {
	ends := map[string]bool{}
	for seed := range uint64(3) {
		journal, answers := newJournal(lostGame(t, longPlan, 0)), "games/1/seat"
		journal.Seed = seed
		talk := learnFrom(t, journal, answers+strings.Repeat("/answer", 21))
		shown, _, won := strings.Cut(talk.screen, "You won with disc")
		if ends[shown[max(len(shown)-150, 0):]] = true; !won || strings.Contains(shown, "leaves the plan") {
			t.Errorf("the plan's own columns do not win:\n%s", talk.screen)
		}
	}
	if len(ends) < 2 {
		t.Error("the defence never varies")
	}
	learnFrom(t, newJournal(lostGame(t, deepLoss, 0)), "games/1/seat/hint/hint").wantLast("The plan gives column 6.")
}

func TestASeatTakesEveryColumnThatStillWinsAndNoOther(t *testing.T) {
	s, seen := solvertest.Shared(t), map[string]bool{}
	for _, answers := range []string{"games/1/seat", "games/1/seat/answer/answer"} {
		game := learnFrom(t, newJournal(lostGame(t, longPlan, 0)), answers).shownGrid()
		for _, c := range game.OpenColumns() {
			talk := learnFrom(t, newJournal(lostGame(t, longPlan, 0)), answers+"/"+c.String())
			if s.Achieves(&game, c, 1) {
				talk.wantLast("Right: column " + c.String())
				seen["left"] = seen["left"] || strings.Contains(talk.last(), "No harm is done")
			} else {
				talk.wantLast("Not "+c.String(), "leaves the plan, ")
				seen["spoilt"] = true
			}
		}
	}
	if !seen["left"] || !seen["spoilt"] {
		t.Errorf("only these were tested: %v", seen)
	}
}

func TestADeepLossReturnsWithTheMistakes(t *testing.T) {
	journal := newJournal(lostGame(t, deepLoss, 0))
	learnFrom(t, journal, "mistakes/hint").wantLast("The plan asks you to")
	journal.Add(save.Puzzle{Number: 1})
	talk := learnFrom(t, journal, "mistakes/2"+strings.Repeat("/answer", 4))
	talk.wantLast("You won with disc 31", "comes back after one more")
	if !strings.Contains(talk.replies[1], "swapped, which you lost to a plan") || !strings.Contains(talk.replies[1], "Play 2.") {
		t.Errorf("it is not mirrored:\n%s", talk.screen)
	}
	if text := string(journal.Format()); !strings.HasPrefix(text, "connect4 journal, version 1") || strings.Count(text, "exercise: "+deepLoss) != 2 {
		t.Error(text)
	}
}

func TestALessonOffersTheChapterOfItsCause(t *testing.T) {
	talk := learnFrom(t, newJournal(lostGame(t, "4424341", 0)), "games/1/course")
	if talk.wantLast(course.TwoAtOnce.Title, course.TwoAtOnce.Rule); !strings.Contains(talk.replies[2], course.TwoAtOnce.Rule) || !strings.Contains(talk.replies[2], "course 3, analyse") {
		t.Error(talk.screen)
	}
}
