package book

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sort"
)

// A level is the positions with one number of discs. It keeps them as the file
// has them (see the package comment), so that opening a book costs next to nothing.
type level struct {
	count     int // of the entries
	signposts []byte
	entries   []byte
}

// A signpost is a place from which the entries can be read. An entry stores its
// key as a step from the one before, so reading cannot start just anywhere.
type signpost struct {
	previousKey uint64 // of the entry before that place
	offset      uint32 // among the bytes of the entries
}

const (
	signpostEvery = 32 // entries
	keyBytes      = 8
	offsetBytes   = 4
	signpostBytes = keyBytes + offsetBytes
)

// efforts is the number of grades of effort.
const efforts = MaxEffort + 1

// newLevel encodes entries, which it sorts in place. Of those with the same key, it keeps the first.
func newLevel(entries []Entry) level {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
	entries = slices.CompactFunc(entries, func(a, b Entry) bool { return a.Key == b.Key })

	l := level{count: len(entries)}
	var previousKey uint64
	for i, entry := range entries {
		if i > 0 && i%signpostEvery == 0 {
			l.signposts = binary.BigEndian.AppendUint64(l.signposts, previousKey)
			l.signposts = binary.BigEndian.AppendUint32(l.signposts, uint32(len(l.entries)))
		}
		l.entries = appendEntry(l.entries, entry, previousKey)
		previousKey = entry.Key
	}
	return l
}

// all returns the entries in the order of their keys, or none if they are malformed.
func (l *level) all() []Entry {
	entries, _, _ := readEntries(l.entries, l.count)
	return entries
}

// find returns the entry with a key.
func (l *level) find(key uint64) (Entry, bool) {
	start := l.signpostBefore(key)
	if uint(start.offset) > uint(len(l.entries)) { // Unpack does not check the signposts
		return Entry{}, false
	}
	data := l.entries[start.offset:]
	previousKey := start.previousKey
	for {
		entry, rest, ok := readEntry(data, previousKey)
		if !ok || entry.Key > key {
			return Entry{}, false
		}
		if entry.Key == key {
			return entry, true
		}
		data = rest
		previousKey = entry.Key
	}
}

// signpostBefore returns the last place to start reading from that does not skip a key.
func (l *level) signpostBefore(key uint64) signpost {
	count := len(l.signposts) / signpostBytes
	firstTooFar := sort.Search(count, func(i int) bool { return l.signpost(i).previousKey >= key })
	if firstTooFar == 0 {
		return signpost{} // the start of the level
	}
	return l.signpost(firstTooFar - 1)
}

func (l *level) signpost(i int) signpost {
	data := l.signposts[i*signpostBytes:]
	return signpost{
		previousKey: binary.BigEndian.Uint64(data),
		offset:      binary.BigEndian.Uint32(data[keyBytes:]),
	}
}

func appendEntry(data []byte, entry Entry, previousKey uint64) []byte {
	data = binary.AppendUvarint(data, entry.Key-previousKey)
	scoreAndEffort := byte(entry.Score+MaxScore)*efforts + entry.Effort
	return append(data, scoreAndEffort)
}

// readEntry decodes the entry at the start of data.
func readEntry(data []byte, previousKey uint64) (entry Entry, rest []byte, ok bool) {
	step, length := binary.Uvarint(data)
	if length <= 0 || length == len(data) {
		return Entry{}, nil, false
	}
	scoreAndEffort := data[length]
	entry = Entry{
		Key:    previousKey + step,
		Score:  int8(scoreAndEffort/efforts) - MaxScore,
		Effort: scoreAndEffort % efforts,
	}
	return entry, data[length+1:], true
}

// readEntries decodes the first count entries of a level.
func readEntries(data []byte, count int) (entries []Entry, rest []byte, ok bool) {
	var previousKey uint64
	for range count {
		entry, rest, ok := readEntry(data, previousKey)
		if !ok {
			return nil, nil, false
		}
		entries = append(entries, entry)
		data = rest
		previousKey = entry.Key
	}
	return entries, data, true
}
