package batch

import (
	"bufio"
	"time"

	"connect4/internal/console"
)

// A printer writes what comes of a batch's jobs. It buffers the answers, and
// flushes before it waits for anything, so no answer is held back by a later one.
type printer struct {
	*Batch
	out    *bufio.Writer
	notice console.Notice   // shows the progress
	ticks  <-chan time.Time // when to show the progress; nil without a terminal

	answered int
	sawFault bool
}

// print writes every job in its turn, and returns what [Batch.Run] returns.
func (b *Batch) print() (answered int, err error) {
	p := printer{Batch: b, out: bufio.NewWriter(b.Out), notice: console.Notice{Terminal: b.Err}}
	defer p.notice.Clear()
	if b.ErrIsTerminal {
		ticker := time.NewTicker(b.Patience)
		defer ticker.Stop()
		p.ticks = ticker.C
	}
	err = p.printAll()
	return p.answered, err
}

func (p *printer) printAll() error {
	for j := range p.unprinted {
		if err := p.printJob(j); err != nil {
			return err
		}
	}
	if err := p.flush(); err != nil {
		return err
	}
	if p.sawFault {
		return console.ErrReported
	}
	return nil
}

// printJob writes a job's remark and its answer. The error is a failure to write.
func (p *printer) printJob(j *job) error {
	if j.remark != "" {
		// The earlier answers come first, as both streams may go to one screen.
		if err := p.flush(); err != nil {
			return err
		}
		p.notice.Clear()
		p.Remark("%s", j.remark)
	}
	if j.isFault() {
		p.sawFault = true
		return nil
	}

	if !j.isAnswered() {
		if err := p.flush(); err != nil {
			return err
		}
	}
	answer := p.await(j)
	if p.OutIsTerminal {
		p.notice.Clear()
	}
	p.out.WriteString(answer) // An error sticks, for the next flush to report.
	p.answered++

	mustWaitForInput := len(p.unprinted) == 0
	if mustWaitForInput || p.OutIsTerminal {
		return p.flush()
	}
	return nil
}

// await returns a job's answer, and shows the progress until it comes.
func (p *printer) await(j *job) string {
	for {
		select {
		case answer := <-j.answer:
			return answer
		case <-p.ticks:
			p.notice.Show(p.Progress(p.answered))
		}
	}
}

func (p *printer) flush() error { return console.WriteFailure(p.out.Flush()) }
