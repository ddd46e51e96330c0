package screen

import (
	"strings"

	"connect4/internal/check/script"
	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A Draw is the end of a drawn named game, of which the specification shows nothing.
// It needs words of its own that name no winner, and must not ask again. If it has a
// board, that must be the full one.
type Draw struct {
	End   *script.State
	Turns string // what was printed in the turns before
	Text  string

	// HasLastTurn says that the text starts at the last turn, since it is not
	// known in which words the program asks for the last disc.
	HasLastTurn bool
}

// A Lack is what is missing from a [Draw].
type Lack uint8

// What a draw may lack.
const (
	LacksNothing Lack = iota
	LacksWords
	LacksBoard
)

// String describes what is due.
func (l Lack) String() string {
	switch l {
	case LacksWords:
		return "any words that announce a draw"
	case LacksBoard:
		return "the full board, or no board at all"
	}
	return ""
}

// Lacks returns what is missing, and the line that stands in its place, if any.
func (d Draw) Lacks() (lack Lack, instead string) {
	r := drawReader{
		Draw:         d,
		turnWords:    lines.SingleSpaced(d.Turns),
		fullBoard:    CellsOf(&d.End.Game),
		isCalledDraw: soundsDrawn(d.Text),
		hasAsked:     !d.HasLastTurn,
	}
	for _, line := range strings.SplitAfter(d.Text, "\n") {
		if lack := r.read(line); lack != LacksNothing {
			return lack, line
		}
	}

	isBoardCutShort := r.rows%grid.Rows != 0
	isBoardOnlyPromised := r.hasHeading && r.rows == 0
	switch {
	case r.question != "":
		return LacksWords, r.question
	case !r.hasOwnWords || !r.hasAsked:
		return LacksWords, ""
	case isBoardCutShort || isBoardOnlyPromised:
		return LacksBoard, ""
	}
	return LacksNothing, ""
}

// A drawReader goes through a Draw line by line.
type drawReader struct {
	Draw
	turnWords    string
	fullBoard    Cells
	isCalledDraw bool

	rows        int    // of boards, so far
	hasAsked    bool   // for the last disc
	hasOwnWords bool   // which no turn has
	hasHeading  bool   // for a final board
	question    string // a line of a turn that follows the latest board
}

// read takes a line. It returns what is due in its place, if it is wrong whatever follows.
func (r *drawReader) read(line string) Lack {
	if row, isRow := readRow(line); isRow {
		return r.readRow(row)
	}
	words := wordsOf(line)
	switch {
	case r.tellsOfWinner(line):
		return LacksWords
	case !hasLetter(words):
		// A blank line or a border says nothing.
	case strings.Contains(r.turnWords, words):
		return r.readLineOfTurn(line)
	case strings.Contains(strings.ToLower(words), "final board"):
		r.hasHeading = true
		r.hasOwnWords = r.hasOwnWords || soundsDrawn(words)
	default:
		r.hasOwnWords = true
	}
	return LacksNothing
}

func (r *drawReader) readRow(row Row) Lack {
	if row != r.fullBoard[r.rows%grid.Rows] {
		return LacksBoard
	}
	r.rows++
	r.question = "" // It was the board's heading.
	return LacksNothing
}

func (r *drawReader) readLineOfTurn(line string) Lack {
	r.hasAsked = true
	callsOnPlayer := !r.HasLastTurn && r.namesIn(line) > 0
	if callsOnPlayer {
		return LacksWords
	}
	if r.rows > 0 {
		r.question = line
	}
	return LacksNothing
}

// tellsOfWinner also takes a cheer or a single name for that, unless there is a word for a draw.
func (r *drawReader) tellsOfWinner(line string) bool {
	if AnnouncesWin(wordsOf(line)) {
		return true
	}
	if r.isCalledDraw {
		return false
	}
	singlesOutPlayer := !r.HasLastTurn && r.namesIn(line) == 1 // The last turn has a name anyway.
	return singlesOutPlayer || cheers().MatchString(line)
}

// namesIn counts the players that a line names.
func (r *drawReader) namesIn(line string) int {
	count := 0
	for _, name := range r.End.Names {
		if hasWord(wordsOf(line), name) {
			count++
		}
	}
	return count
}
