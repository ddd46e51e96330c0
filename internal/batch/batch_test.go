package batch

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"connect4/internal/console"
	"connect4/internal/notation"
)

func TestAllComesInTheOrderOfTheLinesHoweverTheThreadsFinish(t *testing.T) {
	var screen strings.Builder
	lastIsAnswered := make(chan struct{})
	b := Batch{
		Streams: console.Streams{In: strings.NewReader("1\n8\n2 2\n3\n"), Out: &screen, Err: &screen},
		Threads: 2,
		Answer: func(p *notation.Position) string {
			game := &p.Game
			switch game.String() {
			case "1":
				<-lastIsAnswered
			case "3":
				close(lastIsAnswered)
			}
			return fmt.Sprintln(game)
		},
	}
	solved, err := b.Run(File(StandardInput, Lines(notation.Reader{}.ParseLine)), Given("operand", notation.Position{}, errors.New("bad")))
	want := regexp.MustCompile("^1\nconnect4: standard input: line 2: .*\nconnect4: standard input: line 3: Read as 2.*\n2\n3\nconnect4: operand: bad\n$")
	if solved != 3 || err != console.ErrReported || !want.MatchString(screen.String()) {
		t.Errorf("%d solved, %v:\n%s", solved, err, &screen)
	}
}

// A notifyingWriter passes on each piece of text that is written to it.
type notifyingWriter chan string

func (w notifyingWriter) Write(p []byte) (int, error) {
	w <- string(p)
	return len(p), nil
}

func TestAnAnswerIsNotHeldBackByASlowerOne(t *testing.T) {
	written := make(notifyingWriter, 2)
	secondHasBegun := make(chan struct{})
	b := Batch{
		Streams: console.Streams{In: strings.NewReader("1\n2\n"), Out: written},
		Threads: 2,
		Answer: func(p *notation.Position) string {
			if p.Line == 1 {
				<-secondHasBegun
				return "first\n"
			}
			close(secondHasBegun)
			select {
			case <-written:
			case <-time.After(10 * time.Second):
				t.Error("the first answer was not written while the second was worked out")
			}
			return "second\n"
		},
	}
	if answered, err := b.Run(File(StandardInput, Lines(notation.Reader{}.ParseLine))); answered != 2 || err != nil {
		t.Errorf("%d answered, %v", answered, err)
	}
}
