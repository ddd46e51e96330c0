package lines

import (
	"encoding/binary"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"
)

func readAll(r io.Reader) (all []string, err error) {
	for reader := NewReader(r); ; {
		line, err := reader.Next()
		if err != nil {
			return all, err
		}
		all = append(all, line)
	}
}

func toUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func wantLines(t *testing.T, text string, want []string) {
	t.Helper()
	for _, r := range []io.Reader{
		strings.NewReader(text),
		iotest.OneByteReader(strings.NewReader(text)),
		iotest.DataErrReader(strings.NewReader(text)),
	} {
		if got, err := readAll(r); err != io.EOF || !slices.Equal(got, want) {
			t.Fatalf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestBrokenEncodings(t *testing.T) {
	wantLines(t, "\xef\xbb", []string{"\xef\xbb"})
	wantLines(t, "\xff\n4", []string{"\xff", "4"})
	wantLines(t, "\xff\xfe4\x00x", []string{"4\ufffd"})                  // an odd byte
	wantLines(t, "\xff\xfe\x00\xd8\n\x004\x00", []string{"\ufffd", "4"}) // half a pair
	wantLines(t, "\xfe\xff\xdc\x00\xd8\x00", []string{"\ufffd\ufffd"})
}

var lineEnd = regexp.MustCompile("\r\n|\r|\n")

func FuzzReader(f *testing.F) {
	for _, seed := range []string{
		"", "\n", "4", "4\r\n\r\n5", "4\r\r\n\n\r", "Zoë 李😀\n", "\x00\x1b\x85\n",
		"\xef", "\xef\xbb\xbf", "\xef\xbb\n", "\xff\xfe4\x00", "\xfe\xff\xd8\x3d", "\xfe\r\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > MaxLength/2 {
			t.Skip("the limit has its own test")
		}
		var want []string
		for rest := text; rest != ""; {
			end := append(lineEnd.FindIndex([]byte(rest)), len(rest), len(rest))
			want, rest = append(want, rest[:end[0]]), rest[end[1]:]
		}
		wantLines(t, Protect(text), want)
		wantLines(t, utf8Mark+text, want)
		if utf8.ValidString(text) {
			wantLines(t, toUTF16(text, binary.LittleEndian), want)
			wantLines(t, toUTF16(text, binary.BigEndian), want)
		}
		// Any bytes at all are some UTF-16, however they arrive.
		decoded, _ := readAll(strings.NewReader(littleMark + text))
		wantLines(t, littleMark+text, decoded)
		if joined := strings.Join(decoded, ""); !utf8.ValidString(joined) || strings.ContainsAny(joined, "\r\n") {
			t.Fatalf("%q as UTF-16 gives %q", text, decoded)
		}
	})
}

func TestTheLimitIsTheSameInEveryEncoding(t *testing.T) {
	longest := strings.Repeat("x", MaxLength)
	text := longest + "\r\n" + longest + "y\n"
	for _, encoded := range []string{text, utf8Mark + text, toUTF16(text, binary.LittleEndian)} {
		got, err := readAll(strings.NewReader(encoded))
		if len(got) != 1 || got[0] != longest || !errors.Is(err, ErrTooLong) || !strings.HasPrefix(err.Error(), "line 2 ") {
			t.Errorf("%d lines, then %v; want one, then line 2 refused", len(got), err)
		}
	}
}

func TestALineCutShortByAnErrorIsNotReturned(t *testing.T) {
	failure := errors.New("unplugged")
	for _, text := range []string{"4\n5", toUTF16("4\n5", binary.BigEndian)} {
		got, err := readAll(io.MultiReader(strings.NewReader(text), iotest.ErrReader(failure)))
		if !slices.Equal(got, []string{"4"}) || err != failure {
			t.Errorf("%q gives %q and %v", text, got, err)
		}
	}
}
