package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"connect4/internal/check/program"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/session"
)

const (
	pageWidth   = 78
	longestLine = 120 // characters that are shown of one line
	stderrLines = 12
	screenLines = 24
)

// A Result is all that is known of a program. Only CheckAll gives what JSON shows.
type Result struct {
	OK      bool      `json:"ok"`
	Started bool      `json:"started"`
	Topics  []Verdict `json:"topics"`

	findings []finding
}

// A finding is a short trial that goes wrong.
type finding struct {
	heading string
	*trial
}

// Report explains each fault to the program's author, with the command that repeats it, and then lists the verdicts.
func (r Result) Report(command func(path string) []string) string {
	var parts []string
	for _, f := range r.findings {
		parts = append(parts, f.heading+"\n", f.details(), f.howToRepeat(command))
	}
	var rows []lines.Row
	for _, v := range r.Topics {
		rows = append(rows, lines.Row{Term: v.Name, Meaning: v.inShort()})
	}
	return paragraphs(append(parts, lines.Table(rows))...)
}

func paragraphs(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(p string) bool { return p == "" }), "\n")
}

func (t *trial) details() string {
	if t.fault.rule == "" {
		return paragraphs(t.answersTyped(), t.gridThen(), t.firstDifference(), t.trouble())
	}
	rule := strings.Join(lines.Wrap(t.fault.rule, pageWidth), "\n") + "\n"
	return paragraphs(rule, t.answersTyped(), t.gridThen(), excerpt("Around that point it prints", t.fault.shown, screenLines), t.trouble())
}

func (t *trial) answersTyped() string {
	before, after := t.answers[:t.fault.answered], t.answers[t.fault.answered:]
	if len(before) == 0 {
		return "It happens before the first answer. The input was, one answer a line:\n" + listAnswers(after)
	}
	text := "It happens after these answers, each typed on its own line"
	if t.shortened {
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

func (t *trial) gridThen() string {
	s := t.dialogue.follow(t.answers[:t.fault.answered])
	if len(s.effects) == 0 || slices.Contains([]effect{namesPlayer, staysAtMenu, endsProgram}, s.lastEffect()) {
		return ""
	}
	style, marking := grid.Standard(false), "lower case"
	if t.dialogue == Named {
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

// firstDifference shows the two lines in quotes, which make their spaces visible.
func (t *trial) firstDifference() string {
	m := t.match
	if m.Whole() {
		return "Everything that it prints is right, but it does not end properly.\n"
	}
	if m.Got() == "\n" && t.loosely.Want == m.Want && t.loosely.Line == m.Line { // the empty line is the least of it
		m = t.loosely
	}
	text := fmt.Sprintf("The first difference is in line %d of the screen:\n", m.Line)
	for _, line := range m.Before {
		text += "            " + quote(line) + "\n"
	}
	want, got := quote(m.Want), quote(m.Got())
	if isAboutDraw(m.Want) {
		if want = m.Want; m.Rest == "" {
			got = "nothing of the kind"
		}
	}
	text += "  expected: " + want + "\n  yours:    " + got + "\n"
	if want != got && strings.HasPrefix(want, `"`) && strings.HasPrefix(got, `"`) {
		text += strings.Repeat(" ", len("  expected: ")+sharedStart(want, got)) + "^\n"
	}
	advice := t.advice(m)
	if t.loosely.Whole() && t.run.Trouble == program.NoTrouble {
		advice = strings.TrimSpace(advice + " (-loose allows it.)")
	}
	if advice != "" {
		text += advice + "\n"
	}
	return text
}

// advice puts in words the differences that are hard to see.
func (t *trial) advice(m session.Match) string {
	want, wantEnds := strings.CutSuffix(m.Want, "\n")
	got, gotEnds := strings.CutSuffix(m.Got(), "\n")
	switch {
	case isAboutDraw(m.Want) || m.Rest == "":
		return ""
	case m.Want == "" && got != "":
		return "Your program must end here, even if more answers follow."
	case strings.Contains(got, "\x1b"):
		return `\x1b starts a colour or another terminal code. The transcript has none.`
	case want == got && wantEnds && !gotEnds:
		return "Your output stops without ending this line."
	case (want == "" || got == "") && !t.loosely.Whole() && t.loosely.Line <= m.Line+1:
		return "" // more than an empty line is wrong
	case want == "" && got != "" && strings.Trim(got, " ") == "":
		return "There is an extra space here, or at the end of the prompt before it."
	case want == "" && got != "":
		return "An empty line is missing before yours."
	case got == "":
		return "Your program prints one empty line too many."
	case strings.TrimRight(want, " ") == strings.TrimRight(got, " ") && len(want) > len(got):
		return "A space is missing at the end of your line."
	case strings.TrimRight(want, " ") == strings.TrimRight(got, " "):
		return "Your line has an extra space at its end."
	case strings.ReplaceAll(want, " ", "") == strings.ReplaceAll(got, " ", ""):
		return "Only the spaces differ."
	case m.Line > 1 || sharedStart(want, got) > 0:
		return ""
	case t.dialogue == Menu:
		return "If yours is the game that asks for two names, add -named after check."
	}
	return "If yours is the game with a menu, leave out -named."
}

func (t *trial) trouble() (text string) {
	if t.fault.wentOn { // in another game than ours, so how that ends tells nothing
		return ""
	}
	opening := "Your program"
	wentOn := t.match.Rest != "" && t.match.Want != "" && t.fault.rule == ""
	if wentOn {
		opening = "Mend that first: what follows may only be its result.\nLater your program"
	}
	switch t.run.Trouble {
	case program.NoTrouble:
		if t.match.Rest == "" && !isAboutDraw(t.match.Want) {
			return "Your program ended too early.\n" + t.endOfStderr()
		}
		return ""
	case program.TimedOut:
		text = fmt.Sprintf("%s was still running after %s, and was stopped.\n", opening, t.run.Detail) +
			"Look for a loop that never ends, or a wait for input that never comes.\nIf it is only slow, allow more time with -timeout.\n"
	case program.Flooded:
		text = fmt.Sprintf("%s printed %s too much, and was stopped.\nLook for a loop that never ends.\n", opening, t.run.Detail)
	case program.Crashed:
		text = fmt.Sprintf("%s crashed (%s).\n", opening, t.run.Detail)
	}
	text += t.endOfStderr()
	if strings.Contains(t.run.Stderr, "NoSuchElementException") || strings.Contains(t.run.Stderr, "EOFError") {
		text += "That error means that it asked for an answer and none was left to read.\n"
		if t.match.Rest == "" && t.match.Want != "" {
			text += "The answers arrive all at once, so read them all in one way (in Java, make\nonly one Scanner).\n"
		}
	}
	return text
}

func (t *trial) endOfStderr() string {
	return excerpt("Its error output ends with", t.run.Stderr, stderrLines)
}

// excerpt shows the end of what a program has printed, if anything.
func excerpt(title, printed string, most int) string {
	if printed = strings.Trim(strings.ReplaceAll(printed, "\r\n", "\n"), "\n"); printed == "" {
		return ""
	}
	text := title + ":\n"
	all := strings.Split(printed, "\n")
	for _, line := range all[max(0, len(all)-most):] {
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
