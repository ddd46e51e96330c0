package tutor

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/progress"
)

// imported lists a journal's imported games, each with the player's side.
func imported(journal *save.Journal) string {
	var all []string
	for _, g := range progress.Of(journal.Entries()).Games {
		if g.Level == save.Imported {
			all = append(all, fmt.Sprint(g.Match.Computer().Other(), g.Match.Game()))
		}
	}
	return strings.Join(all, ", ")
}

func TestImportFindsThePlayersSide(t *testing.T) {
	const tagged = `[X "Ann Lee"]/[O "Bob"]//1. d1 d2 1-0///[X "Bob"]/[O "Ann Lee"]//45 0-1/`
	for answers, want := range map[string]string{
		"import/4424341//4141414/done/o":              "O 4424341, O 4141414",
		"import/4424341/4141414/X":                    "X 4424341, X 4141414",
		"import 4424341/44/45/each/x/skip/O":          "X 4424341, O 45",
		"import/" + tagged + "done/Cy/ann  lee":       "X 44, O 45",
		"import/" + tagged + "46/47/done/Bob/x/o":     "O 44, X 45, X 46, O 47",
		"import/44/no game/48/44/45/x/import/45/46/x": "X 44, X 45, X 46",
		"import -zero/[3,0]/33226/x":                  "X 41, X 44337",
		"import my games":                             "",
		"import/44/45/each/x/menu":                    "X 44",
		"import/menu/import//import missing.txt":      "",
	} {
		k := learnFrom(t, newJournal(), answers)
		if got := imported(k.journal); got != want || !strings.HasSuffix(k.last(), "learn") {
			t.Errorf("%s gives %q, not %q:\n%s", answers, got, want, k.screen)
		}
	}
}

func TestImportSaysWhatToDoAboutGamesThatItCannotRead(t *testing.T) {
	learnFrom(t, newJournal(), "import/[3,0]/done").wantLast("import -zero", "one on each line")
	learnFrom(t, newJournal(), "import my games").wantLast("Nothing was imported: my games: ")
}

func TestAnImportedGameIsLikeAnyOtherButForTheLevels(t *testing.T) {
	const games = "import/442434/4141414/1212121/3232323/o/"
	learnFrom(t, newJournal(), games+"games").wantLast("1 - as O elsewhere", "2 lost as O elsewhere")
	learnFrom(t, newJournal(), games+"games/1").wantLast("Disc 4: you played 4")
	learnFrom(t, newJournal(), games+"games/1/retry/3/play on").wantLast("against easy")
	learnFrom(t, newJournal(), games+"games/2/undo").wantLast("O, column")
	learnFrom(t, newJournal(), games+"mistakes").wantLast("From game 2")
}

// runLearn is learnFrom for answers that hold slashes, and a journal that may fail.
func runLearn(t *testing.T, journal *save.Journal, keep func(*save.Journal) error, input string) error {
	con := console.New(strings.NewReader(input), io.Discard, console.EchoNone)
	return (&Tutor{Console: con, Style: grid.Standard(false), Solver: solvertest.Shared(t), Think: func(work func()) { work() }}).Learn(journal, keep, 0)
}

func TestImportTakesAPathAsPeopleTypeIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "My  Games, Ann's (2).TXT")
	if err := os.WriteFile(path, []byte("4424341\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	inputs := []string{"import " + path, "I\t\"" + path + `" `, "import\n'" + path + "'"}
	if filepath.Separator == '/' {
		inputs = append(inputs, "import "+strings.NewReplacer(" ", `\ `, "'", `\'`).Replace(path))
	}
	for _, input := range inputs {
		journal := newJournal()
		if err := runLearn(t, journal, func(*save.Journal) error { return nil }, input+"\no\n"); err != io.EOF || imported(journal) != "O 4424341" {
			t.Errorf("%q: %v, %q", input, err, imported(journal))
		}
	}
}

func TestAnImportThatIsCutShortGoesOnTheNextTime(t *testing.T) {
	random, input := rand.New(rand.NewPCG(4, 0)), "import\n"
	for range 60 {
		game := gridtest.Quiet(random, 30)
		input += fmt.Sprintf("%v (the first 28 were set up)\n", &game)
	}
	var kept string
	full := errors.New("the disk is full")
	keepOneWrite := func(j *save.Journal) error {
		if strings.Contains(kept, save.Imported) {
			return full
		}
		kept = string(j.Format())
		return nil
	}
	if err := runLearn(t, newJournal(), keepOneWrite, input+"x\n"); err != full {
		t.Fatal(err)
	}
	names := save.Names{Levels: []string{"easy"}}
	for _, kind := range coach.Kinds {
		names.Kinds = append(names.Kinds, string(kind))
	}
	journal, err := save.ParseJournal(strings.NewReader(kept), names)
	if err != nil || len(journal.Entries()) != 50 {
		t.Fatalf("%v, or not 50 games, in\n%s", err, kept)
	}
	if runLearn(t, &journal, func(*save.Journal) error { return nil }, input+"x\n"); len(journal.Entries()) != 60 {
		t.Errorf("%d games after a second import", len(journal.Entries()))
	}
}
