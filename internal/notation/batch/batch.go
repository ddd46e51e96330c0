// Package batch answers positions or games on several threads, and prints the
// answers in the order of the input.
package batch

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"os"
	"time"

	"connect4/internal/console"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/solver"
)

// StandardInput is the file name that stands for it.
const StandardInput = "-"

// readAhead is how many lines may wait behind a slow one. It bounds the memory.
const readAhead = 4096

// A Batch is run once. Its exported fields are set before that.
type Batch struct {
	console.Streams
	Threads  int
	Answer   func(*notation.Position) string
	Progress func(answered int) string // for a terminal, while it waits

	unanswered chan *job // for the threads
	unprinted  chan *job // every job, in order
	ended      chan struct{}
}

// A job is a position, or what is wrong with it.
type job struct {
	position notation.Position
	remark   string      // the fault, or how the position was read
	answer   chan string // nil after a fault
}

// A Source hands positions to a Batch.
type Source func(*Batch)

// A Splitter hands each position in a text to yield, until that returns false.
type Splitter func(in io.Reader, yield func(notation.Position, error) bool) error

// Lines is the Splitter for a position on each line.
func Lines(parse func(line string) (notation.Position, error)) Splitter {
	return func(in io.Reader, yield func(notation.Position, error) bool) error {
		for reader := lines.NewReader(in); ; {
			line, err := reader.Next()
			if err == io.EOF {
				return nil
			} else if err != nil {
				return err
			}
			position, err := parse(line)
			if position.Line = reader.Number(); !yield(position, err) {
				return nil
			}
		}
	}
}

// File is the source of the positions in a file.
func File(name string, split Splitter) Source {
	return func(b *Batch) {
		name, in, err := Open(name, b.In)
		if err == nil {
			defer in.Close()
			err = split(in, func(p notation.Position, err error) bool {
				return b.submit(p, err, func() string { return fmt.Sprintf("%s: line %d", name, p.Line) })
			})
		}
		if err != nil {
			Given(name, notation.Position{}, console.Cause(err))(b)
		}
	}
}

// Open opens a file or standard input, and returns what messages call it.
func Open(name string, standard io.Reader) (called string, in io.ReadCloser, err error) {
	if name == StandardInput {
		return "standard input", io.NopCloser(standard), nil
	}
	in, err = os.Open(name)
	return name, in, err
}

// Given is the source of one position, or of what was wrong with it. The name
// stands for it in messages.
func Given(name string, p notation.Position, err error) Source {
	return func(b *Batch) { b.submit(p, err, func() string { return name }) }
}

// Run answers the positions of the sources, and returns how many answers it printed.
// Only a failure to print stops it. Other faults are reported in their turn, and
// the error is then console.ErrReported.
func (b *Batch) Run(sources ...Source) (answered int, err error) {
	b.unanswered, b.unprinted = make(chan *job, readAhead), make(chan *job, readAhead)
	b.ended = make(chan struct{})
	go func() { // nobody waits for this one, as its input may never come
		defer close(b.unprinted)
		for _, source := range sources {
			source(b)
		}
	}()
	go func() {
		defer close(b.ended)
		answered, err = b.print()
	}()
	solver.Spread(b.Threads, math.MaxInt, func(int) bool {
		select {
		case j := <-b.unanswered:
			j.answer <- b.Answer(&j.position)
			return true
		case <-b.ended:
			return false
		}
	})
	return answered, err
}

// submit queues a job, and returns false once the run has ended. It asks for
// the place only when there is something to say about it.
func (b *Batch) submit(p notation.Position, fault error, place func() string) bool {
	j := &job{position: p}
	send := func(queue chan *job) bool {
		select {
		case queue <- j:
			return true
		case <-b.ended:
			return false
		}
	}
	if fault != nil {
		j.remark = place() + ": " + fault.Error()
		return send(b.unprinted)
	}
	if j.answer = make(chan string, 1); p.Note != "" {
		j.remark = place() + ": " + p.Note
	}
	return send(b.unprinted) && send(b.unanswered)
}

// print writes the answers as they become ready, and flushes before any wait.
func (b *Batch) print() (answered int, err error) {
	out := bufio.NewWriter(b.Out)
	notice := console.Notice{Terminal: b.Err}
	defer notice.Clear()
	var ticks <-chan time.Time
	if b.ErrIsTerminal {
		ticker := time.NewTicker(b.Patience)
		defer ticker.Stop()
		ticks = ticker.C
	}
	for j := range b.unprinted {
		if (j.remark != "" || len(j.answer) == 0) && out.Flush() != nil {
			break
		}
		if j.remark != "" {
			notice.Clear()
			b.Remark("%s", j.remark)
		}
		if j.answer == nil {
			err = console.ErrReported
			continue
		}
		var answer string
		for isReady := false; !isReady; {
			select {
			case <-ticks:
				notice.Show(b.Progress(answered))
			case answer, isReady = <-j.answer:
			}
		}
		if b.OutIsTerminal {
			notice.Clear()
		}
		out.WriteString(answer)
		answered++
		if (len(b.unprinted) == 0 || b.OutIsTerminal) && out.Flush() != nil {
			break
		}
	}
	return answered, cmp.Or(console.WriteFailure(out.Flush()), err) // a write error sticks
}
