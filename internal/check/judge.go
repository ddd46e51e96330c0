package check

import (
	"io"
	"strings"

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

// anyDraw stands for the line that is due when the named game is drawn.
const anyDraw = "(a draw)"

// judge matches an output with our transcript, as far as the specification settles that.
func (d Dialogue) judge(ours session.Transcript, output string, loose bool) session.Match {
	if d == Menu {
		return ours.Match(output, session.Leeway{Spacing: loose, Other: publishedHeader})
	}
	end, _ := d.follow(ours.Answers)
	isDraw, last := end.game.Winner() == grid.Nobody, len(ours.Screens)-1
	ending := ours.Screens[last]
	settledEnding := strings.TrimRight(ending, " \n") // the transcript stops at the board's last cell
	if isDraw {
		settledEnding = ""
	}
	ours.Screens = append(ours.Screens[:last:last], settledEnding)
	m := ours.Match(output, session.Leeway{Spacing: loose})
	switch {
	case m.Want != "":
	case isDraw:
		m.Want, m.Rest = judgeDraw(m.Rest, ending, ours.Answers[:len(playerNames)])
	default:
		m.Rest = strings.TrimLeft(m.Rest, " \n")
	}
	return m
}

// judgeDraw accepts an ending that has words of its own besides the board, and
// neither names a winner nor plays on. Otherwise it returns what is due, and the wrong line.
func judgeDraw(ending, ours string, names []string) (want, got string) {
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	_, board, _ := strings.Cut(strings.TrimSpace(ours), "\n")
	board, want = squeeze("Current Board"+board), anyDraw
	for _, line := range strings.SplitAfter(ending, "\n") {
		for _, name := range names {
			for _, wrong := range []string{" wins!!", " it is your turn", ", enter the column"} {
				if strings.HasPrefix(squeeze(line), squeeze(name+wrong)) {
					return anyDraw, line
				}
			}
		}
		if !strings.Contains(board, squeeze(line)) {
			want = ""
		}
	}
	return want, ""
}
