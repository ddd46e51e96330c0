package main

import (
	"strings"
	"testing"
)

func TestEveryWayInGivesTheSamePosition(t *testing.T) {
	inTempDir(t)
	writeFile(t, "game.txt", "\xff\xfe4\x00\r\x00\n\x004\x00\r\x00\n\x005\x00\r\x00\n\x003\x00")
	writeFile(t, "4453", "1") // digits were moves before they could be a file
	for _, command := range []string{"review", "review -why", "review -json", "analyse -json"} {
		want := runWith("", strings.Fields(command+" 4453")...)
		wantContains(t, want.stdout, map[bool]string{true: "Disc 3", false: "4453"}[command == "review"])
		for _, operands := range []string{"4 4 5 3", "game.txt", "-", "-zero 3342", "d1 d2 e1 c1"} {
			got := runWith("[4, 4, 5, 3]\n", strings.Fields(command+" "+operands)...)
			if got != (result{stdout: want.stdout, stderr: "Read as 4453.\n"}) {
				t.Errorf("%s %s: %+v", command, operands, got)
			}
		}
	}
}

func TestWhatIsNoPositionIsNamed(t *testing.T) {
	inTempDir(t)
	writeFile(t, "big", strings.Repeat("4 ", 40_000))
	for operand, cause := range map[string]string{
		"missing.txt": "there is no file missing.txt",
		"big":         "big: the text is longer than the limit of 64 KiB",
		".":           ".: ",
		"4403":        "-zero",
	} {
		for _, command := range []string{"review", "analyse"} {
			wantRefusal(t, runWith("", command, operand), statusFailed, cause)
		}
	}
}

func TestNothingIsQuietlyTheEmptyGrid(t *testing.T) {
	wantContains(t, runWith("\n", "review", "-").stderr, "Read as the empty grid: standard input has no moves.")
	wantContains(t, runWith("4453\n", "analyse", "-json").stderr, "this is the empty grid")
}

func TestOurOwnAnalysisCanBePastedBack(t *testing.T) {
	screen := runWith("444555543233364", "analyse", "-").stdout
	wantContains(t, screen, "*")
	if again := runWith(screen, "analyse", "-"); again.stdout != screen {
		t.Errorf("from standard input: %s%s", again.stderr, diff(screen, again.stdout))
	}
	if pasted := runWith(screen, "analyse", "-echo=never").stdout; !strings.Contains(pasted, screen) || strings.Contains(pasted, "Type one or more") {
		t.Errorf("at the prompt:\n%s", pasted)
	}
}

func TestDiscsThatWereSetUpAreNeitherBlamedNorUndone(t *testing.T) {
	const played, setUp = "4424341", "Moves: 4424341 (the first 4 were set up)"
	for flag, blame := range map[string]string{"-why": "Disc 4", "-json": `"disc":4`, "-color=never": "Disc 4"} {
		wantContains(t, runWith("", "review", flag, played).stdout, blame)
		if got := runWith("", "review", flag, setUp); got.status != statusOK || strings.Contains(got.stdout, blame) {
			t.Errorf("%s: %+v", flag, got)
		}
	}
	wantContains(t, runWith("undo 7\nmoves\n", "analyse", setUp).stdout, "Moves: 4424 (the first 4 were set up)")
}

func TestOnlyATerminalIsToldOfWhy(t *testing.T) {
	wantContains(t, runAtTerminal(t, "", "review", "44").stderr, "-why")
	if piped, why := runWith("", "review", "44"), runAtTerminal(t, "", "review", "-why", "44"); piped.stderr+why.stderr != "" {
		t.Errorf("%q and %q", piped.stderr, why.stderr)
	}
}

func TestTheInputMayEndAtAnyPromptOfTheBoard(t *testing.T) {
	for _, input := range []string{"", "paste\n", "paste\n. . . . . . .\n", "play\n", "play easy\nhint\n"} {
		if got := runWith(input, "analyse", "44"); got.status != statusOK || got.stderr != "" {
			t.Errorf("%q: status %d, %q", input, got.status, got.stderr)
		}
	}
}
