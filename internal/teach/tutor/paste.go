package tutor

import (
	"io"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/lines"
	"connect4/internal/notation"
)

// paste reads lines into a paste until that ends, and returns its text. It first says
// what it is waiting for. The paste's first line may have come already, and is otherwise empty.
func (t *Tutor) paste(pasted *notation.Paste, waiting, firstLine string, commands words.List) (string, error) {
	t.say("%s", waiting)

	// Only the first line has a prompt. A terminal has shown all the lines of a paste by the time they are read.
	promptText := "paste> "
	if firstLine != "" {
		pasted.Add(firstLine)
		promptText = ""
	}
	for {
		line, err := t.Console.Ask(console.Prompt{Text: promptText})
		if err == io.EOF { // which the next prompt finds too
			return pasted.Text(), nil
		}
		if err != nil {
			return "", err
		}
		if pasted.EndsAt(line) || isCommand(line, commands) {
			// "done" only ends the paste. Any other such line is meant for the next prompt.
			if word, _ := commands.Find(line); word != words.Done {
				t.unread = strings.TrimSpace(line)
			}
			return pasted.Text(), nil
		}
		pasted.Add(line)
		promptText = ""
	}
}

// isCommand tells a command from a row of a grid, or a sentence, that starts with the same word.
func isCommand(line string, commands words.List) bool {
	word, operand := commands.Find(lines.SingleSpaced(line))
	switch word {
	case noWord:
		return false
	case words.Paste: // whose operand may be any text
		return true
	}
	isSentence := len(strings.Fields(operand)) > 2 || strings.ContainsAny(operand, ".,:;")
	return !isSentence && !notation.IsGridLine(line)
}
