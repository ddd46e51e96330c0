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

// untable writes a table with a heading row as a numbered list. A line that is no row stays as it is.
func untable(text string) string {
	all := strings.Split(text, "\n")
	var heading []string
	var number, rows int
	var columns []int
	for i, line := range all {
		cells := cellEnd().Split(strings.Trim(dressing().ReplaceAllString(line, ""), "| "), -1)
		isSeparated := len(cells) > 1
		if !isSeparated {
			cells = strings.Fields(line)
		}
		switch {
		case columns == nil:
			if number, columns = readHeading(cells, isSeparated); columns != nil {
				heading, all[i] = cells, ""
			} else if !isTitle(comment().ReplaceAllString(line, "")) {
				return text
			}
		case strings.Trim(line, separators+":") == "":
			all[i] = ""
		case max(number, columns[0]) < len(cells) && len(cells) <= len(heading):
			rows++
			if all[i] = strconv.Itoa(rows) + ":"; number >= 0 {
				all[i] = strings.TrimRight(cells[number], ".") + ":"
			}
			for c, cell := range cells {
				if slices.Contains(columns, c) {
					all[i] += " " + cell + ","
				}
			}
			all[i] = strings.TrimRight(all[i], ",")
		}
	}
	return strings.Join(all, "\n")
}

// readHeading returns which cells of a row hold its number, if any, and its
// moves. It finds no moves in a line that may be a title.
func readHeading(heading []string, isSeparated bool) (number int, columns []int) {
	var unknown []int
	number = slices.IndexFunc(heading, numberHeading().MatchString)
	for i, name := range heading {
		if columnHeading().MatchString(name) {
			columns = append(columns, i)
		} else if i != number && !otherHeading().MatchString(name) {
			unknown = append(unknown, i)
		}
	}
	switch {
	case len(heading) < 2 || !isSeparated && number != 0 || slices.ContainsFunc(heading, listStart().MatchString):
		return -1, nil
	case columns == nil && number == 0 && (len(unknown) == 2 || len(unknown) == 1 && strings.EqualFold(heading[unknown[0]], "move")):
		return number, unknown
	}
	return number, columns
}
