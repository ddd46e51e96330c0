package book

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"
)

const (
	magic   = "connect4 book\n"
	version = 2
)

// MaxBytes is the size that a packed book must stay within.
const MaxBytes = 4_000_000

//go:embed opening.book
var opening []byte

// Opening returns the book that ships with the program. The first call checks it.
var Opening = sync.OnceValues(func() (*Book, error) {
	b, err := Unpack(opening)
	if err != nil {
		return nil, fmt.Errorf("the built-in opening book: %w", err)
	}
	return b, nil
})

// Pack returns the book in its file format.
func (b *Book) Pack() []byte {
	data := append([]byte(magic), version)
	for _, l := range b.levels {
		data = binary.AppendUvarint(binary.AppendUvarint(data, uint64(l.count)), uint64(len(l.entries)))
		data = append(append(data, l.signposts...), l.entries...)
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Unpack reads a book from its file format. The data must not change afterwards.
func Unpack(data []byte) (*Book, error) {
	rest, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok {
		return nil, errors.New("not an opening book")
	}
	if len(rest) < 1+crc32.Size {
		return nil, errors.New("damaged: it is cut short")
	}
	unpackLevel, ok := map[byte]func([]byte) (level, []byte, bool){1: unpackVersion1, 2: unpackVersion2}[rest[0]]
	if !ok {
		return nil, fmt.Errorf("version %d, but this program reads versions 1 to %d", rest[0], version)
	}
	end := len(data) - crc32.Size
	if crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, errors.New("damaged: its checksum does not match")
	}
	var b Book
	for rest = rest[1 : len(rest)-crc32.Size]; len(rest) > 0; {
		var l level
		if l, rest, ok = unpackLevel(rest); !ok {
			return nil, errors.New("damaged: its entries are malformed")
		}
		b.levels = append(b.levels, l)
	}
	return &b, nil
}

func unpackVersion1(data []byte) (l level, rest []byte, ok bool) {
	count, data, ok := readSize(data)
	if !ok {
		return level{}, nil, false
	}
	entries, rest, ok := readEntries(data, count)
	return newLevel(entries), rest, ok
}

func unpackVersion2(data []byte) (l level, rest []byte, ok bool) {
	count, data, _ := readSize(data)
	size, data, ok := readSize(data)
	posts := max(count-1, 0) / signpostEvery * signpostBytes
	if !ok || posts+size > len(data) {
		return level{}, nil, false
	}
	return level{count, data[:posts], data[posts : posts+size]}, data[posts+size:], true
}

// readSize reads a number of entries or bytes, which cannot be more than the bytes that are left.
func readSize(data []byte) (size int, rest []byte, ok bool) {
	n, length := binary.Uvarint(data)
	if length <= 0 || n > uint64(len(data)) {
		return 0, nil, false
	}
	return int(n), data[length:], true
}
