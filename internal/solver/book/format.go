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
		data = binary.AppendUvarint(data, uint64(l.count))
		data = binary.AppendUvarint(data, uint64(len(l.entries)))
		data = append(data, l.signposts...)
		data = append(data, l.entries...)
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Unpack reads a book from its file format. The book shares the data, which must not change afterwards.
func Unpack(data []byte) (*Book, error) {
	const headerBytes = len(magic) + 1 // the last is the version
	if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errors.New("not an opening book")
	}
	if len(data) < headerBytes+crc32.Size {
		return nil, errors.New("damaged: it is cut short")
	}

	var unpackLevel func(data []byte) (l level, rest []byte, ok bool)
	switch found := data[len(magic)]; found {
	case 1:
		unpackLevel = unpackVersion1
	case 2:
		unpackLevel = unpackVersion2
	default:
		return nil, fmt.Errorf("version %d, but this program reads versions 1 to %d", found, version)
	}

	end := len(data) - crc32.Size
	checksum := binary.BigEndian.Uint32(data[end:])
	if crc32.ChecksumIEEE(data[:end]) != checksum {
		return nil, errors.New("damaged: its checksum does not match")
	}

	var b Book
	body := data[headerBytes:end]
	for len(body) > 0 {
		next, rest, ok := unpackLevel(body)
		if !ok {
			return nil, errors.New("damaged: its entries are malformed")
		}
		b.levels = append(b.levels, next)
		body = rest
	}
	return &b, nil
}

// unpackVersion1 reads the level at the start of data. It has to decode every
// entry, to find where the level ends and to make the signposts.
func unpackVersion1(data []byte) (l level, rest []byte, ok bool) {
	count, data, ok := readSize(data)
	if !ok {
		return level{}, nil, false
	}
	entries, rest, ok := readEntries(data, count)
	if !ok {
		return level{}, nil, false
	}
	return newLevel(entries), rest, true
}

// unpackVersion2 reads the level at the start of data, and decodes none of its entries.
func unpackVersion2(data []byte) (l level, rest []byte, ok bool) {
	count, data, ok := readSize(data)
	if !ok {
		return level{}, nil, false
	}
	entriesSize, data, ok := readSize(data)
	if !ok {
		return level{}, nil, false
	}
	signposts := max(count-1, 0) / signpostEvery // entry 0 has none
	entriesStart := signposts * signpostBytes
	end := entriesStart + entriesSize
	if end > len(data) {
		return level{}, nil, false
	}
	return level{count: count, signposts: data[:entriesStart], entries: data[entriesStart:end]}, data[end:], true
}

// readSize reads a number of entries or bytes, which cannot be more than the bytes that are left.
func readSize(data []byte) (size int, rest []byte, ok bool) {
	n, length := binary.Uvarint(data)
	if length <= 0 || n > uint64(len(data)) {
		return 0, nil, false
	}
	return int(n), data[length:], true
}
