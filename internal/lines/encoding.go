package lines

import (
	"bufio"
	"encoding/binary"
	"io"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// The byte-order marks with which a text may start.
const (
	utf8Mark   = "\xef\xbb\xbf"
	littleMark = "\xff\xfe" // UTF-16, little-endian
	bigMark    = "\xfe\xff" // UTF-16, big-endian
)

var marks = [...]string{utf8Mark, littleMark, bigMark}

// Protect returns a first line in the form in which a Reader reads it back
// unchanged, even if it starts like a byte-order mark.
func Protect(line string) string {
	for _, mark := range marks {
		if strings.HasPrefix(line, mark) {
			return utf8Mark + line
		}
	}
	return line
}

// detectEncoding consumes a byte-order mark, and has the rest decoded as the mark says.
func (l *Reader) detectEncoding() error {
	mark, err := l.readMark()
	if err != nil {
		return err
	}
	switch mark {
	case littleMark:
		l.in = bufio.NewReader(utf16Reader{in: l.in, order: binary.LittleEndian})
	case bigMark:
		l.in = bufio.NewReader(utf16Reader{in: l.in, order: binary.BigEndian})
	}
	return nil
}

// readMark returns the byte-order mark that starts the text, or "" if there is none.
// So as never to wait in vain, it takes a byte at a time, and only while they could
// still become a mark. Those that did not are left in l.line, as the line's start.
func (l *Reader) readMark() (string, error) {
	for {
		next, err := l.in.Peek(1)
		if err != nil {
			return "", err
		}
		start := string(l.line) + string(next)
		if !couldBecomeMark(start) {
			return "", nil
		}
		l.in.Discard(1)
		if slices.Contains(marks[:], start) {
			l.line = l.line[:0]
			return start, nil
		}
		l.line = []byte(start)
	}
}

func couldBecomeMark(start string) bool {
	for _, mark := range marks {
		if strings.HasPrefix(mark, start) {
			return true
		}
	}
	return false
}

// utf16Reader turns UTF-16 into UTF-8. What is not UTF-16 becomes U+FFFD.
type utf16Reader struct {
	in    *bufio.Reader
	order binary.ByteOrder
}

// Read hands out one character, for which p must have room.
func (r utf16Reader) Read(p []byte) (int, error) {
	char, size, err := r.peekChar()
	if err == io.EOF && size > 0 { // The text ends within a character.
		char = utf8.RuneError
	} else if err != nil {
		return 0, err
	}
	r.in.Discard(size)
	return utf8.EncodeRune(p, char), nil
}

// peekChar returns the next character and its size in bytes. With an error, the
// size is that of the part that could be read.
func (r utf16Reader) peekChar() (char rune, size int, err error) {
	const unitSize, pairSize = 2, 4
	raw, err := r.in.Peek(unitSize)
	if err != nil {
		return 0, len(raw), err
	}
	first := rune(r.order.Uint16(raw))
	startsPair := 0xd800 <= first && first < 0xdc00 // a high surrogate
	if !startsPair {
		return first, unitSize, nil
	}

	raw, err = r.in.Peek(pairSize)
	if err != nil {
		return 0, len(raw), err
	}
	second := rune(r.order.Uint16(raw[unitSize:]))
	char = utf16.DecodeRune(first, second)
	if char == utf8.RuneError { // They are no pair, so the second is left to be read on its own.
		return char, unitSize, nil
	}
	return char, pairSize, nil
}
