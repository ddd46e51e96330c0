package batch

import (
	"fmt"
	"io"
	"os"

	"connect4/internal/console"
	"connect4/internal/lines"
	"connect4/internal/notation"
)

const (
	// StandardInput is the file name that stands for standard input.
	StandardInput = "-"
	// StandardInputInWords is what messages call standard input.
	StandardInputInWords = "standard input"
)

// A Source hands positions to a Batch.
type Source func(*Batch)

// Given is the source of one position, or of what was wrong with it. Messages
// call the position by the name.
func Given(name string, position notation.Position, fault error) Source {
	return func(b *Batch) {
		b.submit(position, fault, func() string { return name })
	}
}

// File is the source of the positions in a file, or in [StandardInput].
func File(name string, split Splitter) Source {
	return func(b *Batch) {
		if name == StandardInput {
			b.submitAll(StandardInputInWords, b.In, split)
			return
		}
		file, err := os.Open(name)
		if err != nil {
			b.submitUnreadable(name, err)
			return
		}
		defer file.Close()
		b.submitAll(name, file, split)
	}
}

// submitAll queues the positions in a text, which messages call by the name.
func (b *Batch) submitAll(name string, in io.Reader, split Splitter) {
	faults := 0
	hasTooManyFaults := func() bool { return b.MostFaults > 0 && faults > b.MostFaults }
	err := split(in, func(position notation.Position, fault error) bool {
		if fault != nil {
			faults++
			if hasTooManyFaults() {
				return true
			}
		}
		place := func() string { return fmt.Sprintf("%s: line %d", name, position.Line) }
		return b.submit(position, fault, place)
	})
	if hasTooManyFaults() {
		b.submitUnreadable(name, fmt.Errorf("%d more could not be read, %d in all", faults-b.MostFaults, faults))
	}
	if err != nil {
		b.submitUnreadable(name, err)
	}
}

// submitUnreadable queues what is wrong with a file as a whole.
func (b *Batch) submitUnreadable(name string, err error) {
	b.submit(notation.Position{}, console.Cause(err), func() string { return name })
}

// A Splitter hands each position in a text, or what is wrong with it, to yield,
// until yield returns false. The Splitter's own error is a failure to read.
type Splitter func(in io.Reader, yield func(notation.Position, error) bool) error

// Lines is the Splitter for a text with a position on each line.
func Lines(parse func(line string) (notation.Position, error)) Splitter {
	return func(in io.Reader, yield func(notation.Position, error) bool) error {
		reader := lines.NewReader(in)
		for {
			line, err := reader.Next()
			if err == io.EOF {
				return nil
			}
			if err != nil {
				return err
			}
			position, fault := parse(line)
			position.Line = reader.Number()
			if !yield(position, fault) {
				return nil
			}
		}
	}
}
