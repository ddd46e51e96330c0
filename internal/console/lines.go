package console

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// MaxLine is the length of the longest line accepted, in bytes of UTF-8.
const MaxLine = 1 << 20

// ErrLineTooLong is wrapped by the error for a line over MaxLine.
var ErrLineTooLong = errors.New("is longer than the limit of 1 MiB")

// Lines splits text into lines that end in LF, CRLF, CR or the end of the text.
// The text is UTF-8, or UTF-16 if it starts with that byte-order mark. Lines
// never waits for a byte that the current line does not need.
type Lines struct {
	in      *bufio.Reader
	number  int    // lines returned so far
	afterCR bool   // the last line ended in CR, so an LF next belongs to it
	line    []byte // the line being collected
	err     error  // sticks, because a terminal can be read again after Ctrl-D
}

// NewLines returns a reader of the lines of r. It reads nothing yet.
func NewLines(r io.Reader) *Lines {
	return &Lines{in: bufio.NewReaderSize(r, bufferSize)}
}

// Number returns the number of the line last returned, counting from 1.
func (l *Lines) Number() int { return l.number }

// Next returns the next line without its ending, or io.EOF after the last.
// A line that is cut short by a read error is not returned.
func (l *Lines) Next() (string, error) {
	if l.err != nil {
		return "", l.err
	}
	l.line = l.line[:0]
	if l.number == 0 {
		l.err = l.detectEncoding()
	}
	if l.err == nil {
		l.err = l.collect()
	}
	if l.err != nil && (l.err != io.EOF || len(l.line) == 0) {
		return "", l.err
	}
	l.number++
	return string(l.line), nil
}

// collect adds to l.line until the line ends.
func (l *Lines) collect() error {
	for {
		if _, err := l.in.Peek(1); err != nil {
			return err
		}
		chunk, _ := l.in.Peek(l.in.Buffered())
		if l.afterCR {
			l.afterCR = false
			if chunk[0] == '\n' {
				l.in.Discard(1)
				continue
			}
		}
		end := 0
		for end < len(chunk) && chunk[end] != '\n' && chunk[end] != '\r' {
			end++
		}
		if len(l.line)+end > MaxLine {
			return fmt.Errorf("line %d %w", l.number+1, ErrLineTooLong)
		}
		l.line = append(l.line, chunk[:end]...)
		if end < len(chunk) {
			l.afterCR = chunk[end] == '\r'
			l.in.Discard(end + 1)
			return nil
		}
		l.in.Discard(end)
	}
}

// detectEncoding consumes a byte-order mark. It reads on only while the bytes so
// far could still become one, and leaves those that did not in l.line.
func (l *Lines) detectEncoding() error {
	const utf8Mark, littleMark, bigMark = "\xef\xbb\xbf", "\xff\xfe", "\xfe\xff"
	for {
		next, err := l.in.Peek(1)
		if err != nil {
			return err
		}
		start := append(l.line, next[0])
		if !bytes.HasPrefix([]byte(utf8Mark), start) &&
			!bytes.HasPrefix([]byte(littleMark), start) &&
			!bytes.HasPrefix([]byte(bigMark), start) {
			return nil
		}
		l.in.Discard(1)
		switch string(start) {
		case utf8Mark:
		case littleMark:
			l.in = bufio.NewReader(&utf16Reader{in: l.in, order: binary.LittleEndian})
		case bigMark:
			l.in = bufio.NewReader(&utf16Reader{in: l.in, order: binary.BigEndian})
		default:
			l.line = start
			continue
		}
		l.line = l.line[:0]
		return nil
	}
}
