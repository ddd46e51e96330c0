package notation

import "fmt"

// A Refusal is why a text was not read.
type Refusal struct {
	Line   int // from 1, or 0 if there is no line to name
	Cause  string
	Advice Advice // may be empty

	// HoldsGames is whether the text is one that [Reader.Games] reads. Only [Reader.Read] finds that out.
	HoldsGames bool

	hasTwoReadings bool
}

const noLine = 0

// An Advice is what to do instead. One that changes the text or the flags is given only after the reader has tried it.
type Advice string

// UseZero is for a text whose columns may count from 0. A caller that has no such flag words it anew.
const UseZero Advice = "if the columns count from 0, use -zero"

func (r *Refusal) Error() string {
	text := r.Cause
	if r.Line != noLine {
		text = fmt.Sprintf("line %d: %s", r.Line, text)
	}
	if r.Advice != "" {
		text += "; " + string(r.Advice)
	}
	return text
}

func refuse(line int, format string, args ...any) *Refusal {
	return &Refusal{Line: line, Cause: fmt.Sprintf(format, args...)}
}

// ErrGrid refuses a grid where a game is wanted.
var ErrGrid = &Refusal{
	Cause:  "a grid does not say in which order its discs fell, so there is no game to review",
	Advice: "connect4 analyse takes a grid",
}
