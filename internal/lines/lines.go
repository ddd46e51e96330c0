// Package lines reads lines of text, however an editor or a system saved them.
// It also has the small tools for text that many packages share: wrapping, lists,
// tables, and the removal of a terminal's codes.
package lines

import (
	"bufio"
	"errors"
	"fmt"
	"io"
)

// MaxLength is the length of the longest line accepted, in bytes of UTF-8.
const MaxLength = 1 << 20

// bufferSize is how many bytes a Reader asks for at once.
const bufferSize = 64 << 10

// ErrTooLong is wrapped by the error for a line over MaxLength.
var ErrTooLong = errors.New("is longer than the limit of 1 MiB")

// A Reader splits text into lines that end in LF, CRLF, CR or the end of the text.
// The text is UTF-8, or UTF-16 if it starts with that byte-order mark. A Reader
// never waits for a byte that the current line does not need.
type Reader struct {
	CutLong bool // whether a line over MaxLength is cut to that length, instead of being an error

	in      *bufio.Reader
	number  int    // lines returned so far
	afterCR bool   // the last line ended in CR, so an LF next belongs to it
	line    []byte // the line being collected

	// err is the first error or io.EOF. It ends the text for good, although a
	// terminal could be read again after Ctrl-D.
	err error
}

// NewReader returns a reader of the lines of r. It reads nothing yet.
func NewReader(r io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(r, bufferSize)}
}

// All returns all the lines of r.
func All(r io.Reader) ([]string, error) {
	var all []string
	reader := NewReader(r)
	for {
		line, err := reader.Next()
		if err == io.EOF {
			return all, nil
		}
		if err != nil {
			return nil, err
		}
		all = append(all, line)
	}
}

// Number returns the number of the line last returned, counting from 1.
func (l *Reader) Number() int { return l.number }

// Ended reports whether the text is known to have ended, as it is after a last
// line that has no line end.
func (l *Reader) Ended() bool { return l.err != nil }

// Next returns the next line without its ending, or io.EOF after the last.
// A line that is cut short by a read error is not returned.
func (l *Reader) Next() (string, error) {
	if l.err != nil {
		return "", l.err
	}
	l.err = l.readLine()
	isUnendedLastLine := l.err == io.EOF && len(l.line) > 0
	if l.err != nil && !isUnendedLastLine {
		return "", l.err
	}
	l.number++
	return string(l.line), nil
}

// readLine collects the next line in l.line. After an error, l.line holds what came before it.
func (l *Reader) readLine() error {
	l.line = l.line[:0]
	if l.number == 0 {
		if err := l.detectEncoding(); err != nil {
			return err
		}
	}
	for {
		// Wait for one byte, and then look at all that have come.
		if _, err := l.in.Peek(1); err != nil {
			return err
		}
		chunk, _ := l.in.Peek(l.in.Buffered())

		finishesCRLF := l.afterCR && chunk[0] == '\n'
		l.afterCR = false
		if finishesCRLF {
			l.in.Discard(1)
			continue
		}

		length := lengthToLineEnd(chunk)
		room := MaxLength - len(l.line)
		if length > room && !l.CutLong {
			return fmt.Errorf("line %d %w", l.number+1, ErrTooLong)
		}
		l.line = append(l.line, chunk[:min(length, room)]...)

		if length < len(chunk) { // The line ends in this chunk.
			l.afterCR = chunk[length] == '\r'
			l.in.Discard(length + 1)
			return nil
		}
		l.in.Discard(length)
	}
}

// lengthToLineEnd counts the bytes before the first CR or LF, or all if there is neither.
func lengthToLineEnd(chunk []byte) int {
	for i, char := range chunk {
		if char == '\n' || char == '\r' {
			return i
		}
	}
	return len(chunk)
}
