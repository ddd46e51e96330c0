package save

import (
	"strings"

	"connect4/internal/lines"
)

var (
	addSpaceAfterMarks   = strings.NewReplacer(":", ": ", ",", ", ")
	dropSpaceBeforeMarks = strings.NewReplacer(" :", ":", " ,", ",")
)

// tidy puts a trimmed line in lower case, and spaces it as the program would:
// one space between words, and one after each colon or comma but none before.
func tidy(line string) string {
	line = strings.ToLower(line)
	if isWellSpaced(line) {
		return line
	}
	line = addSpaceAfterMarks.Replace(line)
	line = lines.SingleSpaced(line)
	return dropSpaceBeforeMarks.Replace(line)
}

// isWellSpaced reports whether a line's spacing is surely as tidy would leave it.
// It is a short cut for the lines that the program wrote, of which a journal has thousands.
func isWellSpaced(line string) bool {
	var previous byte
	for i := range len(line) {
		char := line[i]
		if char < ' ' || char > '~' {
			return false // This may be a tab, or a space from outside ASCII.
		}
		if isMark(previous) && char != ' ' {
			return false
		}
		if previous == ' ' && (char == ' ' || isMark(char)) {
			return false
		}
		previous = char
	}
	return true
}

func isMark(char byte) bool { return char == ':' || char == ',' }
