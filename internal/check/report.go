package check

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
)

const (
	pageWidth   = 78
	screenLines = 24 // the most that are shown around a broken rule
)

// Report explains each fault to the program's author, and then lists the verdicts.
// The command is the one that checks a file in the same way.
func (r Result) Report(command func(path string) []string) string {
	var parts []string
	for _, f := range r.findings {
		parts = append(parts, f.heading+"\n", f.details(), f.howToRepeat(command))
	}
	parts = append(parts, r.table())
	return paragraphs(parts...)
}

func (r Result) table() string {
	var rows []lines.Row
	for _, v := range r.Topics {
		rows = append(rows, lines.Row{Term: v.Name, Meaning: v.inShort()})
	}
	return lines.Table(rows)
}

// paragraphs puts an empty line between those that have any text.
func paragraphs(all ...string) string {
	all = slices.DeleteFunc(all, func(text string) bool { return text == "" })
	return strings.Join(all, "\n")
}

// details explains a trial's fault.
func (t *trial) details() string {
	if t.fault.IsDifference() {
		return paragraphs(t.answersTyped(), t.correctGrid(), t.firstDifference(), t.trouble())
	}
	rule := strings.Join(lines.Wrap(t.fault.Sentence, pageWidth), "\n") + "\n"
	printed := excerpt("Around that point it prints", t.fault.Excerpt, screenLines)
	return paragraphs(rule, t.answersTyped(), t.correctGrid(), printed, t.trouble())
}

func (t *trial) answersTyped() string {
	before := t.answersToFault()
	after := t.Answers[len(before):]
	if len(before) == 0 {
		return "It happens before the first answer. The input was, one answer a line:\n" + listAnswers(after)
	}

	text := "It happens after these answers, each typed on its own line"
	if t.isShortened {
		text += " (cut down from\nthat session)"
	}
	text += ":\n" + listAnswers(before)
	if len(after) > 0 {
		text += "The input then ends with:\n" + listAnswers(after)
	}
	return text
}

// listAnswers fills indented lines. It never breaks one within an answer.
func listAnswers(answers []string) string {
	const indent = " " // and the space before each answer
	var text string
	line := indent
	for _, answer := range answers {
		word := " " + spell(answer)
		if line != indent && len(line+word) >= pageWidth {
			text += line + "\n"
			line = indent
		}
		line += word
	}
	return text + line + "\n"
}

// spell returns an answer in a form that shows where it starts and ends.
func spell(answer string) string {
	answer = screen.Clip(answer)
	switch {
	case answer == "":
		return "(just Enter)"
	case strings.Contains(answer, " "):
		return strconv.Quote(answer)
	}
	return answer
}

// correctGrid draws the game in which the fault shows, if it is in one.
func (t *trial) correctGrid() string {
	then := t.Dialogue.Follow(t.answersToFault()...)
	if len(then.Answers) == 0 {
		return ""
	}
	isInGame := then.LastEffect().IsInGame() || then.LastEffect() == script.StartsGame
	if !isInGame {
		return ""
	}

	style, marking := styleOf(t.Dialogue)
	caption := "The correct grid at that point"
	switch winner := then.Game.Winner(); {
	case winner != grid.Nobody:
		caption += fmt.Sprintf(", where %c has won (the line is in %s)", style.Letters[winner], marking)
	case then.IsDrawn():
		caption += ", which is full with no four in a row"
	}
	return caption + ":\n" + string(style.Draw(nil, &then.Game))
}

// styleOf returns a style with a dialogue's letters, and how it marks a winning line.
func styleOf(dialogue script.Dialogue) (style grid.Style, marking string) {
	style = grid.Standard(false)
	if dialogue == script.Menu {
		return style, "lower case"
	}
	style.Letters = ".rb"
	style.Winning = ".RB"
	return style, "capitals here"
}

// excerpt shows the last lines of what a program has printed, if anything.
func excerpt(title, printed string, mostLines int) string {
	printed = strings.ReplaceAll(printed, "\r\n", "\n")
	printed = strings.Trim(printed, "\n")
	if printed == "" {
		return ""
	}
	all := strings.Split(printed, "\n")
	excess := max(0, len(all)-mostLines)
	text := title + ":\n"
	for _, line := range all[excess:] {
		text += "  " + console.Visible(screen.Clip(line)) + "\n"
	}
	return text
}
