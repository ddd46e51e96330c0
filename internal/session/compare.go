package session

import (
	"fmt"
	"strings"
)

// contextLines is how many lines are kept around a difference.
const contextLines = 3

// A Transcript is a dialogue's output, cut where it waits for an answer. Unlike
// plain text, it can be matched with the output of a program that does not echo.
type Transcript struct {
	Answers []string
	Screens []string // before the first answer, and after each; all but the last end in a prompt
}

// A Leeway is what a comparison overlooks.
type Leeway struct {
	Spacing bool              // the length of a run of spaces, those at a line's ends, and blank lines
	Other   map[string]string // for a line of the transcript, another that will do
}

// A Match is how far an output follows a transcript. Its lines are those of a
// terminal, which shows each answer and starts a new line after it.
type Match struct {
	Answered int      // the answers given by then
	Line     int      // the number of the line, from 1
	Before   []string // the last few lines that agree
	Want     string   // the line or prompt that is due, or "" at the transcript's end
	Rest     string   // the output from there on
}

// Whole reports whether the output is the transcript and no more.
func (m Match) Whole() bool { return m.Want == "" && m.Rest == "" }

// Got returns the line that stands in place of Want, or "" if the output has ended.
func (m Match) Got() string { return firstLine(m.Rest) }

// Match follows an output that either echoes every answer or echoes none, and
// whose lines end in LF or CRLF.
func (t Transcript) Match(output string, leeway Leeway) Match {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	silent, echoing := t.follow(output, leeway, false), t.follow(output, leeway, true)
	if len(echoing.Rest) < len(silent.Rest) {
		return echoing
	}
	return silent
}

func (t Transcript) follow(output string, leeway Leeway, echo bool) Match {
	m := Match{Line: 1, Rest: output}
	for _, screen := range t.Screens {
		var prompt string
		for screen != "" {
			line := firstLine(screen)
			if screen = screen[len(line):]; !m.take(line, leeway) {
				return m
			}
			if strings.HasSuffix(line, "\n") {
				m.pass(line)
			} else {
				prompt = line
			}
		}
		if m.Answered < len(t.Answers) {
			typed := t.Answers[m.Answered] + "\n"
			if m.Answered++; echo && !m.take(typed, leeway) {
				return m
			}
			m.pass(prompt + typed)
		}
	}
	if leeway.Spacing {
		m.Rest = skipBlankLines(m.Rest)
	}
	return m
}

// take moves past a line or a prompt, or notes that it is missing.
func (m *Match) take(want string, leeway Leeway) bool {
	cut := strings.CutPrefix
	if leeway.Spacing {
		cut, m.Rest = cutWords, skipBlankLines(m.Rest)
	}
	rest, found := cut(m.Rest, want)
	if other, exists := leeway.Other[want]; exists && !found {
		rest, found = cut(m.Rest, other)
	}
	if found {
		m.Rest = rest
	} else {
		m.Want = want
	}
	return found
}

func (m *Match) pass(line string) {
	m.Line++
	m.Before = append(m.Before[max(0, len(m.Before)-contextLines+1):], line)
}

// cutWords is strings.CutPrefix for a line or a prompt whose spacing does not matter.
func cutWords(text, want string) (rest string, found bool) {
	want, isLine := strings.CutSuffix(want, "\n")
	words := strings.FieldsFunc(want, func(c rune) bool { return c == ' ' })
	for i, word := range words {
		trimmed := strings.TrimLeft(text, " ")
		if i > 0 && trimmed == text {
			return "", false
		}
		if text, found = strings.CutPrefix(trimmed, word); !found {
			return "", false
		}
	}
	if !isLine || len(words) == 0 {
		return text, true
	}
	if text = strings.TrimLeft(text, " "); text == "" {
		return "", true
	}
	return strings.CutPrefix(text, "\n")
}

func skipBlankLines(text string) string {
	blank := len(text) - len(strings.TrimLeft(text, " \n"))
	if blank == len(text) {
		return ""
	}
	return text[strings.LastIndexByte(text[:blank], '\n')+1:]
}

// firstLine returns the first line of text, with its end if it has one.
func firstLine(text string) string {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return text[:end+1]
	}
	return text
}

// Diff shows where two texts first differ in any byte, or returns "". Lines are
// quoted, so that trailing spaces and line ends can be seen.
func Diff(want, got string) string {
	m := Transcript{Screens: []string{want}}.follow(got, Leeway{}, false)
	if m.Whole() {
		return ""
	}
	text := fmt.Sprintf("at line %d (- want, + got):\n", m.Line)
	show := func(sign, lines string) {
		for shown := 0; shown < contextLines && lines != ""; shown++ {
			line := firstLine(lines)
			text, lines = text+fmt.Sprintf("%s %q\n", sign, line), lines[len(line):]
		}
	}
	lineStart := strings.LastIndexByte(got[:len(got)-len(m.Rest)], '\n') + 1
	show(" ", strings.Join(m.Before, ""))
	show("-", want[lineStart:])
	show("+", got[lineStart:])
	return text
}
