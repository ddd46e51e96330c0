package screen

import (
	"slices"
	"strings"

	"connect4/internal/lines"
	"connect4/internal/session"
)

// Ours is our own side of a session, to hold a part of another program's output against.
type Ours struct {
	Questions []string // the prompt for each answer, less the space at its end
	distinct  []string // each of those once
	screens   []string
}

// NewOurs finds the questions in a transcript.
func NewOurs(t session.Transcript) *Ours {
	ours := &Ours{screens: t.Screens}
	for _, text := range t.Screens[:len(t.Answers)] {
		lastLine := text[strings.LastIndexByte(text, '\n')+1:]
		question := strings.TrimSpace(lastLine)
		ours.Questions = append(ours.Questions, question)
		if !slices.Contains(ours.distinct, question) {
			ours.distinct = append(ours.distinct, question)
		}
	}
	return ours
}

// CutAtQuestion cuts a text around the first of our questions in it. If there is none, all is before it.
func (o *Ours) CutAtQuestion(text string) (before, question, after string) {
	before = text
	for _, candidate := range o.distinct {
		start := strings.Index(text, candidate)
		if 0 <= start && start < len(before) {
			before = text[:start]
			question = candidate
			after = text[start+len(candidate):]
		}
	}
	return before, question, after
}

// MayRefuse reports whether a reply to an answer, counted from 1, may be a refusal:
// it has our own words for that, or words that we never print.
func (o *Ours) MayRefuse(number int, reply string) bool {
	message, _, _ := o.CutAtQuestion(o.screens[number])
	if strings.Contains(lines.SingleSpaced(reply), lines.SingleSpaced(message)) {
		return true
	}
	allOurWords := lines.SingleSpaced(strings.Join(o.screens, "\n"))
	isForeign := func(line string) bool {
		_, isRow := readRow(line)
		isResult := AnnouncesWin(line) || AnnouncesDraw(line)
		return !isRow && !isResult && !strings.Contains(allOurWords, wordsOf(line))
	}
	return slices.ContainsFunc(strings.Split(reply, "\n"), isForeign)
}
