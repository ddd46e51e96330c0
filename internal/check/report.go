package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"connect4/internal/console"
	"connect4/internal/grid"
)

const (
	pageWidth   = 78
	longestLine = 120 // characters that are shown of one line
	stderrLines = 12
)

// Report explains the finding to the program's author, in paragraphs.
func (f *Finding) Report() string {
	paragraphs := []string{
		fmt.Sprintf("Your program goes wrong in session %d of %d (%s).\n", f.number, f.total, f.title),
		f.answersTyped(), f.gridThen(), f.difference(), f.trouble(),
	}
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n")
}

func (f *Finding) answersTyped() string {
	before, after := f.answers[:f.match.Answered], f.answers[f.match.Answered:]
	if len(before) == 0 {
		return "It happens before the first answer. The input was, one answer a line:\n" + listAnswers(after)
	}
	text := "It happens after these answers, each typed on its own line"
	if f.shortened {
		text += " (cut down from\nthat session)"
	}
	text += ":\n" + listAnswers(before)
	if len(after) > 0 {
		text += "The input then ends with:\n" + listAnswers(after)
	}
	return text
}

func listAnswers(answers []string) (text string) {
	row := " "
	for _, answer := range answers {
		switch answer = clip(answer); {
		case answer == "":
			answer = "(just Enter)"
		case strings.Contains(answer, " "):
			answer = strconv.Quote(answer)
		}
		if len(row) > 1 && len(row)+2+len(answer) > pageWidth {
			text, row = text+row+"\n", " "
		}
		row += " " + answer
	}
	return text + row + "\n"
}

func (f *Finding) gridThen() string {
	s, effects := f.dialogue.follow(f.answers[:f.match.Answered])
	if len(effects) == 0 || slices.Contains([]effect{namesPlayer, staysAtMenu, endsProgram}, effects[len(effects)-1]) {
		return ""
	}
	style, marking := grid.Standard(false), "lower case"
	if f.dialogue == Named {
		style.Letters, style.Winning, marking = ".rb", ".RB", "capitals here"
	}
	caption := "The correct grid at that point"
	if winner := s.game.Winner(); winner != grid.Nobody {
		caption += fmt.Sprintf(", where %c has won (the line is in %s)", style.Letters[winner], marking)
	} else if s.game.Over() {
		caption += ", which is full with no four in a row"
	}
	return string(style.Draw([]byte(caption+":\n"), &s.game))
}

// difference shows the two lines in quotes, which make their spaces visible.
func (f *Finding) difference() string {
	m := f.match
	if m.Whole() {
		return "Everything that it prints is right, but it does not end properly.\n"
	}
	text := fmt.Sprintf("The first difference is in line %d of the screen:\n", m.Line)
	for _, line := range m.Before {
		text += "            " + quote(line) + "\n"
	}
	want, got := quote(m.Want), quote(m.Got())
	if m.Want == anyDraw {
		if want = "any words that announce a draw"; m.Rest == "" {
			got = "no such words"
		}
	}
	text += "  expected: " + want + "\n  yours:    " + got + "\n"
	if want != got && strings.HasPrefix(want, `"`) && strings.HasPrefix(got, `"`) {
		text += strings.Repeat(" ", len("  expected: ")+sharedStart(want, got)) + "^\n"
	}
	if advice := f.advice(); advice != "" {
		text += advice + "\n"
	}
	return text
}

// advice puts in words the differences that are hard to see.
func (f *Finding) advice() string {
	want, wantEnds := strings.CutSuffix(f.match.Want, "\n")
	got, gotEnds := strings.CutSuffix(f.match.Got(), "\n")
	const loose = " (-loose allows it.)"
	switch {
	case f.match.Want == "" || f.match.Want == anyDraw || f.match.Rest == "":
		return ""
	case strings.Contains(got, "\x1b"):
		return `\x1b starts a colour or another terminal code. The transcript has none.`
	case want == got && wantEnds && !gotEnds:
		return "Your output stops without ending this line."
	case want == "" && strings.Trim(got, " ") == "":
		return "There is an extra space here, or at the end of the prompt before it."
	case want == "":
		return "An empty line is missing before yours." + loose
	case got == "":
		return "Your program prints one empty line too many." + loose
	case strings.TrimRight(want, " ") == strings.TrimRight(got, " ") && len(want) > len(got):
		return "A space is missing at the end of your line." + loose
	case strings.TrimRight(want, " ") == strings.TrimRight(got, " "):
		return "Your line has an extra space at its end." + loose
	case strings.ReplaceAll(want, " ", "") == strings.ReplaceAll(got, " ", ""):
		return "Only the spaces differ."
	case f.match.Line > 1 || sharedStart(want, got) > 0:
		return ""
	case f.dialogue == Menu:
		return "If yours is the game that asks for two names, add -named after check."
	}
	return "If yours is the game with a menu, leave out -named."
}

func (f *Finding) trouble() (text string) {
	opening := "Your program"
	wentOn := f.match.Rest != "" && f.match.Want != ""
	if wentOn {
		opening = "Mend that first: what follows may only be its result.\nLater your program"
	}
	switch f.run.Trouble {
	case NoTrouble:
		if f.match.Rest == "" && f.match.Want != anyDraw {
			return "Your program ended too early.\n" + f.endOfStderr()
		}
		return ""
	case TimedOut:
		text = fmt.Sprintf("%s was still running after %s, and was stopped.\n", opening, f.run.Detail) +
			"Look for a loop that never ends, or a wait for input that never comes.\nIf it is only slow, allow more time with -timeout.\n"
	case Flooded:
		text = fmt.Sprintf("%s printed %s too much, and was stopped.\nLook for a loop that never ends.\n", opening, f.run.Detail)
	case Crashed:
		text = fmt.Sprintf("%s crashed (%s).\n", opening, f.run.Detail)
	}
	text += f.endOfStderr()
	if strings.Contains(f.run.Stderr, "NoSuchElementException") || strings.Contains(f.run.Stderr, "EOFError") {
		text += "That error means that it asked for an answer and none was left to read.\n"
		if !wentOn && f.match.Want != "" {
			text += "The answers arrive all at once, so read them all in one way (in Java, make\nonly one Scanner).\n"
		}
	}
	return text
}

func (f *Finding) endOfStderr() string {
	stderr := strings.TrimRight(strings.ReplaceAll(f.run.Stderr, "\r\n", "\n"), "\n")
	if stderr == "" {
		return ""
	}
	text := "Its error output ends with:\n"
	lines := strings.Split(stderr, "\n")
	for _, line := range lines[max(0, len(lines)-stderrLines):] {
		text += "  " + console.Visible(clip(line)) + "\n"
	}
	return text
}

func quote(line string) string {
	switch line {
	case "":
		return "nothing more"
	case "\n":
		return "(an empty line)"
	}
	return strconv.Quote(clip(strings.TrimSuffix(line, "\n")))
}

func clip(line string) string {
	if utf8.RuneCountInString(line) > longestLine {
		return fmt.Sprintf("%.*s...", longestLine, line)
	}
	return line
}

// sharedStart returns how many characters two texts have in common at their start.
func sharedStart(a, b string) (count int) {
	for x, y := []rune(a), []rune(b); count < min(len(x), len(y)) && x[count] == y[count]; {
		count++
	}
	return count
}
