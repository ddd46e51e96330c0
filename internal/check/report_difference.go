package check

import (
	"fmt"
	"strconv"
	"strings"

	"connect4/internal/check/screen"
	"connect4/internal/check/script"
)

// firstDifference shows the line that is due and the program's, after a few that agree.
func (t *trial) firstDifference() string {
	if t.Match.Whole() {
		return "Everything that it prints is right, but it does not end properly.\n"
	}
	match := t.matchToShow()
	text := fmt.Sprintf("The first difference is in line %d of the screen:\n", match.Line)
	for _, line := range match.Before {
		text += margin + quote(line) + "\n"
	}
	text += bothLines(match)

	advice := t.advice(match)
	if t.loosely.Whole() && t.Run.EndedWell() {
		advice = strings.TrimSpace(advice + " (-loose allows it.)")
	}
	if advice != "" {
		text += advice + "\n"
	}
	return text
}

// matchToShow passes over an extra empty line if the line after it is wrong too.
func (t *trial) matchToShow() screen.Match {
	looselyEndsThereToo := t.loosely.Want == t.Match.Want && t.loosely.Line == t.Match.Line
	if t.Match.Got() == "\n" && looselyEndsThereToo {
		return t.loosely
	}
	return t.Match
}

// These have one width, so that the lines after them stand under each other.
const (
	expected = "  expected: "
	yours    = "  yours:    "
	margin   = "            "
)

// bothLines shows what is due and what stands in its place. If both are text, it points to where they part.
func bothLines(match screen.Match) string {
	want := quote(match.Want)
	got := quote(match.Got())
	if match.IsAtDraw() {
		want = match.Want // which is a description
		if match.Rest == "" {
			got = "nothing of the kind"
		}
	}
	text := expected + want + "\n" + yours + got + "\n"

	areBothQuoted := strings.HasPrefix(want, `"`) && strings.HasPrefix(got, `"`)
	if areBothQuoted && want != got {
		text += margin + strings.Repeat(" ", sharedStart(want, got)) + "^\n"
	}
	return text
}

// quote makes a line's spaces visible.
func quote(line string) string {
	switch line {
	case "":
		return "nothing more"
	case "\n":
		return "(an empty line)"
	}
	return strconv.Quote(screen.Clip(strings.TrimSuffix(line, "\n")))
}

// sharedStart returns how many characters two texts have in common at their start.
func sharedStart(a, b string) int {
	first, second := []rune(a), []rune(b)
	count := 0
	for count < min(len(first), len(second)) && first[count] == second[count] {
		count++
	}
	return count
}

// advice puts in words the differences that are hard to see.
func (t *trial) advice(match screen.Match) string {
	if match.IsAtDraw() || match.Rest == "" {
		return ""
	}
	want, wantEnds := strings.CutSuffix(match.Want, "\n")
	got, gotEnds := strings.CutSuffix(match.Got(), "\n")
	switch {
	case match.Want == "" && got != "":
		return "Your program must end here, even if more answers follow."
	case strings.Contains(got, "\x1b"):
		return `\x1b starts a colour or another terminal code. The transcript has none.`
	case want == got && wantEnds && !gotEnds:
		return "Your output stops without ending this line."
	case want == "" || got == "":
		return t.adviceOnEmptyLine(match.Line, got)
	case withoutSpaces(want) == withoutSpaces(got):
		return adviceOnSpaces(want, got)
	case match.Line == 1 && sharedStart(want, got) == 0:
		return t.adviceOnDialogue()
	}
	return ""
}

// adviceOnEmptyLine is for a place where either the line that is due or the program's is empty.
func (t *trial) adviceOnEmptyLine(line int, got string) string {
	wordsDifferToo := !t.loosely.Whole() && t.loosely.Line <= line+1
	switch {
	case wordsDifferToo:
		return ""
	case got == "":
		return "Your program prints one empty line too many."
	case withoutSpaces(got) == "":
		return "There is an extra space here, or at the end of the prompt before it."
	}
	return "An empty line is missing before yours."
}

func adviceOnSpaces(want, got string) string {
	switch {
	case strings.TrimRight(want, " ") != strings.TrimRight(got, " "):
		return "Only the spaces differ."
	case len(want) > len(got):
		return "A space is missing at the end of your line."
	}
	return "Your line has an extra space at its end."
}

// adviceOnDialogue is for an output that is wrong from its first character.
func (t *trial) adviceOnDialogue() string {
	if t.Dialogue == script.Menu {
		return "If yours is the game that asks for two names, add -named after check."
	}
	return "If yours is the game with a menu, leave out -named."
}

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }
