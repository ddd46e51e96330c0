package book

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sort"
)

// A level is the positions with one number of discs, as the file has them, so
// that opening a book costs next to nothing.
type level struct {
	count     int
	signposts []byte
	entries   []byte
}

const (
	signpostEvery = 32
	signpostBytes = 8 + 4
	efforts       = MaxEffort + 1
)

func newLevel(entries []Entry) level {
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
	entries = slices.CompactFunc(entries, func(a, b Entry) bool { return a.Key == b.Key })
	l := level{count: len(entries)}
	var previous uint64
	for i, e := range entries {
		if i > 0 && i%signpostEvery == 0 {
			l.signposts = binary.BigEndian.AppendUint64(l.signposts, previous)
			l.signposts = binary.BigEndian.AppendUint32(l.signposts, uint32(len(l.entries)))
		}
		l.entries = append(binary.AppendUvarint(l.entries, e.Key-previous), byte(e.Score+MaxScore)*efforts+e.Effort)
		previous = e.Key
	}
	return l
}

func (l *level) signpost(i int) (previous uint64, offset uint32) {
	post := l.signposts[i*signpostBytes:]
	return binary.BigEndian.Uint64(post), binary.BigEndian.Uint32(post[8:])
}

func (l *level) find(key uint64) (Entry, bool) {
	passed := sort.Search(len(l.signposts)/signpostBytes, func(i int) bool {
		previous, _ := l.signpost(i)
		return previous >= key
	})
	var e Entry
	var offset uint32
	if passed > 0 {
		e.Key, offset = l.signpost(passed - 1)
	}
	for rest, ok := l.entries[min(uint(offset), uint(len(l.entries))):], true; ; {
		if e, rest, ok = readEntry(rest, e.Key); !ok || e.Key > key {
			return Entry{}, false
		} else if e.Key == key {
			return e, true
		}
	}
}

func readEntry(data []byte, previous uint64) (e Entry, rest []byte, ok bool) {
	step, size := binary.Uvarint(data)
	if size <= 0 || size == len(data) {
		return Entry{}, nil, false
	}
	return Entry{previous + step, int8(data[size]/efforts) - MaxScore, data[size] % efforts}, data[size+1:], true
}

func readEntries(data []byte, count int) (entries []Entry, rest []byte, ok bool) {
	var e Entry
	for range count {
		if e, data, ok = readEntry(data, e.Key); !ok {
			return nil, nil, false
		}
		entries = append(entries, e)
	}
	return entries, data, true
}
