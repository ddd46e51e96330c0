package tutor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/progress"
)

// imported lists a journal's imported games, each with the player's side.
func imported(journal *save.Journal) string {
	var all []string
	for _, game := range progress.Of(journal.Entries()).Games {
		if game.Level == save.Imported {
			player := game.Match.Computer().Other()
			all = append(all, fmt.Sprintf("%v %v", player, game.Match.Game()))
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
		"import/3342/3301/done":                       "",
		"import -zero/3342/3301/x":                    "X 4453, X 4412",
		"import my games":                             "",
		"import/44/45/each/x/menu":                    "X 44",
		"import/menu/import//import missing.txt":      "",
	} {
		talk := learnFrom(t, newJournal(), answers)
		if got := imported(talk.journal); got != want {
			t.Errorf("%s gives %q, not %q:\n%s", answers, got, want, talk.screen)
		}
		if !strings.HasSuffix(talk.last(), "learn") {
			t.Errorf("%s does not end at the menu's prompt:\n%s", answers, talk.screen)
		}
	}
}

func TestImportSaysWhatToDoAboutGamesThatItCannotRead(t *testing.T) {
	learnFrom(t, newJournal(), "import/[3,0]/done").wantLast("import -zero", "one on each line")
	junk := learnFrom(t, newJournal(), "import/"+strings.Repeat("no game/", 50)+"done")
	junk.wantLast("Line 20: ", "Left out 50 games")
	if strings.Contains(junk.screen, "Line 21") {
		t.Errorf("too many errors:\n%s", junk.screen)
	}
	learnFrom(t, newJournal(), "import my games").wantLast("Nothing was imported from my games: ")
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
	return tutorAt(con, solvertest.Shared(t)).Learn(journal, keep, 0)
}

func TestImportTakesAPathAsPeopleTypeIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "My  Games, Ann's (2).TXT")
	if err := os.WriteFile(path, []byte("4424341\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	inputs := []string{
		"import " + path,
		"I\t" + `"` + path + `" `, // the word's first letter, a tab, and double quotes
		"import & '" + strings.ReplaceAll(path, "'", "''") + "'", // as PowerShell pastes it
		"import\n'" + path + "'",                                 // on a line of its own, in single quotes
	}
	if filepath.Separator == '/' { // so a backslash is free to escape, as in a shell
		escaped := strings.NewReplacer(" ", `\ `, "'", `\'`).Replace(path)
		inputs = append(inputs, "import "+escaped)
	}
	for _, input := range inputs {
		journal := newJournal()
		err := runLearn(t, journal, keepInMemory, input+"\no\n")
		if err != io.EOF {
			t.Errorf("%q: the error is %v, not the end of the input", input, err)
		}
		if got := imported(journal); got != "O 4424341" {
			t.Errorf("%q imports %q", input, got)
		}
	}
}

func TestImportTakesAllTheFilesThatFitAPattern(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{"a.txt": "44\n", "b.txt": "40\n", "c.txt": "45\n", "d.csv": "46\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	journal := newJournal()
	runLearn(t, journal, keepInMemory, "import "+filepath.Join(folder, "*.txt")+"\nx\n")
	if got := imported(journal); got != "X 44, X 45" {
		t.Errorf("imported %q", got)
	}
}

// mustParseJournal reads back the text of a journal whose level is easy.
func mustParseJournal(t *testing.T, text string) *save.Journal {
	t.Helper()
	names := save.Names{Levels: []string{"easy"}}
	for _, kind := range coach.Kinds {
		names.Kinds = append(names.Kinds, string(kind))
	}
	journal, err := save.ParseJournal(strings.NewReader(text), names)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return &journal
}

func TestAnImportThatIsCutShortGoesOnTheNextTime(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	input := "import\n"
	for range 60 {
		game := gridtest.Quiet(random, 30)
		input += fmt.Sprintf("%v (the first 28 were set up)\n", &game) // two discs are quick to judge
	}
	input += "x\n"

	// An import writes the journal after every 50 games. The disk has room for the first such write.
	var onDisk string
	full := errors.New("the disk is full")
	keepOneWrite := func(journal *save.Journal) error {
		if strings.Contains(onDisk, save.Imported) {
			return full
		}
		onDisk = string(journal.Format())
		return nil
	}
	err := runLearn(t, newJournal(), keepOneWrite, input)
	if err != full {
		t.Fatalf("the error is %v, want %v", err, full)
	}
	journal := mustParseJournal(t, onDisk)
	if games := len(journal.Entries()); games != 50 {
		t.Fatalf("%d games were kept, want 50:\n%s", games, onDisk)
	}

	runLearn(t, journal, keepInMemory, input)
	if games := len(journal.Entries()); games != 60 {
		t.Errorf("%d games after a second import, want 60", games)
	}
}

func TestAnImportedGameCanBeRemovedWithItsExercises(t *testing.T) {
	imported := func(moves string) *save.Game {
		record := lostGame(t, moves, 0)
		record.Level = save.Imported
		return record
	}
	played := lostGame(t, "2121212", 0)
	sameSlip := save.Exercise{Moves: "21212"} // which the imported 2121232 has too
	journal := newJournal(played, imported("4424341"), save.Exercise{Moves: "442"}, imported("2121232"), sameSlip)
	journal.Format() // as the text of earlier entries is kept

	learnFrom(t, journal, "games/remove 1").wantLast("Only an imported game can be removed.")
	learnFrom(t, journal, "games/remove 4").wantLast("from 1 to 3")
	learnFrom(t, journal, "games/remove 2").wantLast("Removed game 2", "moves were 4424341")
	learnFrom(t, journal, "games/remove 2").wantLast("1 lost as O against classic")

	if got, want := journal.Format(), newJournal(played, sameSlip).Format(); !bytes.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
