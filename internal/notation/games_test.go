package notation

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
)

// listGames gives the line and moves of each game, and its players if any. A refused game has a "!".
func listGames(t *testing.T, text string) string {
	t.Helper()
	var all []string
	err := Reader{}.Games(strings.NewReader(text), func(p Position, err error) bool {
		if err != nil {
			all = append(all, fmt.Sprint(p.Line, "!"))
		} else {
			all = append(all, strings.TrimSpace(fmt.Sprintf("%d:%v %s %s", p.Line, &p.Game, p.Players[0], p.Players[1])))
		}
		return true
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(all, ", ")
}

func TestGamesAreToldApart(t *testing.T) {
	const tags = "[Event \"Club\"]\n[Red \"Ann\"]\n[Yellow \"Bob\"]\n"
	for _, c := range [][2]string{
		{"44\n\n# 33\n4 5 1-0\r\nd1 c1", "1:44, 4:45, 5:43"},
		{"44\nno game\n48\n45", "1:44, 2!, 3!, 4:45"},
		{"Position 2\n[]\n44", "1!, 2!, 3:44"},
		{"1. d1 d2\n2. e1 c1\n1. d1 e1 2. f1\n44\n", "1:4453, 3:456, 4:44"},
		{"4, 4,\n5, 3\n45", "1:4453, 3:45"},
		{"Moves:\n4453\n45", "1:4453, 3:45"},
		{tags + "\n1. d1 d2\n2. e1 c1 1-0\n" + tags + "4 5\n\n\n46", "1:4453 Ann Bob, 7:45 Ann Bob, 13:46"},
		{tags + "1. d1 {so\n\n1-0\n} d2 *\n45", "1:44 Ann Bob, 8:45"},
		{tags + "1. d1 d2\n2. e3\n" + tags + "44", "5!, 6:44 Ann Bob"},
		{tags + "1. d1 {open\n\n" + tags + "44", "4!, 6:44 Ann Bob"},
		{tags + "\n" + tags + "44", "1!, 5:44 Ann Bob"},
		{tags + "Y4 R5", "1:45 Bob Ann"},
		{`[X "Ann"] 44` + "\n" + `[X "Cy"] 45`, "1:44 Ann, 2:45 Cy"},
		{"move,column\n1,4\n2,4\n\n45", "1:44, 5:45"},
		{kaggle + "\n44", "1!, 2:44"},
		{"44" + strings.Repeat(" ", 2*lines.MaxLength) + "5\n45", "1!, 2:45"},
		{tags + "44\n" + strings.Repeat("{a comment}\n", MaxSize/10) + "\n45", fmt.Sprintf("1!, %d:45", MaxSize/10+6)},
	} {
		if got := listGames(t, c[0]); got != c[1] {
			t.Errorf("%.200q gives %s, not %s", c[0], got, c[1])
		}
	}
}

func TestAGameIsHandedOverBeforeTheNextArrives(t *testing.T) {
	for _, text := range []string{"4453\n", "[X \"Ann\"]\n\n1. d1 d2 0-1\n"} {
		in := io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("read too far")))
		if err := (Reader{}).Games(in, func(Position, error) bool { return false }); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAPasteTakesAllOfAGridAndEndsThere(t *testing.T) {
	for _, text := range grids {
		var p Paste
		for _, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
			if line = strings.Trim(line, " "); p.EndsAt(line) {
				break
			}
			p.Add(line)
		}
		want := gridtest.Game("4453")
		if got, err := (Reader{}).Parse(p.Text()); err != nil || got.Game.Grid() != want.Grid() {
			t.Errorf("%v after\n%s\nof\n%s", err, p.Text(), text)
		}
		if !p.EndsAt("") || !p.EndsAt("4") || p.EndsAt("1 2 3 4 5 6 7") || p.EndsAt("1212121") {
			t.Errorf("the end is wrong after\n%s", text)
		}
	}
}
