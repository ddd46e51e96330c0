// Package lines reads lines of text, however an editor or a system saved them.
package lines

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
)

// MaxLength is the length of the longest line accepted, in bytes of UTF-8.
const MaxLength = 1 << 20

// ErrTooLong is wrapped by the error for a line over MaxLength.
var ErrTooLong = errors.New("is longer than the limit of 1 MiB")

// The byte-order marks.
const (
	utf8Mark   = "\xef\xbb\xbf"
	littleMark = "\xff\xfe"
	bigMark    = "\xfe\xff"
)

// Protect returns a first line in the form in which a Reader reads it back
// unchanged, even if it starts like a byte-order mark.
func Protect(line string) string {
	if strings.HasPrefix(line, utf8Mark) || strings.HasPrefix(line, littleMark) || strings.HasPrefix(line, bigMark) {
		return utf8Mark + line
	}
	return line
}

// A Reader splits text into lines that end in LF, CRLF, CR or the end of the text.
// The text is UTF-8, or UTF-16 if it starts with that byte-order mark. A Reader
// never waits for a byte that the current line does not need.
type Reader struct {
	CutLong bool // a line over MaxLength is cut to that, and no error

	in      *bufio.Reader
	number  int    // lines returned so far
	afterCR bool   // the last line ended in CR, so an LF next belongs to it
	line    []byte // the line being collected
	err     error  // sticks, because a terminal can be read again after Ctrl-D
}

// NewReader returns a reader of the lines of r. It reads nothing yet.
func NewReader(r io.Reader) *Reader {
	return &Reader{in: bufio.NewReaderSize(r, 64<<10)}
}

// All returns all the lines of r.
func All(r io.Reader) (all []string, err error) {
	for reader := NewReader(r); ; {
		line, err := reader.Next()
		if err == io.EOF {
			return all, nil
		} else if err != nil {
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
func (l *Reader) collect() error {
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
		if len(l.line)+end > MaxLength && !l.CutLong {
			return fmt.Errorf("line %d %w", l.number+1, ErrTooLong)
		}
		l.line = append(l.line, chunk[:min(end, MaxLength-len(l.line))]...)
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
func (l *Reader) detectEncoding() error {
	for {
		next, err := l.in.Peek(1)
		if err != nil {
			return err
		}
		start := string(l.line) + string(next)
		if !strings.HasPrefix(utf8Mark, start) && !strings.HasPrefix(littleMark, start) && !strings.HasPrefix(bigMark, start) {
			return nil
		}
		l.in.Discard(1)
		switch start {
		case utf8Mark:
		case littleMark:
			l.in = bufio.NewReader(utf16Reader{l.in, binary.LittleEndian})
		case bigMark:
			l.in = bufio.NewReader(utf16Reader{l.in, binary.BigEndian})
		default:
			l.line = []byte(start)
			continue
		}
		l.line = l.line[:0]
		return nil
	}
}

// Pattern compiles an expression at its first use, so that a plain game starts without it.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
