package check

import (
	"io"
	"strings"

	"connect4/internal/session"
)

// A Reference runs our own dialogue without echo or colour. It must have
// written each prompt by the time that it reads.
type Reference func(in io.Reader, out io.Writer) error

// transcript returns what the reference prints around each answer.
func (r Reference) transcript(answers []string) (session.Transcript, error) {
	t := &typist{waiting: answers}
	err := r(t, &t.screen)
	t.endScreen()
	return session.Transcript{Answers: answers, Screens: t.screens}, err
}

// A typist gives one answer at a time, and keeps the screen that asked for it.
type typist struct {
	waiting []string       // the answers that are not yet begun
	typing  strings.Reader // the rest of the one that is

	screen  strings.Builder // what has been printed since the last answer
	screens []string
}

func (t *typist) Read(p []byte) (int, error) {
	if t.typing.Len() == 0 && len(t.waiting) > 0 {
		t.endScreen()
		t.typing.Reset(t.waiting[0] + "\n")
		t.waiting = t.waiting[1:]
	}
	return t.typing.Read(p)
}

func (t *typist) endScreen() {
	t.screens = append(t.screens, t.screen.String())
	t.screen.Reset()
}
