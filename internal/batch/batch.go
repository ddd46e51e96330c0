// Package batch answers positions or games on several threads, and prints the
// answers in the order of the input.
//
// One goroutine reads the sources and makes a job of each position. The workers
// answer the jobs, and may finish in any order. The printer takes the same jobs
// in the order in which they were read, and waits for the answer to each.
package batch

import (
	"sync"

	"connect4/internal/console"
	"connect4/internal/notation"
)

// readAhead is how many jobs may wait behind a slow one. It bounds the memory.
const readAhead = 4096

// A Batch is run once. Its exported fields are set before that.
type Batch struct {
	console.Streams
	Threads  int                             // how many calls of Answer may run at once
	Answer   func(*notation.Position) string // the whole lines to print for a position
	Progress func(answered int) string       // what a terminal shows while it waits

	// MostFaults is how many faults of one file are shown. The rest are counted. With 0, all are shown.
	MostFaults int

	unanswered chan *job     // the jobs that have a position, for the workers
	unprinted  chan *job     // every job in the order of the input, for the printer
	ended      chan struct{} // closed once the printer has stopped
}

// A job is a position to answer, or a fault to report in its place.
type job struct {
	position notation.Position
	remark   string      // the fault, or how the position was read
	answer   chan string // has room for the one answer; nil for a fault
}

func (j *job) isFault() bool    { return j.answer == nil }
func (j *job) isAnswered() bool { return len(j.answer) > 0 }

// Run answers the positions of the sources, and returns how many answers it printed.
// Only a failure to print stops it. Other faults are reported in their turn, and
// the error is then [console.ErrReported].
func (b *Batch) Run(sources ...Source) (answered int, err error) {
	b.unanswered = make(chan *job, readAhead)
	b.unprinted = make(chan *job, readAhead)
	b.ended = make(chan struct{})

	// Run does not wait for the reading to end, as the input may never come.
	go b.read(sources)

	var workers sync.WaitGroup
	for range b.Threads {
		workers.Add(1)
		go func() {
			defer workers.Done()
			b.work()
		}()
	}

	answered, err = b.print()
	close(b.ended)
	workers.Wait()
	return answered, err
}

func (b *Batch) read(sources []Source) {
	for _, source := range sources {
		source(b)
	}
	close(b.unprinted)
}

// work answers jobs until the run ends.
func (b *Batch) work() {
	for {
		select {
		case j := <-b.unanswered:
			j.answer <- b.Answer(&j.position)
		case <-b.ended:
			return
		}
	}
}

// submit queues a position, or the fault that was found in its place. It returns
// false once the run has ended. Most positions need no remark, so the words for
// where one came from are asked for only when they are needed.
func (b *Batch) submit(position notation.Position, fault error, place func() string) bool {
	if fault != nil {
		return b.send(b.unprinted, &job{remark: place() + ": " + fault.Error()})
	}
	j := &job{position: position, answer: make(chan string, 1)}
	if position.Note != "" {
		j.remark = place() + ": " + position.Note
	}
	return b.send(b.unprinted, j) && b.send(b.unanswered, j)
}

// send waits for room in a queue. It returns false if the run ends first.
func (b *Batch) send(queue chan<- *job, j *job) bool {
	select {
	case queue <- j:
		return true
	case <-b.ended:
		return false
	}
}
