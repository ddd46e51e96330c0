package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"testing/iotest"
	"time"

	"connect4/internal/console"
	"connect4/internal/grid/gridtest"
	"connect4/internal/lines"
)

func TestEndingsThatHaveBrokenOtherPrograms(t *testing.T) {
	for _, test := range []struct{ moves, side, name string }{
		{"76654554344", "X", "Ann"},
		{"7171717", "X", "Ann"},
		{"112244553", "X", "Ann"},
		{gridtest.LastDisc, "O", "Li"},
	} {
		wantContains(t, runWith(typed("1"+test.moves)).stdout, fmt.Sprintf("%s wins with disc %d ", test.side, len(test.moves)))
		named := runWith("Ann\nLi\n"+typed(test.moves), "-named")
		wantContains(t, named.stdout, test.name+" wins!!")
		if turns := strings.Count(named.stdout, "it is your turn"); turns != len(test.moves) {
			t.Errorf("%s took %d turns", test.moves, turns)
		}
	}
}

func TestARefusedColumnNeverCostsTheTurn(t *testing.T) {
	moves := typed("1111111") + strings.Repeat("9", 30) + "\n" + typed("2323232")
	wantContains(t, runWith("1\n"+moves).stdout, "Column 1 is full.\nX, column", "from 1 to 7.\nX, column", "X wins with disc 13")
	wantContains(t, runWith("Ann\nLi\n"+moves, "-named").stdout, "is full\nAnn, enter", "valid column.\nAnn, enter", "Ann wins!!")
}

func TestSavedFormsReplayAlike(t *testing.T) {
	dir := filepath.Join(root, "testdata", "saved-forms")
	want := runWith(readFile(t, filepath.Join(dir, "clean.in")), "-named")
	wantContains(t, want.stdout, "Zoë wins!!", "李😀 it is your turn.")
	for _, form := range []string{"crlf", "cr", "no-final-newline", "utf8-bom", "utf16-le", "utf16-be"} {
		if got := runWith(readFile(t, filepath.Join(dir, form+".in")), "-named"); got != want {
			t.Errorf("%s: status %d, output differs %s", form, got.status, diff(want.stdout, got.stdout))
		}
	}
}

// endless yields the same text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), len(p)/len(e))), nil
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestFailingStreams(t *testing.T) {
	after := func(text string, rest io.Reader) io.Reader { return io.MultiReader(strings.NewReader(text), rest) }
	unplugged, diskFull := iotest.ErrReader(errors.New("unplugged")), failingWriter{errors.New("disk full")}
	for _, test := range []struct {
		args   string
		in     io.Reader
		out    io.Writer
		status int
		stderr string
	}{
		{"", after("4\n", endless("x")), io.Discard, 1, "line 2 is longer than the limit of 1 MiB"},
		{"-named", endless("x"), io.Discard, 1, "line 1 is longer than the limit of 1 MiB"},
		{"solve", after("4\n", endless("x")), io.Discard, 1, "standard input: line 2 is longer than the limit of 1 MiB"},
		{"", after("4\n5", unplugged), io.Discard, 1, "cannot read the input: unplugged"},
		{"solve", unplugged, io.Discard, 1, "standard input: unplugged"},
		{"", endless("4\n"), diskFull, 1, "cannot write the output: disk full"},
		{"solve", endless("4\n"), diskFull, 1, "cannot write the output: disk full"},
		{"review 44", nil, diskFull, 1, "cannot write the output: disk full"},
		{"-help", nil, diskFull, 1, "cannot write the output: disk full"},
		{"", endless("4\n"), failingWriter{syscall.EPIPE}, statusClosedPipe, ""},
		{"solve", endless("4\n"), failingWriter{syscall.EPIPE}, statusClosedPipe, ""},
	} {
		var stderr strings.Builder
		status := run(strings.Fields(test.args), test.in, test.out, &stderr)
		if test.stderr != "" {
			test.stderr = "connect4: " + test.stderr + "\n"
		}
		if status != test.status || stderr.String() != test.stderr {
			t.Errorf("connect4 %s: status %d and %q, want %d and %q", test.args, status, &stderr, test.status, test.stderr)
		}
	}
}

func TestTheLongestLineIsAccepted(t *testing.T) {
	got := runWith(strings.Repeat(" ", lines.MaxLength-1) + "4\n")
	wantContains(t, got.stdout[max(0, len(got.stdout)-200):], "X wins: 0", "Bye.")
}

func TestDevNullIsNoTerminal(t *testing.T) {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	must(t, err)
	defer null.Close()
	if std := console.NewStreams(null, null, null); std.InIsTerminal || std.OutIsTerminal || std.ErrIsTerminal {
		t.Errorf("%s passes for a terminal", os.DevNull)
	}
}

func TestEchoAtATerminal(t *testing.T) {
	wantContains(t, runAtTerminal(t, "5\n").stdout, "choice> Bye.\n")
	wantContains(t, runAtTerminal(t, "5\n", "-echo=always").stdout, "choice> 5\nBye.\n")
	wantContains(t, runAtTerminal(t, "5").stdout, "choice> \nBye.\n") // ended by Ctrl-D
}

// A partner talks to the program line by line. If the program keeps something
// back, the test hangs until its deadline.
type partner struct {
	t  *testing.T
	in io.Writer
	*bufio.Reader
}

// await returns the output up to and including the next occurrence of text.
func (p partner) await(text string) string {
	p.t.Helper()
	var seen []byte
	for !strings.HasSuffix(string(seen), text) {
		b, err := p.ReadByte()
		if err != nil {
			p.t.Fatalf("waiting for %q: %v, after %q", text, err, seen)
		}
		seen = append(seen, b)
	}
	return string(seen)
}

func (p partner) say(text string) {
	p.t.Helper()
	_, err := io.WriteString(p.in, text)
	must(p.t, err)
}

// startPartner runs the program until the end of the test, when its input ends.
func startPartner(t *testing.T, args ...string) partner {
	inReader, inWriter := io.Pipe()
	outReader, outWriter := io.Pipe()
	go func() {
		run(args, inReader, outWriter, io.Discard)
		outWriter.Close()
	}()
	t.Cleanup(func() {
		inWriter.Close()
		io.Copy(io.Discard, outReader)
	})
	return partner{t, inWriter, bufio.NewReader(outReader)}
}

func TestEveryPromptIsVisibleBeforeTheWait(t *testing.T) {
	p := startPartner(t)
	p.await("choice> ")
	p.say("2\r") // and no waiting to see whether LF follows
	p.await("X, column (1 to 7)> ")
	p.say("\n4\n3") // half an answer is in the buffer
	wantContains(t, p.await("X, column (1 to 7)> "), "The computer drops in column 4.")
}

func TestAPlainGameLoadsNoSolver(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	runWith(typed("2423145"))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 400<<10 { // less than one thread's cache
		t.Errorf("a plain game allocated %d bytes", used)
	}
}

type countingWriter struct{ writes int }

func (w *countingWriter) Write(p []byte) (int, error) {
	w.writes++
	return len(p), nil
}

func TestAReplayStartedAtATerminalIsStillBuffered(t *testing.T) {
	var out countingWriter
	session := strings.NewReader(strings.Repeat(typed("24231"), 20) + "5\n")
	status := runOn(nil, console.Streams{In: session, Out: &out, Err: io.Discard, ErrIsTerminal: true, Patience: time.Hour})
	if status != statusOK || out.writes != 2 { // the first prompt, then all the rest
		t.Errorf("status %d after %d writes, want 0 after 2", status, out.writes)
	}
}
