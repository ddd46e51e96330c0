package notation

import (
	"strings"

	"connect4/internal/grid"
)

// screenLine matches what our dialogues print above and below a grid: a prompt,
// a title, whose turn it is, and how the game stands.
var screenLine = pattern(`^(?:` + strings.Join([]string{
	`.*[\pL)]>(?: .*)?`,
	`.*, enter the column to drop your checker:.*`,
	`(?:Current|Final) Board`,
	`.* it is your turn\.`,
	`Your pieces are the .'s\.`,
	`.* wins!!`,
	`The game is a draw\.`,
	`The grid is full: a draw\.`,
	`.* with disc \d+ - the winning line is in lower case\.`,
	`The computer (?:drops in column|plays X) .*`,
	`Disc \d+ decided the game\..*`,
	`.* played column \d\. To keep .*`,
	`You play X and go first\.`,
	`1\) two players .*`,
	`[XO] to move\. .*`,
	`(?:Best line|No threats|Threats|Every column loses|[XO]'s threats|"Wins in|Type columns|[XO]\d)[ :,].*`,
}, "|") + `)$`)

// NeedsMoreRows reports whether lines, as they arrive at a prompt, are the start
// of a drawn grid that needs more rows. A blank line gives up on the grid.
func NeedsMoreRows(lines []string) bool {
	if len(lines) == 0 {
		return false
	}
	text := clean(strings.Join(lines, "\n"))
	rows, err := scanAll(text)
	if err != nil {
		return false
	}
	all := strings.Split(text, "\n")
	line := strings.TrimSpace(all[len(all)-1])
	drawings := group(rows)
	if len(drawings) > 0 {
		d := drawings[len(drawings)-1]
		if len(d.rows) >= grid.Rows && d.isGrid() {
			return false
		}
	}
	switch last := scan(all[len(all)-1]); last.kind {
	case blank: // the named dialogue has one above its title
		return len(all) > 1 && len(drawings) == 0 && isScreenLine(all[len(all)-2])
	case heading:
		return line != last.marks || len(all) > 1 // 1234567 alone is a game
	case border:
		return len(line) >= grid.Columns || line == "[" || len(all) > 1
	case cells:
		if len(all) > 1 || strings.HasPrefix(line, "[[") {
			return true
		} else if last.couldBeMoves() {
			return len(last.marks) == grid.Columns && strings.Contains(last.marks, "0")
		}
		return len(last.marks) >= grid.Columns-1
	}
	return len(drawings) == 0 && isScreenLine(line)
}

// IsGridTrim reports whether a line is one that may follow a pasted grid, and
// that a prompt should skip: column numbers, a border, a blank line, or what our
// dialogues print there.
func IsGridTrim(line string) bool {
	line = clean(line)
	r := scan(line)
	return r.kind != prose && (r.kind != cells || r.isDashes()) || isScreenLine(line)
}

func isScreenLine(line string) bool { return screenLine().MatchString(strings.TrimSpace(line)) }
