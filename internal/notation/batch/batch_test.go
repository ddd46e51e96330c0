package batch

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"connect4/internal/console"
	"connect4/internal/notation"
)

func TestAllComesInTheOrderOfTheLinesHoweverTheThreadsFinish(t *testing.T) {
	var screen strings.Builder
	lastIsAnswered := make(chan struct{})
	b := Batch{
		Streams:  console.Streams{In: strings.NewReader("1\n8\n2 2\n3\n"), Out: &screen},
		Threads:  2,
		Parse:    notation.Reader{}.ParseLine,
		Complain: func(problem error) { fmt.Fprintf(&screen, "%.22s\n", problem) },
		Remark:   func(note string) { fmt.Fprintf(&screen, "%.33s\n", note) },
		Answer: func(p *notation.Position) []byte {
			game := &p.Game
			switch game.String() {
			case "1":
				<-lastIsAnswered
			case "3":
				close(lastIsAnswered)
			}
			return fmt.Appendln(nil, game)
		},
	}
	solved, err := b.Run(File(StandardInput), Given("operand", notation.Position{}, errors.New("bad")))
	const want = "1\nstandard input: line 2\nstandard input: line 3: Read as 2\n2\n3\noperand: bad\n"
	if solved != 3 || err != nil || screen.String() != want {
		t.Errorf("%d solved, %v:\n%s", solved, err, &screen)
	}
}
