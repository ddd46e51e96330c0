package session

import "strings"

// contextLines is how many lines are kept on each side of a difference.
const contextLines = 3

// A Transcript is a dialogue's output, cut where it waits for an answer. Unlike
// plain text, it can be matched with the output of a program that does not echo.
type Transcript struct {
	Answers []string
	Screens []string // before the first answer, and after each; all but the last end in a prompt
}

// A Leeway is what a comparison overlooks.
type Leeway struct {
	// Spacing overlooks blank lines, spaces at either end of a line, and the
	// length of a run of spaces.
	Spacing bool
	// Other holds, for a line of the transcript, another line that will do.
	Other map[string]string
}

// A Match is how far an output follows a transcript. Its lines are those of a
// terminal, which shows each answer and starts a new line after it.
type Match struct {
	Answered int      // how many answers were given before the match ended
	Line     int      // the number of the line in which it ended, from 1
	Before   []string // the last few lines that agree
	Want     string   // the line or prompt that is due, or "" at the transcript's end
	Rest     string   // the output from there on
}

// Whole reports whether the output is the transcript and no more.
func (m Match) Whole() bool { return m.Want == "" && m.Rest == "" }

// Got returns the line that stands in place of Want, or "" if the output has ended.
func (m Match) Got() string {
	line, _ := cutLine(m.Rest)
	return line
}

// Match follows an output that either echoes every answer or echoes none, and
// whose lines end in LF or CRLF. It tries both ways, and returns the match that gets further.
func (t Transcript) Match(output string, leeway Leeway) Match {
	output = strings.ReplaceAll(output, "\r\n", "\n")
	silent := t.follow(output, leeway, withoutEcho)
	echoing := t.follow(output, leeway, withEcho)
	if len(echoing.Rest) < len(silent.Rest) {
		return echoing
	}
	return silent
}

// An echo is whether an output repeats each answer after its prompt.
type echo bool

const (
	withEcho    echo = true
	withoutEcho echo = false
)

// follow moves through an output for as long as it agrees with the transcript.
func (t Transcript) follow(output string, leeway Leeway, echoes echo) Match {
	m := Match{Line: 1, Rest: output}
	for _, screen := range t.Screens {
		prompt, ok := m.takeScreen(screen, leeway)
		if !ok {
			return m
		}
		if m.Answered == len(t.Answers) {
			continue // No answer follows the last screen.
		}
		typed := t.Answers[m.Answered] + "\n"
		m.Answered++
		if echoes == withEcho && !m.take(typed, leeway) {
			return m
		}
		m.countLine(prompt + typed)
	}
	if leeway.Spacing {
		m.Rest = skipBlankLines(m.Rest)
	}
	return m
}

// takeScreen moves past a screen, and returns the prompt that ends it, if any.
// If a part of the screen is missing, it stops there and returns false.
func (m *Match) takeScreen(screen string, leeway Leeway) (prompt string, ok bool) {
	for screen != "" {
		line, rest := cutLine(screen)
		if !m.take(line, leeway) {
			return "", false
		}
		if !strings.HasSuffix(line, "\n") {
			return line, true
		}
		m.countLine(line)
		screen = rest
	}
	return "", true
}

// take moves past a line or a prompt. If the output has something else there, it
// notes what was wanted and returns false.
func (m *Match) take(want string, leeway Leeway) bool {
	cut := strings.CutPrefix
	if leeway.Spacing {
		cut = cutLoosely
		m.Rest = skipBlankLines(m.Rest)
	}
	rest, found := cut(m.Rest, want)
	if other, exists := leeway.Other[want]; exists && !found {
		rest, found = cut(m.Rest, other)
	}
	if !found {
		m.Want = want
		return false
	}
	m.Rest = rest
	return true
}

// countLine notes that a whole line has agreed.
func (m *Match) countLine(line string) {
	m.Line++
	if len(m.Before) == contextLines {
		m.Before = m.Before[1:]
	}
	m.Before = append(m.Before, line)
}

// cutLoosely is strings.CutPrefix for a line or a prompt whose spacing does not matter.
func cutLoosely(text, want string) (rest string, found bool) {
	want, isLine := strings.CutSuffix(want, "\n")
	words := strings.FieldsFunc(want, func(char rune) bool { return char == ' ' })
	if len(words) == 0 {
		return text, true // A blank line need not be there.
	}
	rest = text
	for i, word := range words {
		if i > 0 && !strings.HasPrefix(rest, " ") {
			return "", false // Words must still be apart.
		}
		rest, found = strings.CutPrefix(strings.TrimLeft(rest, " "), word)
		if !found {
			return "", false
		}
	}
	if !isLine {
		return rest, true
	}
	rest = strings.TrimLeft(rest, " ")
	if rest == "" {
		return "", true // The output's last line may lack its end.
	}
	return strings.CutPrefix(rest, "\n")
}

// skipBlankLines returns text from the start of its first line that holds more than spaces.
func skipBlankLines(text string) string {
	visible := strings.TrimLeft(text, " \n")
	if visible == "" {
		return ""
	}
	return text[startOfLine(text, len(text)-len(visible)):]
}

// startOfLine returns where the line starts that holds an offset into text.
func startOfLine(text string, offset int) int {
	return strings.LastIndexByte(text[:offset], '\n') + 1
}

// cutLine returns the first line of text, with its end if it has one, and what follows.
func cutLine(text string) (line, rest string) {
	end := strings.IndexByte(text, '\n')
	if end < 0 {
		return text, ""
	}
	return text[:end+1], text[end+1:]
}
