package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"connect4/internal/lines"
	"connect4/internal/robot/robottest"
	"connect4/internal/solver/solvertest"
)

func TestABadGameCostsNoOther(t *testing.T) {
	const games = "4424341\n44 versus 53\n[X \"Ann\x1b[31\"]\n[O \"Bob\"]\n4141414 1-0\n4424341\n"
	got := runWith(games, "review", "-games", "-")
	if got.status != statusFailed || got.stderr != "connect4: standard input: line 2: move 3: \"versus\" is not a column from 1 to 7\n" || strings.Contains(got.stdout, "\x1b") {
		t.Errorf("%+v", got)
	}
	screen := lines.SingleSpaced(got.stdout)
	for _, want := range []string{"Line 1: X won. Disc 4: O played 4 and allowed a trap", "v Bob: X won. Disc 6: O played 1 and missed a block", "Line 6:",
		"in 3 games", "missed a block 1 1", "allowed a trap 2 2", "most often that a player allowed a trap"} {
		wantContains(t, screen, want)
	}
	wantContains(t, lines.SingleSpaced(runWith(games, "review", "-games", "-", "-side", "X").stdout), "missed a block 0 0")
}

func TestManyGamesAreJudgedAsEachIsAlone(t *testing.T) {
	s := solvertest.Shared(t)
	var games []string
	for i := range 4 {
		game := robottest.Game(s, 2*i+1)
		games = append(games, game.String())
	}
	disc := regexp.MustCompile(`Disc \d+: \w+ played \d`)
	listed := strings.Split(runWith(strings.Join(games, "\n"), "review", "-games", "-").stdout, "\n")
	objects := strings.Split(runWith(strings.Join(games, "\n"), "review", "-json", "-games", "-").stdout, "\n")
	for i, game := range games {
		if lesson := runWith("", "review", "-why", game).stdout; disc.FindString(listed[i]) == "" || disc.FindString(listed[i]) != disc.FindString(lesson) {
			t.Errorf("%s\nbut the lesson is\n%s", listed[i], lesson)
		}
		alone := strings.TrimSuffix(runWith("", "review", "-json", game).stdout, "}\n")
		if want := fmt.Sprintf(`%s,"input_line":%d}`, alone, i+1); objects[i] != want || !json.Valid([]byte(want)) {
			t.Errorf("%s\nis not\n%s", objects[i], want)
		}
	}
}

func TestGamesThatAreNotThere(t *testing.T) {
	inTempDir(t)
	writeFile(t, "empty", "# nothing\n")
	wantRefusal(t, runWith("", "review", "-games", "empty"), statusFailed, "there are no games")
	wantRefusal(t, runWith("", "review", "-games", "missing"), statusFailed, "missing: ")
	for _, args := range []string{"-games empty 4453", "-games -json empty", "-games="} {
		wantContains(t, runWith("", strings.Fields("review "+args)...).stderr, "-games takes one FILE")
	}
	writeFile(t, "two", "4424341\n4141414\n")
	wantRefusal(t, runWith("", "review", "two"), statusFailed, "use -games")
}

func TestTheAdviceOnFlagsAndCommandsWorksWhenItIsFollowed(t *testing.T) {
	const drawn = ".......\n.......\n.......\n.......\n.......\n...X...\n"
	for _, test := range []struct{ input, refused, advice, advised string }{
		{"3342\n4453\n3301\n", "review -games -", "line 3: this game has a 0", "review -zero -games -"},
		{"4424341\n4141414\n", "review -", "use -games", "review -games -"},
		{drawn, "review -", "connect4 analyse takes a grid", "analyse -"},
		{drawn, "solve", "connect4 analyse reads a drawn grid", "analyse -"},
	} {
		wantRefusal(t, runWith(test.input, strings.Fields(test.refused)...), statusFailed, test.advice)
		if got := runWith(test.input, strings.Fields(test.advised)...); got.status != statusOK {
			t.Errorf("%s: %+v", test.advised, got)
		}
	}
}

func TestPeopleSeeTheFirstErrorsAndProgramsSeeAll(t *testing.T) {
	input := strings.Repeat("no game\n", 50) + "4424341\n"
	forPeople := runWith(input, "review", "-games", "-")
	wantContains(t, forPeople.stderr, "line 20: ", "30 more could not be read, 50 in all")
	wantContains(t, forPeople.stdout, "Line 51")
	forPrograms := runWith(input, "review", "-json", "-games", "-")
	if strings.Count(forPeople.stderr, "\n") != 21 || strings.Count(forPrograms.stderr, "\n") != 50 || forPeople.status != statusFailed {
		t.Errorf("%+v\n%+v", forPeople, forPrograms)
	}
}
