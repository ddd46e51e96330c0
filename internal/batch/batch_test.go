package batch

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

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
