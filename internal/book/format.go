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
	version = 1
)

// MaxBytes is the size that a packed book must stay within.
const MaxBytes = 4_000_000

//go:embed opening.book
var opening []byte

// Opening returns the book that ships with the program. The first call unpacks it.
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
	for _, level := range b.levels {
		data = binary.AppendUvarint(data, uint64(len(level)))
		var previous uint64
		for _, p := range level {
			data = append(binary.AppendUvarint(data, p.key()-previous), byte(p))
			previous = p.key()
		}
	}
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Unpack reads a book from its file format.
func Unpack(data []byte) (*Book, error) {
	rest, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok {
		return nil, errors.New("not an opening book")
	}
	if len(rest) < 1+crc32.Size {
		return nil, errors.New("damaged: it is cut short")
	}
	if rest[0] != version {
		return nil, fmt.Errorf("version %d, but this program reads version %d", rest[0], version)
	}
	end := len(data) - crc32.Size
	if crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return nil, errors.New("damaged: its checksum does not match")
	}
	var b Book
	for rest = rest[1 : len(rest)-crc32.Size]; len(rest) > 0; {
		var level []packed
		if level, rest, ok = unpackLevel(rest); !ok {
			return nil, errors.New("damaged: its entries are malformed")
		}
		b.levels = append(b.levels, level)
	}
	return &b, nil
}

func unpackLevel(data []byte) (level []packed, rest []byte, ok bool) {
	count, size := binary.Uvarint(data)
	if size <= 0 || count > uint64(len(data)) {
		return nil, nil, false
	}
	data = data[size:]
	level = make([]packed, count)
	var key uint64
	for i := range level {
		step, size := binary.Uvarint(data)
		if size <= 0 || size == len(data) {
			return nil, nil, false
		}
		key += step
		level[i] = packed(key<<8) | packed(data[size])
		data = data[size+1:]
	}
	return level, data, true
}
