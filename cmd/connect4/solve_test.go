package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/solver"
)

func TestSolveOutputDependsOnNoSetting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var input strings.Builder
	for i := range 40 {
		game := gridtest.Quiet(random, 18+i%20)
		fmt.Fprintln(&input, &game)
	}
	for _, mode := range []string{"", "-a", "-w"} {
		want := runWith(input.String(), strings.Fields("solve -threads=1 -book=false "+mode)...)
		for _, flags := range []string{"-threads=5", "-threads=2 -memory=1"} {
			if got := runWith(input.String(), strings.Fields("solve "+flags+" "+mode)...); got != want {
				t.Errorf("solve %s %s differs %s", flags, mode, diff(want.stdout, got.stdout))
			}
		}
		for _, moves := range strings.Fields(input.String()) {
			var line string
			if line, want.stdout, _ = strings.Cut(want.stdout, "\n"); !strings.HasPrefix(line, moves+" ") {
				t.Fatalf("solve %s printed %q where %s was due", mode, line, moves)
			}
		}
	}
}

func TestSolveReadsFilesAndGoesOnPastBadOnes(t *testing.T) {
	inTempDir(t)
	writeFile(t, "a", "\xef\xbb\xbf4\r\n48\r\n")
	writeFile(t, "-w", " \t3\tignored")
	must(t, os.Mkdir("folder", 0o777))
	got := runWith("2\n", "solve", "a", "missing", "-threads=2", "-", "folder", "--", "-w")
	if got.status != statusFailed || got.stdout != "4 -1\n2 1\n3 0\n" {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stderr, "connect4: a: line 2: move 2: \"8\" is not a column from 1 to 7\nconnect4: missing: ", "connect4: folder: ")
}

func TestSolveTakesPositionsAsOperands(t *testing.T) {
	inTempDir(t)
	writeFile(t, "44", "3\n")
	for _, c := range []struct{ operands, stdout, stderr string }{
		{"4453", "4453 -2\n", ""},
		{"4", "4 -1\n", ""},
		{"44", "3 0\n", ""},
		{"4453 44 4", "4453 -2\n3 0\n4 -1\n", ""},
		{"4 4 5 3", "4453 -2\n", "connect4: 4 4 5 3: Read as 4453.\n"},
		{"1. d1 d2 2. e1 c1", "4453 -2\n", "connect4: 1. d1 d2 2. e1 c1: Read as 4453.\n"},
		{"-zero 3342", "4453 -2\n", "connect4: 3342: Read as 4453.\n"},
		{"4,4,5,3 44", "4453 -2\n3 0\n", "connect4: 4,4,5,3: Read as 4453.\n"},
	} {
		if got := runWith("", strings.Fields("solve "+c.operands)...); got != (result{statusOK, c.stdout, c.stderr}) {
			t.Errorf("solve %s: %+v", c.operands, got)
		}
	}
	wantRefusal(t, runWith("", "solve", "4", "4", "8"), statusFailed, `4 4 8: no such file or directory, and not a position: move 3: "8"`)
	wantRefusal(t, runWith("", "solve", "1212121"), statusFailed, "1212121: move 7: the game is already won")
	for _, name := range []string{"games.txt", "4453.txt", "./4453", ""} {
		_, err := os.Open(name)
		if got := runWith("", "solve", name); got != (result{statusFailed, "", fmt.Sprintf("connect4: %s: %v\n", name, console.Cause(err))}) {
			t.Errorf("solve %q: %+v", name, got)
		}
	}
}

func TestSolveTakesNoStrayColumnForAPosition(t *testing.T) {
	inTempDir(t)
	got := runWith("", "solve", "4,4,5,3", "missing.txt", "5")
	if got.status != statusFailed || got.stdout != "4453 -2\n" {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stderr, "connect4: 5: ")
}

func TestSolveReadsItsOwnAnswers(t *testing.T) {
	for _, mode := range []string{"", "-w", "-a", "-a -w"} {
		args := strings.Fields("solve " + mode)
		first := runWith(typed("1234567")+"44\n12\n444444\n4453\n", args...)
		if again := runWith(first.stdout, args...); again.status != statusOK || again.stdout != first.stdout {
			t.Errorf("solve %s: %+v after %+v", mode, again, first)
		}
	}
}

func TestSolveSaysWhatItWaitsForAtATerminal(t *testing.T) {
	wantContains(t, runAtTerminal(t, "", "solve").stderr, "type one position a line")
	if got := runAtTerminal(t, "", "solve", "4453").stderr + runWith("4\n", "solve").stderr; got != "" {
		t.Errorf("with nothing to wait for: %q", got)
	}
}

func TestSolveLeavesAFileAtALineOverTheLimit(t *testing.T) {
	got := runWith("4\n"+strings.Repeat("4", lines.MaxLength+1)+"\n3\n", "solve", "-", "4453")
	if got.status != statusFailed || got.stdout != "4 -1\n4453 -2\n" {
		t.Errorf("%+v", got)
	}
	wantContains(t, got.stderr, "line 2 is longer than the limit")
}

func TestSolveAnswersBeforeItWaits(t *testing.T) {
	p := startPartner(t, "solve")
	for line, want := range map[string]string{"4\n": "4 -1\n", "x\n\n": " 1\n", "3\nx\n": "3 0\n"} {
		if p.say(line); p.await("\n") != want {
			t.Errorf("%q was not answered with %q", line, want)
		}
	}
}

func TestSolveStats(t *testing.T) {
	wantContains(t, runWith("444\n", "solve", "-stats").stderr, "1 solved, 0 nodes, ", " s, "+solver.Path()+" search\n")
	if got := runWith("443352266\n44444433\n", "solve", "-stats", "-book=false"); !strings.HasPrefix(got.stderr, "2 solved") || strings.Contains(got.stderr, " 0 nodes") {
		t.Errorf("without the book: %q", got.stderr)
	}
}

func TestSolveRefusesMoreMemoryThanThereIs(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" {
		t.Skip("this system may grant it")
	}
	wantRefusal(t, runWith("4\n", "solve", "-memory=1048576"), statusFailed, "cannot have a table of 1048576 MB")
}

// A signalingWriter keeps what is written, and says when that first happens.
type signalingWriter struct {
	text    strings.Builder
	written chan struct{}
}

func (w *signalingWriter) Write(p []byte) (int, error) {
	if w.text.Len() == 0 {
		close(w.written)
	}
	return w.text.Write(p)
}

func TestSlowWorkIsShownOnATerminalAndWiped(t *testing.T) {
	// Each piece of work lasts until it has been noticed.
	for want, work := range map[string]func(std console.Streams, noticed chan struct{}){
		"The computer is thinking...": func(std console.Streams, noticed chan struct{}) { std.Think(func() { <-noticed }) },
		"0 so far": func(std console.Streams, noticed chan struct{}) {
			b := batch.Batch{Streams: std, Threads: 1}
			b.Answer = func(*notation.Position) string { <-noticed; return "" }
			b.Progress = func(solved int) string { return fmt.Sprint(solved, " so far") }
			_, err := b.Run(batch.File(batch.StandardInput, batch.Lines(notation.Reader{}.ParseLine)))
			must(t, err)
		},
	} {
		stderr := &signalingWriter{written: make(chan struct{})}
		work(console.Streams{In: strings.NewReader("4\n"), Out: io.Discard, Err: stderr, ErrIsTerminal: true, Patience: time.Millisecond}, stderr.written)
		wantContains(t, stderr.text.String(), "\r"+want+"\r"+strings.Repeat(" ", len(want))+"\r")
	}
}
