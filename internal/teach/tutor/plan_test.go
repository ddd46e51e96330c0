package tutor

import "testing"

const (
	answerOnTop = "444541155"                       // O wins by playing 5, and then answering on top
	deepLoss    = "5455543443335453437666611111122" // of O's, with a plan for X after disc 22
)

func TestPlanIsStatedWhereverItIsAskedFor(t *testing.T) {
	analyseFrom(t, answerOnTop, "plan").wantLast("O has a plan that wins", "O plays 5. Then O answers every disc in the same column")
	analyseFrom(t, answerOnTop, "why 5").wantLast("Column 5 wins in 12", "O has a plan that wins")
	analyseFrom(t, deepLoss[:21], "why 6").wantLast("a deep slip", "X has a plan that wins", "Better: 7")
	analyseFrom(t, "", "plan").wantLast("no simple plan")
	analyseFrom(t, "44444432", "why 6").wantLast("wins in 17", "threatens four, so that O must block in 5")
	analyseFrom(t, answerOnTop, "play/hint/hint/hint").wantLast("column 5 wins in 12", "You have a plan that wins. Play 5. Then answer")
	analyseFrom(t, answerOnTop, "play/hint/hint/hint/hint").wantLast("Play 5. Then answer", "the - cells")
	learnFrom(t, newJournal(lostGame(t, deepLoss, 0)), "games/1/plan").wantLast("After 22 discs", "X has a plan that wins")
}
