package check

import (
	"io"
	"slices"
	"strings"
	"unicode"

	"connect4/internal/grid"
	"connect4/internal/session"
)

// A Reference runs our own dialogue without echo or colour. It must have
// written each prompt by the time that it reads.
type Reference func(in io.Reader, out io.Writer) error

// transcript returns what the reference prints around each answer.
func (r Reference) transcript(answers []string) (session.Transcript, error) {
	t := &typist{Transcript: session.Transcript{Answers: answers}}
	err := r(t, &t.screen)
	t.Screens = append(t.Screens, t.screen.String())
	return t.Transcript, err
}

// A typist gives one answer at a time, and keeps the screen that asked for it.
type typist struct {
	session.Transcript
	screen strings.Builder
	typing strings.Reader
}

func (t *typist) Read(p []byte) (int, error) {
	if next := len(t.Screens); t.typing.Len() == 0 && next < len(t.Answers) {
		t.Screens = append(t.Screens, t.screen.String())
		t.screen.Reset()
		t.typing.Reset(t.Answers[next] + "\n")
	}
	return t.typing.Read(p)
}

// publishedHeader is the menu game's header as its listing has it, on a page that has lost spaces.
var publishedHeader = map[string]string{grid.Standard(false).Header + "\n": " 1 2 3 4 5 6 7\n"}

// These stand for the lines that are due when the named game is drawn.
const (
	anyDraw   = "any words that announce a draw"
	fullBoard = "the full board, or no board at all"
)

func isAboutDraw(due string) bool { return due == anyDraw || due == fullBoard }

// judge matches an output with our transcript up to this end, as far as the specification settles that.
func (end *state) judge(ours session.Transcript, output string, loose bool) session.Match {
	if end.dialogue == Menu {
		return ours.Match(output, session.Leeway{Spacing: loose, Other: publishedHeader})
	}
	isDraw, last := end.isDrawn(), len(ours.Screens)-1
	settledEnding := strings.TrimRight(ours.Screens[last], " \n") // the transcript stops at the board's last cell
	if isDraw {
		settledEnding = ""
	}
	ours.Screens = append(ours.Screens[:last:last], settledEnding)
	m := ours.Match(output, session.Leeway{Spacing: loose})
	switch {
	case m.Want != "":
	case isDraw:
		m.Want, m.Rest = faultInDraw(strings.Join(ours.Screens[len(playerNames):], "\n"), m.Rest, end, false)
	default:
		m.Rest = strings.TrimLeft(m.Rest, " \n")
	}
	return m
}

// faultInDraw judges the end of a drawn named game, of which the transcript
// shows nothing. It needs words of its own that name no winner, must not ask
// again as in the turns before, and if it has a board, that is the full one.
// hasTurn says that it begins with the last turn, whose words are not known.
// The result is what was due, and the line that stands in its place, if any.
func faultInDraw(turns, ending string, end *state, hasTurn bool) (due, line string) {
	turns, isCalledDraw := squeeze(turns), soundsDrawn(ending)
	var question string
	var hasWords, hasHeading bool
	full, rows, hasAsked := cellsOf(&end.game), 0, !hasTurn
	for _, line := range strings.SplitAfter(ending, "\n") {
		text := squeeze(strings.TrimRight(line, "0123456789 \n")) // less an echo
		row, isRow := readRow(line)
		named := slices.DeleteFunc(slices.Clone(end.names), func(name string) bool { return !hasWord(text, name) })
		switch {
		case isRow && row != full[rows%grid.Rows]:
			return fullBoard, line
		case isRow:
			rows, question = rows+1, ""
		case namesWinner(text) || !isCalledDraw && (cheers().MatchString(line) || !hasTurn && len(named) == 1):
			return anyDraw, line
		case !strings.ContainsFunc(text, unicode.IsLetter):
		case strings.Contains(turns, text):
			if hasAsked = true; !hasTurn && len(named) > 0 {
				return anyDraw, line
			} else if rows > 0 {
				question = line
			}
		case strings.Contains(strings.ToLower(text), "final board"):
			hasHeading, hasWords = true, hasWords || soundsDrawn(text)
		default:
			hasWords = true
		}
	}
	switch {
	case question != "" || !hasWords || !hasAsked:
		return anyDraw, question
	case rows%grid.Rows != 0 || rows == 0 && hasHeading:
		return fullBoard, ""
	}
	return "", ""
}

func soundsDrawn(text string) bool {
	return drawWords().MatchString(text) || denials().MatchString(text) || hasWord(strings.ToLower(text), "no")
}

func hasWord(text, word string) bool {
	return slices.Contains(strings.FieldsFunc(text, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), word)
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
