package notation

import (
	"slices"
	"strconv"
	"strings"
)

// The headings of a table.
var (
	numberHeading = pattern(`^(?:|#|n|no\.?|nr\.?|id|index|(?:move|turn|ply|round|step|disc|number)(?:[ _]?(?:#|no\.?|number))?)$`)
	columnHeading = pattern(`^(?:\pL+[ _])?col(?:umn)?(?:[ _]\S+)?$`)
	otherHeading  = pattern(`\b(?:row|score|time|eval|sec|note|comment|result)|^(?:player|side|colou?r|)$`)
	cellEnd       = pattern(` *[,;|\t] *`)
	dressing      = pattern(`"|\.0+\b`) // a spreadsheet may write 4 as "4.0"
)

// untable writes the rows of a table as a numbered list. Its other columns may
// hold anything, so they are cut before there are tokens. Other lines stay as they are.
func untable(text string) string {
	all := strings.Split(text, "\n")
	top := slices.IndexFunc(all[:len(all)-1], isHeading)
	if top < 0 {
		return text
	}
	number, columns := readHeading(all[top])
	width, isSeparated, rows := len(cellsOf(all[top])), cellEnd().MatchString(all[top]), 0
	for i := top + 1; i < len(all); i++ {
		cells := cellsOf(all[i])
		fits := len(cells) > max(number, columns[0]) && strings.Join(cells[min(width, len(cells)):], "") == ""
		if !fits || cellEnd().MatchString(all[i]) != isSeparated || strings.Trim(all[i], separators+stops) == "" {
			continue
		}
		cells, rows = append(cells, make([]string, width)...), rows+1
		if all[top], all[i] = "", strconv.Itoa(rows)+": "; number >= 0 {
			all[i] = strings.TrimRight(cells[number], ".") + ": "
		}
		for _, c := range columns {
			all[i] += cells[c] + ", "
		}
		all[i] = strings.TrimRight(all[i], ", ")
	}
	return strings.Join(all, "\n")
}

// cellsOf cuts a row at its separators or, if it has none, at its spaces.
func cellsOf(line string) []string {
	if line = strings.Trim(dressing().ReplaceAllString(line, ""), "| "); cellEnd().MatchString(line) {
		return cellEnd().Split(line, -1)
	}
	return strings.Fields(line)
}

func isHeading(line string) bool {
	_, columns := readHeading(line)
	return columns != nil && (!strings.ContainsAny(line, digits) || isTitle(scan(line)))
}

// readHeading returns which cells of a row hold its number, if any, and its moves.
func readHeading(line string) (number int, columns []int) {
	var unknown []int
	names := cellsOf(line)
	number = slices.IndexFunc(names, numberHeading().MatchString)
	for i, name := range names {
		if columnHeading().MatchString(name) && len(names) > 1 && (number == 0 || cellEnd().MatchString(line)) {
			columns = append(columns, i)
		} else if i != number && !otherHeading().MatchString(name) {
			unknown = append(unknown, i)
		}
	}
	// Between spaces, only sides tell a heading from a title such as "Move to win".
	arePlayers := len(unknown) == 2 && (cellEnd().MatchString(line) || sideOf().FindString(names[unknown[0]]) == names[unknown[0]])
	if columns == nil && number == 0 && (arePlayers || len(unknown) == 1 && strings.EqualFold(names[unknown[0]], "move")) {
		return number, unknown
	}
	return number, columns
}
