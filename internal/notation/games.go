package notation

import (
	"bytes"
	"io"
	"io/fs"
	"strings"

	"connect4/internal/lines"
)

// Games reads a game on each line, or tagged games one after another, and hands each
// to yield, until that returns false. A game that is refused has only its Line, which is
// that of the fault. Empty lines and comments are skipped. The error returned is that of
// reading, or a [Refusal] of the whole text.
//
// A game is handed over as soon as it has ended, once it is known how the columns count.
// Unless Zero is set, that takes a game with a 7 in it, or the end of the text.
func (r Reader) Games(in io.Reader, yield func(Position, error) bool) error {
	if sizeOf(in) > maxGamesSize {
		return errTooManyGames
	}
	source := &gamesSource{in: in}
	var start bytes.Buffer
	refusal := r.checkCounting(io.TeeReader(source, &start))
	if source.err == errTooManyGames {
		return errTooManyGames
	}
	if refusal != nil {
		return refusal
	}
	return eachDraft(io.MultiReader(&start, source), func(d *draft) bool {
		read, refusal := r.readGame(d)
		if refusal != nil {
			return yield(Position{Line: read.Line}, refusal)
		}
		return yield(read.Position, nil)
	})
}

// MostRefusalsShown is how many refused games a person is told about. More would only bury the first.
const MostRefusalsShown = 20

// maxGamesSize has room for a million plain games, or several times 100,000 with their tags.
const maxGamesSize = 64 << 20

var errTooManyGames = refuse(noLine, "the text is longer than the limit of 64 MiB for games")

// sizeOf returns the size of a file, and 0 for what cannot tell it beforehand.
func sizeOf(in io.Reader) int64 {
	file, isFile := in.(fs.File)
	if !isFile {
		return 0
	}
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}

// A gamesSource ends at the limit. It ends for good, although a terminal could be read again after Ctrl-D.
type gamesSource struct {
	in   io.Reader
	size int // so far
	err  error
}

func (s *gamesSource) Read(p []byte) (n int, err error) {
	if s.err != nil {
		return 0, s.err
	}
	n, s.err = s.in.Read(p)
	s.size += n
	if s.size > maxGamesSize {
		s.err = errTooManyGames
	}
	return n, s.err
}

// checkCounting reads up to the first game with a 7. If there is none, and a game has
// a 0, then all may count from 0, and those without a 0 would be read as other games.
func (r Reader) checkCounting(in io.Reader) *Refusal {
	if r.Zero {
		return nil
	}
	var doubt *Refusal
	// An error of reading is left for the second time, when the games before it have been handed over.
	eachDraft(in, func(d *draft) (goOn bool) {
		mayTell := bytes.ContainsRune(d.text, '7') || doubt == nil && bytes.ContainsRune(d.text, '0')
		if !mayTell {
			return true
		}
		read, refusal := r.readGame(d)
		if read.hasSeven {
			doubt = nil
			return false
		}
		if doubt == nil && refusal != nil && refusal.Advice == UseZero {
			doubt = refuse(read.Line, "this game has a 0 and no game has a 7, so all may count from 0, and none was read")
			doubt.Advice = UseZero
		}
		return true
	})
	return doubt
}

// eachDraft hands the text of each game to yield, until that returns false.
func eachDraft(in io.Reader, yield func(*draft) bool) error {
	source := lines.NewReader(in)
	source.CutLong = true
	var d draft
	finish := func() (goOn bool) {
		goOn = d.start == 0 || yield(&d)
		d = draft{text: d.text[:0]}
		return goOn
	}
	for {
		text, err := source.Next()
		if err == io.EOF {
			finish()
			return nil
		}
		if err != nil {
			return err
		}
		next := lineOf(text)
		if d.start > 0 && !d.takes(next) && !finish() {
			return nil
		}
		d.add(next, source.Number())
		if d.start > 0 && !d.mayGoOn(source.Number()) && !finish() {
			return nil
		}
	}
}

// readGame reads one of many games. The reading has its Line even with a refusal, which then has none.
func (r Reader) readGame(d *draft) (reading, *Refusal) {
	read, refusal := r.parse(string(d.text))
	read.Line = d.start
	switch {
	case refusal != nil:
		read.Line += max(refusal.Line-1, 0)
		refusal.Line = noLine
		return read, refusal
	case read.Drawn:
		return read, ErrGrid
	case read.Game.Discs() == 0 || read.isOrdinal:
		return read, refuse(noLine, "there are no moves in the text")
	case !read.maySurprise:
		read.Note = ""
	}
	return read, nil
}

// lookForGames returns the refusal of a text as one position, and notes in it whether the text is several games.
func (r Reader) lookForGames(text string, refusal *Refusal) *Refusal {
	// Rows of two moves would pass for games too, and so would rows that have two readings.
	const fewestDiscs = 3
	if refusal.hasTwoReadings {
		return refusal
	}
	games, others := 0, 0
	err := r.Games(strings.NewReader(text), func(game Position, err error) bool {
		if err == nil && game.Game.Discs() >= fewestDiscs {
			games++
		} else {
			others++
		}
		return true
	})
	refusal.HoldsGames = err == nil && games > 1 && games > others
	return refusal
}
