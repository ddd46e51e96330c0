package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
)

// standardInput is the file name that stands for it.
const standardInput = "-"

// readAhead is how many lines may wait behind a slow one. It bounds the memory.
const readAhead = 4096

// A batch answers lines of positions on several threads, and prints the answers in order.
type batch struct {
	std      streams
	threads  int
	answer   func(*grid.Game) []byte
	progress func(solved int) string

	unsolved  chan *job // for the threads
	unprinted chan *job // every job, in order
	abandoned chan struct{}
	solved    int // answers printed
}

// A job is a line of input: a position, or what is wrong with it.
type job struct {
	game    grid.Game
	problem error
	answer  chan []byte
}

// run answers the lines of the files. Bad lines and files are reported as they
// come up, and fail the run only at its end.
func (b *batch) run(files []string) error {
	b.unsolved, b.unprinted = make(chan *job, readAhead), make(chan *job, readAhead)
	b.abandoned = make(chan struct{})
	var threads sync.WaitGroup
	defer threads.Wait()
	defer close(b.abandoned)
	for range b.threads {
		threads.Add(1)
		go func() {
			defer threads.Done()
			b.work()
		}()
	}
	go func() { // nobody waits for this one, as its input may never come
		defer close(b.unprinted)
		for _, name := range files {
			if err := b.read(name); err != nil {
				b.submit(&job{problem: err})
			}
		}
	}()
	return b.print()
}

func (b *batch) read(name string) error {
	in := b.std.in
	if name == standardInput {
		name = "standard input"
	} else {
		f, err := os.Open(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, console.Cause(err))
		}
		defer f.Close()
		in = f
	}
	for reader := lines.NewReader(in); ; {
		line, err := reader.Next()
		if err == io.EOF {
			return nil
		} else if err != nil {
			return fmt.Errorf("%s: %w", name, console.Cause(err))
		}
		j := &job{answer: make(chan []byte, 1)}
		if j.game, err = parsePosition(line); err != nil {
			j.problem = fmt.Errorf("%s: line %d: %w", name, reader.Number(), err)
		}
		if !b.submit(j) {
			return nil
		}
	}
}

// parsePosition reads a line's first word as a game that nobody has won.
func parsePosition(line string) (grid.Game, error) {
	moves := strings.TrimLeft(line, " \t")
	if end := strings.IndexAny(moves, " \t"); end >= 0 {
		moves = moves[:end]
	}
	game, err := grid.ParseGame(moves)
	if err == nil && game.Winner() != grid.Nobody {
		err = fmt.Errorf("move %d: the game is already won: this disc makes four for %v", game.Discs(), game.Winner())
	}
	return game, err
}

// submit queues a job. It returns false once the run is abandoned.
func (b *batch) submit(j *job) bool {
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

func (b *batch) work() {
	for {
		select {
		case j := <-b.unsolved:
			j.answer <- b.answer(&j.game)
		case <-b.abandoned:
			return
		}
	}
}

// print writes the answers as they become ready, and flushes before any wait.
func (b *batch) print() (failure error) {
	out := bufio.NewWriter(b.std.out)
	notice := console.Notice{Terminal: b.std.err}
	defer notice.Clear()
	var ticks <-chan time.Time
	if b.std.errIsTerminal {
		ticker := time.NewTicker(b.std.patience)
		defer ticker.Stop()
		ticks = ticker.C
	}
	flush := func() error { return console.WriteFailure(out.Flush()) }

	for j := range b.unprinted {
		if j.problem != nil || len(j.answer) == 0 {
			if err := flush(); err != nil {
				return err
			}
		}
		if j.problem != nil {
			notice.Clear()
			io.WriteString(b.std.err, complaint(j.problem))
			failure = errReported
			continue
		}
		answer := b.await(j, ticks, &notice)
		if b.std.outIsTerminal {
			notice.Clear()
		}
		out.Write(answer)
		b.solved++
		if len(b.unprinted) == 0 || b.std.outIsTerminal {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	return cmp.Or(flush(), failure)
}

// await returns a job's answer, and shows the progress at each tick until then.
func (b *batch) await(j *job, ticks <-chan time.Time, notice *console.Notice) []byte {
	for {
		select {
		case <-ticks:
			notice.Show(b.progress(b.solved))
		case answer := <-j.answer:
			return answer
		}
	}
}
