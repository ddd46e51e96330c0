package tutor

import (
	"io"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/notation"
)

// paste returns a text of any number of lines, of which the first may have come.
// A command or a line of columns that ends it is left for the next prompt.
func (t *Tutor) paste(pasted *notation.Paste, waiting, first string, commands words.List) (string, error) {
	prompt := console.Prompt{Text: "paste> "}
	t.say("%s", waiting)
	if first != "" {
		pasted.Add(first)
		prompt.Text = ""
	}
	for ; ; prompt.Text = "" { // a terminal has shown all the lines by now
		line, err := t.Console.Ask(prompt)
		switch {
		case err == io.EOF: // which the next prompt finds too
			return pasted.Text(), nil
		case err != nil:
			return "", err
		case pasted.EndsAt(line) || isCommand(line, commands):
			if word, _ := commands.Find(line); word != words.Done {
				t.unread = strings.TrimSpace(line)
			}
			return pasted.Text(), nil
		}
		pasted.Add(line)
	}
}

// isCommand tells a command from a row or a sentence that starts with the same word.
func isCommand(line string, commands words.List) bool {
	word, operand := commands.Find(strings.Join(strings.Fields(line), " "))
	isBrief := strings.Count(operand, " ") < 2 && !strings.ContainsAny(operand, ".,:;")
	return word == words.Paste || word != words.Word{} && isBrief && !notation.IsGridLine(line)
}
