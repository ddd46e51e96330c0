package lines

import (
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// utf16Reader turns UTF-16 into UTF-8. What is not UTF-16 becomes U+FFFD.
type utf16Reader struct {
	in      io.Reader
	order   binary.ByteOrder
	raw     []byte // read, but less than a whole character
	decoded []byte // not yet handed out
	err     error
}

func (r *utf16Reader) Read(p []byte) (int, error) {
	for len(r.decoded) == 0 {
		if r.err != nil {
			return 0, r.err
		}
		var n int
		n, r.err = r.in.Read(p) // p doubles as scratch space
		r.raw = append(r.raw, p[:n]...)
		r.decode()
	}
	n := copy(p, r.decoded)
	r.decoded = r.decoded[n:]
	return n, nil
}

// decode moves every whole character from r.raw to r.decoded.
func (r *utf16Reader) decode() {
	const firstHigh, firstLow = 0xd800, 0xdc00
	rest := r.raw
	for len(rest) >= 2 {
		char, size := rune(r.order.Uint16(rest)), 2
		if firstHigh <= char && char < firstLow {
			if len(rest) < 4 {
				break
			}
			if char = utf16.DecodeRune(char, rune(r.order.Uint16(rest[2:]))); char != utf8.RuneError {
				size = 4
			}
		}
		r.decoded = utf8.AppendRune(r.decoded, char)
		rest = rest[size:]
	}
	if r.err == io.EOF && len(rest) > 0 {
		r.decoded = utf8.AppendRune(r.decoded, utf8.RuneError)
		rest = nil
	}
	r.raw = append(r.raw[:0], rest...)
}
