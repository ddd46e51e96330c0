package tutor

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
)

// A talk is a dialogue that has run until its answers ended.
type talk struct {
	t       *testing.T
	replies []string // what came before the first answer, and after each, with single spaces between the words
	screen  string
	journal *save.Journal
}

// answeredPrompt matches the end of a prompt with the answer after it, and so splits a screen into replies.
var answeredPrompt = regexp.MustCompile(`(?m)> .*\n`)

// tutorAt returns a tutor that uses no colour, and shows nothing while it thinks.
func tutorAt(con *console.Console, s *solver.Solver) *Tutor {
	return &Tutor{
		Console: con,
		Style:   grid.Standard(false),
		Solver:  s,
		Think:   func(work func()) { work() },
	}
}

// mustHaveEnded checks that a dialogue ended by a quit or by the end of its
// answers, and not by an error. It then writes out the rest of the screen.
func mustHaveEnded(t *testing.T, con *console.Console, err error) {
	t.Helper()
	if err != nil && err != io.EOF {
		t.Fatal(err)
	}
	if err := con.Flush(); err != nil {
		t.Fatal(err)
	}
}

// converse gives a dialogue its answers, which have slashes between them. An empty answer is Enter alone.
func converse(t *testing.T, answers string, dialogue func(*Tutor) error) *talk {
	t.Helper()
	input := strings.ReplaceAll(answers, "/", "\n") + "\n"
	var out strings.Builder
	con := console.New(strings.NewReader(input), &out, console.EchoProgram)
	err := dialogue(tutorAt(con, solvertest.Shared(t)))
	mustHaveEnded(t, con, err)

	result := &talk{t: t, screen: out.String()}
	untilLastPrompt := strings.TrimSuffix(result.screen, "> \nBye.\n")
	for _, reply := range answeredPrompt.Split(untilLastPrompt, -1) {
		result.replies = append(result.replies, lines.SingleSpaced(reply))
	}
	return result
}

func newJournal(entries ...save.Entry) *save.Journal {
	journal := &save.Journal{Level: "easy", Seed: 1}
	for _, e := range entries {
		journal.Add(e)
	}
	return journal
}

// lostGame returns a journal's entry for the loser of a game against classic.
func lostGame(t *testing.T, moves string, setUp int) *save.Game {
	game := gridtest.Game(moves)
	computer := game.Winner()
	entry := &save.Game{Level: "classic", Match: sitting.NewMatch(computer, game, setUp)}
	judged := coach.Moves(solvertest.Shared(t), &game, setUp)
	for _, slip := range coach.Slips(judged) {
		if slip.Side() != computer {
			entry.Slips = append(entry.Slips, save.Slip{Disc: slip.Disc(), Kind: string(slip.Kind)})
		}
	}
	return entry
}

// keepInMemory stands in for writing a journal to its file, and never fails.
func keepInMemory(*save.Journal) error { return nil }

// learnFrom answers learn's prompts. The journal is changed in place, so another talk can go on from it.
func learnFrom(t *testing.T, journal *save.Journal, answers string) *talk {
	t.Helper()
	result := converse(t, answers, func(tutor *Tutor) error {
		return tutor.Learn(journal, keepInMemory, 0)
	})
	result.journal = journal
	return result
}

// learnAfterLoss answers learn's prompts, with a journal that has nothing but one lost game.
func learnAfterLoss(t *testing.T, moves, answers string) *talk {
	t.Helper()
	return learnFrom(t, newJournal(lostGame(t, moves, 0)), answers)
}

// screenAfterLoss is learnAfterLoss for a player whose level is classic. It returns the whole screen as one line.
func screenAfterLoss(t *testing.T, moves, answers string) string {
	t.Helper()
	journal := newJournal(lostGame(t, moves, 0))
	journal.Level = "classic"
	return lines.SingleSpaced(learnFrom(t, journal, answers).screen)
}

// analyseFrom answers the prompts of the analysis board, which starts with some moves.
func analyseFrom(t *testing.T, moves, answers string) *talk {
	t.Helper()
	position := notation.Position{Game: gridtest.Game(moves)}
	state := sitting.State{Level: "easy", Seed: 1}
	return converse(t, answers, func(tutor *Tutor) error {
		return tutor.Analyse(position, notation.Reader{}, state)
	})
}

func (k *talk) last() string { return k.replies[len(k.replies)-1] }

// wantLast checks the reply to the last answer.
func (k *talk) wantLast(parts ...string) {
	k.t.Helper()
	k.wantReply(len(k.replies)-1, parts...)
}

// wantReply checks the reply to one answer, counting from 1.
func (k *talk) wantReply(answer int, parts ...string) {
	k.t.Helper()
	for _, part := range parts {
		if !strings.Contains(k.replies[answer], part) {
			k.t.Errorf("%q is missing from the reply to answer %d in\n%s", part, answer, k.screen)
		}
	}
}

// wantOnScreen checks the whole screen, with its spaces and line breaks as they are.
func (k *talk) wantOnScreen(part string) {
	k.t.Helper()
	if !strings.Contains(k.screen, part) {
		k.t.Errorf("%q is missing from\n%s", part, k.screen)
	}
}

// wantEachReplyToFit checks that all that comes between two answers fits a terminal
// of 80 by 24, and that each prompt leaves room on its line to type a word.
func (k *talk) wantEachReplyToFit() {
	k.t.Helper()
	const longestPrompt = 66
	tooWide := regexp.MustCompile(`.{80}`)
	for _, reply := range answeredPrompt.Split(k.screen, -1) {
		prompt := reply[strings.LastIndex(reply, "\n")+1:]
		if strings.Count(reply, "\n") >= 24 || tooWide.MatchString(reply) || len(prompt) > longestPrompt {
			k.t.Errorf("this does not fit a screen:\n%s", reply)
		}
	}
}

// lastIsPraised reports whether an exercise took the last answer as right.
func (k *talk) lastIsPraised() bool { return strings.Contains(k.last(), "Right:") }
