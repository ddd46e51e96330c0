package notation

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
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
		{"Spieler;Spalte\n1;4\n2;4\n1;5\n2;3\n\n44", "1!, 7:44"},
		{"moves,winner\n4141414,1\n41414121,2", "1!, 2:4141414, 3:41414121"},
		{"Hello, world\n4,4,5,3\n1,\"4,4,5,3\"", "1!, 2:4453, 3!"},
		{screen + "1 2 3 4 5 6 7\nMoves: 4453\n1234567\n1212121", "1!, 9:4453, 10:1234567, 11:1212121"},
		{"# X O\n1 4 4\n2 5 3\n\n# first column\n45", "1:4453, 6:45"},
		{"4141414 1\n41414121 2\n4141414 2\n44141 1", "1:4141414, 2:41414121, 3!, 4!"},
		{"Partie \xe9t\xe9: 4453\n[X \"Bj\xf6rn\"] 44", "1:4453, 2:44 Bj\ufffdrn"},
		{"44" + strings.Repeat(" ", 2*lines.MaxLength) + "5\n45", "1!, 2:45"},
		{tags + "44\n" + strings.Repeat("{a comment}\n", MaxSize/10) + "\n45", fmt.Sprintf("1!, %d:45", MaxSize/10+6)},
	} {
		if got := listGames(t, c[0]); got != c[1] {
			t.Errorf("%.200q gives %s, not %s", c[0], got, c[1])
		}
	}
}

func TestAGameIsHandedOverBeforeTheNextArrives(t *testing.T) {
	for text, r := range map[string]Reader{"4457\n": {}, "3342\n": {Zero: true}, "47\n[X \"Ann\"]\n\n1. d1 d2 0-1\n": {}} {
		in := io.MultiReader(strings.NewReader(text), readerFunc(func() { t.Errorf("%q: it waits for more", text) }))
		gotLast := false
		err := r.Games(in, func(p Position, _ error) (goOn bool) {
			gotLast = p.Game.String() != "47"
			return !gotLast
		})
		if !gotLast || err != nil {
			t.Errorf("%q: the last game is not handed over: %v", text, err)
		}
	}
}

// A readerFunc is called when it is read, and has nothing.
type readerFunc func()

func (f readerFunc) Read([]byte) (int, error) {
	f()
	return 0, io.EOF
}

func TestTheGamesBeforeAFailedReadAreKept(t *testing.T) {
	broken := errors.New("broken")
	games := 0
	err := Reader{}.Games(io.MultiReader(strings.NewReader("44\n45\n"), iotest.ErrReader(broken)), func(Position, error) bool {
		games++
		return true
	})
	if games != 2 || err != broken {
		t.Errorf("%d games, and %v", games, err)
	}
}

func TestAFileThatMayCountFromZeroIsRefusedWhole(t *testing.T) {
	const doubtful = "3342\n[Round \"7\"]\n1. 4 4 2. 5 3\n\nhttps://a.example/?pos=47\n3301\n"
	err := Reader{}.Games(strings.NewReader(doubtful), func(p Position, _ error) bool {
		t.Errorf("line %d is handed over", p.Line)
		return true
	})
	var refusal *Refusal
	if !errors.As(err, &refusal) || refusal.Line != 6 || refusal.Advice != UseZero {
		t.Errorf("got %v", err)
	}

	for text, want := range map[string]string{
		"3342\n3301\n4457":      "1:3342, 2!, 3:4457",
		"3342\n3301\n4407":      "1:3342, 2!, 3!",
		"3342 1-0\n4453 0\n# 0": "1:3342, 2:4453",
	} {
		if got := listGames(t, text); got != want {
			t.Errorf("%q gives %s, not %s", text, got, want)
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

// A bigFile says that it is past the limit, and fails a test if it is read.
type bigFile struct {
	fs.File
	readerFunc
}

func (f bigFile) Read(p []byte) (int, error) { return f.readerFunc.Read(p) }
func (f bigFile) Stat() (fs.FileInfo, error) { return bigInfo{}, nil }

type bigInfo struct{ fs.FileInfo }

func (bigInfo) Size() int64       { return maxGamesSize + 1 }
func (bigInfo) Mode() fs.FileMode { return 0 }

func TestATextPastTheLimitIsRefused(t *testing.T) {
	file := bigFile{readerFunc: func() { t.Error("the file is read") }}
	pipe := strings.NewReader("44\n" + strings.Repeat(" ", maxGamesSize))
	for _, in := range []io.Reader{file, pipe} {
		err := Reader{}.Games(in, func(Position, error) bool {
			t.Error("a game is handed over")
			return true
		})
		if err != errTooManyGames {
			t.Errorf("%T: got %v", in, err)
		}
	}
}

// BenchmarkGames sets what holds no games beside what does, by the megabyte.
func BenchmarkGames(b *testing.B) {
	const size = 1 << 20
	random := rand.New(rand.NewPCG(1, 0))
	var games, picture strings.Builder
	for games.Len() < size {
		game := anyGame(random)
		fmt.Fprintln(&games, &game)
	}
	for picture.Len() < size {
		picture.WriteByte(byte(random.Uint32()))
	}
	const sentence = "In 2007, at 10:30, a column of Reds (some 70 of them) was on the move.\n"
	for name, text := range map[string]string{
		"games":   games.String(),
		"prose":   strings.Repeat(sentence, size/len(sentence)),
		"picture": picture.String(),
		"words":   strings.Repeat("word\n", size/len("word\n")),
		"numbers": strings.Repeat("89\n", size/len("89\n")),
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for range b.N {
				Reader{}.Games(strings.NewReader(text), func(Position, error) bool { return true })
			}
		})
	}
}
