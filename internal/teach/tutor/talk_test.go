package tutor

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/sitting"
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

// converse gives a dialogue its answers, which have slashes between them.
func converse(t *testing.T, answers string, dialogue func(*Tutor) error) *talk {
	t.Helper()
	var out strings.Builder
	con := console.New(strings.NewReader(strings.ReplaceAll(answers, "/", "\n")+"\n"), &out, console.EchoProgram)
	err := dialogue(&Tutor{Console: con, Style: grid.Standard(false), Solver: solvertest.Shared(t), Think: func(work func()) { work() }})
	if err != io.EOF && err != nil || con.Flush() != nil {
		t.Fatal(err)
	}
	result := &talk{t: t, screen: out.String()}
	for _, reply := range regexp.MustCompile(`(?m)> .*\n`).Split(strings.TrimSuffix(result.screen, "> \nBye.\n"), -1) {
		result.replies = append(result.replies, strings.Join(strings.Fields(reply), " "))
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
	g := &save.Game{Level: "classic", Match: sitting.NewMatch(game.Winner(), game, setUp)}
	for _, m := range coach.Slips(coach.Moves(solvertest.Shared(t), &game, setUp)) {
		if m.Side() != game.Winner() {
			g.Slips = append(g.Slips, save.Slip{Disc: m.Disc(), Kind: string(m.Kind)})
		}
	}
	return g
}

func learnFrom(t *testing.T, journal *save.Journal, answers string) *talk {
	t.Helper()
	result := converse(t, answers, func(tutor *Tutor) error { return tutor.Learn(journal, func(*save.Journal) error { return nil }, 0) })
	result.journal = journal
	return result
}

// afterLosing answers learn's prompts, with a lost game as the first in the journal.
func afterLosing(t *testing.T, moves string, answers ...string) (screen string) {
	t.Helper()
	journal := newJournal(lostGame(t, moves, 0))
	journal.Level = "classic"
	return strings.Join(strings.Fields(learnFrom(t, journal, strings.Join(answers, "/")).screen), " ")
}

func analyseFrom(t *testing.T, moves, answers string) *talk {
	t.Helper()
	return converse(t, answers, func(tutor *Tutor) error {
		return tutor.Analyse(notation.Position{Game: gridtest.Game(moves)}, notation.Reader{}, sitting.State{Level: "easy", Seed: 1})
	})
}

func (k *talk) last() string { return k.replies[len(k.replies)-1] }

// wantLast checks the reply to the last answer.
func (k *talk) wantLast(parts ...string) {
	k.t.Helper()
	for _, part := range parts {
		if !strings.Contains(k.last(), part) {
			k.t.Errorf("%q is missing from the last reply in\n%s", part, k.screen)
		}
	}
}
