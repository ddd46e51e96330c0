// Package batch answers positions or games on several threads, and prints the
// answers in the order of the input.
package batch

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"connect4/internal/console"
	"connect4/internal/lines"
	"connect4/internal/notation"
)

// StandardInput is the file name that stands for it.
const StandardInput = "-"

// readAhead is how many lines may wait behind a slow one. It bounds the memory.
const readAhead = 4096

// A Batch is run once. Its exported fields are set before that.
type Batch struct {
	console.Streams
	Threads  int
	Parse    func(line string) (notation.Position, error) // for File
	Answer   func(*notation.Position) []byte
	Progress func(solved int) string // for a terminal, while it waits
	Complain func(problem error)     // of a bad line or file, in its turn
	Remark   func(note string)       // on how a position was read, before its answer

	unsolved  chan *job // for the threads
	unprinted chan *job // every job, in order
	abandoned chan struct{}
}

// A job is a line of input: a position, or what is wrong with it.
type job struct {
	position notation.Position
	note     string
	problem  error
	answer   chan []byte
}

// A Source hands positions to a Batch. Its error is reported in its turn.
type Source func(*Batch) error

// File is the source of a position for each line of a file.
func File(name string) Source {
	return func(b *Batch) error { return b.read(name, b.splitLines) }
}

// Games is the source of the games in a file.
func Games(name string, reader notation.Reader) Source {
	return func(b *Batch) error { return b.read(name, reader.Games) }
}

// Given is the source of one position, or of what was wrong with it. The name
// stands for it in messages.
func Given(name string, position notation.Position, err error) Source {
	return func(b *Batch) error {
		b.submit(newJob(position, err, func() string { return name }))
		return nil
	}
}

// newJob asks for the place only when there is something to say about it.
func newJob(position notation.Position, err error, place func() string) *job {
	j := &job{position: position, answer: make(chan []byte, 1)}
	if err != nil {
		j.problem = fmt.Errorf("%s: %w", place(), err)
	} else if position.Note != "" {
		j.note = place() + ": " + position.Note
	}
	return j
}

// Run answers the positions of the sources, and returns how many answers it printed.
// Only a failure to print stops it.
func (b *Batch) Run(sources ...Source) (solved int, err error) {
	b.unsolved, b.unprinted = make(chan *job, readAhead), make(chan *job, readAhead)
	b.abandoned = make(chan struct{})
	var threads sync.WaitGroup
	defer threads.Wait()
	defer close(b.abandoned)
	for range b.Threads {
		threads.Add(1)
		go func() {
			defer threads.Done()
			b.work()
		}()
	}
	go func() { // nobody waits for this one, as its input may never come
		defer close(b.unprinted)
		for _, source := range sources {
			if err := source(b); err != nil {
				b.submit(&job{problem: err})
			}
		}
	}()
	return b.print()
}

func (b *Batch) read(name string, split func(io.Reader, func(notation.Position, error) bool) error) error {
	in := b.In
	if name == StandardInput {
		name = "standard input"
	} else {
		f, err := os.Open(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, console.Cause(err))
		}
		defer f.Close()
		in = f
	}
	err := split(in, func(position notation.Position, err error) bool {
		return b.submit(newJob(position, err, func() string { return fmt.Sprintf("%s: line %d", name, position.Line) }))
	})
	if err != nil {
		return fmt.Errorf("%s: %w", name, console.Cause(err))
	}
	return nil
}

func (b *Batch) splitLines(in io.Reader, yield func(notation.Position, error) bool) error {
	for reader := lines.NewReader(in); ; {
		line, err := reader.Next()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		position, err := b.Parse(line)
		if position.Line = reader.Number(); !yield(position, err) {
			return nil
		}
	}
}

// submit queues a job. It returns false once the run is abandoned.
func (b *Batch) submit(j *job) bool {
	send := func(queue chan *job) bool {
		select {
		case queue <- j:
			return true
		case <-b.abandoned:
			return false
		}
	}
	return send(b.unprinted) && (j.problem != nil || send(b.unsolved))
}

func (b *Batch) work() {
	for {
		select {
		case j := <-b.unsolved:
			j.answer <- b.Answer(&j.position)
		case <-b.abandoned:
			return
		}
	}
}

// print writes the answers as they become ready, and flushes before any wait.
func (b *Batch) print() (solved int, err error) {
	out := bufio.NewWriter(b.Out)
	notice := console.Notice{Terminal: b.Err}
	defer notice.Clear()
	var ticks <-chan time.Time
	if b.ErrIsTerminal {
		ticker := time.NewTicker(b.Patience)
		defer ticker.Stop()
		ticks = ticker.C
	}
	flush := func() error { return console.WriteFailure(out.Flush()) }

	for j := range b.unprinted {
		if j.problem != nil || j.note != "" || len(j.answer) == 0 {
			if err := flush(); err != nil {
				return solved, err
			}
		}
		if j.problem != nil {
			notice.Clear()
			b.Complain(j.problem)
			continue
		}
		if j.note != "" {
			notice.Clear()
			b.Remark(j.note)
		}
		answer := j.await(ticks, func() { notice.Show(b.Progress(solved)) })
		if b.OutIsTerminal {
			notice.Clear()
		}
		out.Write(answer)
		solved++
		if len(b.unprinted) == 0 || b.OutIsTerminal {
			if err := flush(); err != nil {
				return solved, err
			}
		}
	}
	return solved, flush()
}

// await returns a job's answer, and calls waiting at each tick until then.
func (j *job) await(ticks <-chan time.Time, waiting func()) []byte {
	for {
		select {
		case <-ticks:
			waiting()
		case answer := <-j.answer:
			return answer
		}
	}
}
