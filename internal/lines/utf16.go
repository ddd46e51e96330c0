package lines

import (
	"bufio"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// utf16Reader turns UTF-16 into UTF-8. What is not UTF-16 becomes U+FFFD.
type utf16Reader struct {
	in    *bufio.Reader
	order binary.ByteOrder
}

// Read hands out one character, for which p must have room.
func (r utf16Reader) Read(p []byte) (int, error) {
	const firstHigh, firstLow = 0xd800, 0xdc00
	raw, err := r.in.Peek(2)
	if err == nil && firstHigh <= r.order.Uint16(raw) && r.order.Uint16(raw) < firstLow {
		raw, err = r.in.Peek(4)
	}
	char := utf8.RuneError
	switch {
	case err == io.EOF && len(raw) > 0: // the text ends within a character
	case err != nil:
		return 0, err
	case len(raw) == 2:
		char = rune(r.order.Uint16(raw))
	default:
		if char = utf16.DecodeRune(rune(r.order.Uint16(raw)), rune(r.order.Uint16(raw[2:]))); char == utf8.RuneError {
			raw = raw[:2] // the second half is a character of its own
		}
	}
	r.in.Discard(len(raw))
	return utf8.EncodeRune(p, char), nil
}
