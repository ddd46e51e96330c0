package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

const digits = "0123456789"

var (
	link    = pattern(`(?i)[?&]pos=([^&#\s)>\]"']*)`)
	label   = pattern(`(?im)^[ \t]*(?:moves(?: so far)?|position|read as)[ \t]*[:= ][ \t]*`)
	field   = pattern(`"moves"\s*:\s*("[^"]*"|\[[^\]]*\])`) // of JSON, ours included
	comment = pattern("(?m)(?:^|[ \t])#.*|^```[a-z]{4,}$")  // or the start of a block of code
	word    = pattern(`(?i)[h-z]\pL|\pL[h-z]`)              // letters that are not all columns

	// answer is a line that solve printed: the moves, then one score or seven.
	answer = pattern(`^(\d+)((?:[ \t]+-?(?:1?\d|1000))|(?:[ \t]+-?(?:1?\d|1000)){7})$`)
	dotted = pattern(`^\d(?:\.\d){2,}$`)

	// hole is an empty item before a move, as from a spreadsheet's empty cell.
	hole = pattern(`(?m)(?:^|[,;\[])[ \t]*[,;][ \t,;]*\w`)
	// bracketed is a list of lists, which may be of turns, of cells or of games.
	bracketed = pattern(`[\])]\s*,?\s*[\[(]`)

	// token is a move number, digits, a column letter with or without its row, a
	// negative number, or one other character.
	token = pattern(`(?s)(\d+)[.):]|(\d+)|([a-gA-G])(\d*)|(?:^|[\s,\[])(-\d+)|.`)
)

// separators may stand between moves.
const separators = " \t\n,;-/|>→[](){}\"'`"

// parseMoves reads text that has no grid in it.
func (r Reader) parseMoves(text string) (Position, error) {
	text = strings.TrimSpace(text)
	list, isLink, err := findList(text)
	if err != nil {
		return Position{}, err
	}
	r.Zero = r.Zero && !isLink // the site counts from 1, whoever pastes its link
	aside := ""
	if m := answer().FindStringSubmatch(list); m != nil {
		if strings.Contains(m[2], "-") || !r.Zero && len(m[1]) > 1 && strings.ContainsAny(m[2], "089") {
			list, aside = m[1], " The numbers after the moves were taken for scores."
		} else if len(m[1]) > 1 {
			return Position{}, fmt.Errorf("what follows %s may be a score or more moves: leave it out, or write the moves without spaces", m[1])
		}
	}
	moves, err := r.split(list)
	if err != nil {
		return Position{}, err
	}
	if len(moves) == 0 && !isLink && text != "" && strings.Trim(list, " ") != "[]" && list != `""` {
		return Position{}, errors.New("there are no moves and no grid in the text")
	}
	game, err := r.play(moves)
	if err != nil || text == game.String() {
		return Position{Game: game}, err
	}
	return Position{Game: game, Note: readAs(&game) + aside}, nil
}

func readAs(game *grid.Game) string {
	if game.Discs() == 0 {
		return "Read as the empty grid."
	}
	return "Read as " + game.String() + "."
}

// findList takes a list of moves out of a link, JSON, or the words around it.
func findList(text string) (list string, isLink bool, err error) {
	links, fields, labels := link().FindAllStringSubmatch(text, -1), field().FindAllStringSubmatch(text, -1), label().FindAllStringIndex(text, -1)
	links = slices.CompactFunc(links, slices.Equal) // Markdown has a link's address twice
	if n := max(len(links), len(fields), len(labels)); n > 1 {
		return "", false, fmt.Errorf("there are %d lists of moves: give only one", n)
	}
	switch {
	case len(links) == 1:
		return strings.TrimRight(links[0][1], ".,"), true, nil
	case len(fields) == 1:
		return fields[0][1], false, nil
	case strings.Contains(text, "://"):
		return "", false, errors.New("the link has no moves in it: they would follow ?pos=")
	}
	text = comment().ReplaceAllString(text, "")
	if at := label().FindStringIndex(text); at != nil {
		all := strings.Split(text[at[1]:], "\n")
		for len(all) > 1 && (word().MatchString(all[len(all)-1]) || all[len(all)-1] == "") {
			all = all[:len(all)-1] // a prompt, say
		}
		text = strings.Join(all, "\n")
	}
	text = strings.TrimRight(strings.TrimSpace(text), ". ")
	if dotted().MatchString(text) {
		text = strings.ReplaceAll(text, ".", "")
	}
	return text, false, nil
}

// A move is a column as it was written.
type move struct {
	column string // a digit or a letter
	row    string // digits, after a letter only
}

// movesOf returns a move for each digit of a group.
func movesOf(group string) []move {
	moves := make([]move, len(group))
	for i := range moves {
		moves[i].column = group[i : i+1]
	}
	return moves
}

func (m move) isLetter() bool { return m.column[0] > '9' }

// A turn is a move number, and the index of the move that follows it.
type turn struct {
	number string
	start  int
}

// split cuts a list into its moves.
func (r Reader) split(list string) (moves []move, err error) {
	if at := hole().FindStringIndex(list); at != nil {
		if moves, err = r.split(list[:at[0]]); err != nil {
			return nil, err
		}
		return nil, fmt.Errorf("move %d is missing: there is nothing before its comma", len(moves)+1)
	}
	var turns []turn
	var groups []string // the digits between separators
	isNumbered := strings.HasPrefix(list, "1.") || strings.HasPrefix(list, "1)") || strings.HasPrefix(list, "1:")
	for _, t := range token().FindAllStringSubmatch(list, -1) {
		number, group, letter, row, negative := t[1], t[2], t[3], t[4], t[5]
		if number != "" && !isNumbered {
			group, t[0] = number, t[0][len(number):]
		} else if number != "" || group != "" || letter != "" {
			t[0] = ""
		}
		switch {
		case negative != "":
			return nil, r.notAColumn(len(moves), negative)
		case letter != "":
			moves = append(moves, move{letter, row})
		case group != "":
			groups = append(groups, group)
			moves = append(moves, movesOf(group)...)
		case number != "":
			turns = append(turns, turn{number, len(moves)})
		}
		if stray := strings.Trim(t[0], separators); stray != "" {
			if _, err := r.play(moves); err != nil && len(groups) == 1 {
				return nil, err // the first fault is the one to name
			}
			return nil, r.notAColumn(len(moves), stray)
		}
	}
	if bracketed().MatchString(list) {
		return nil, errors.New("the lists in brackets may be turns, cells or several games: give one list of columns")
	}
	if isNumbered {
		return moves, checkTurns(turns, len(moves))
	}
	return moves, checkGroups(groups, list)
}

// checkTurns checks that the numbers count single discs throughout, or pairs
// throughout, so that a move which was left out does not go unnoticed.
func checkTurns(turns []turn, moves int) error {
	turns = append(turns, turn{start: moves})
	size := turns[1].start
	for i, t := range turns[:len(turns)-1] {
		has, isLast := turns[i+1].start-t.start, i == len(turns)-2
		switch {
		case t.number != strconv.Itoa(i+1):
			return fmt.Errorf("move number %s stands where number %d is due", t.number, i+1)
		case has < 1 || has > 2:
			return fmt.Errorf("number %d has %s after it, not one or two", i+1, lines.Count(has, "move"))
		case has > size || has < size && !isLast:
			return fmt.Errorf("number %d has %s after it, but number 1 has %d", i+1, lines.Count(has, "move"), size)
		}
	}
	return nil
}

// checkGroups accepts digits that are all together, all apart, or in pairs on a
// line. Others might be several games, or numbers that are no columns.
func checkGroups(groups []string, list string) error {
	long := slices.IndexFunc(groups, func(group string) bool { return len(group) > 1 })
	if len(groups) < 2 || long < 0 {
		return nil
	}
	inPairs := strings.Trim(list, digits+" ") == "" && len(groups[len(groups)-1]) <= 2 &&
		!slices.ContainsFunc(groups[:len(groups)-1], func(group string) bool { return len(group) != 2 })
	if inPairs {
		return nil
	}
	return fmt.Errorf("move %d: %.42s is not one column: give one game, with its moves all together (4453) or all apart (4 4 5 3)", long+1, groups[long])
}

func (r Reader) play(moves []move) (game grid.Game, err error) {
	labels := grid.FromOne
	if len(moves) > 0 && moves[0].isLetter() {
		labels = "abcdefg"
	} else if r.Zero {
		labels = "0123456"
	}
	for i, m := range moves {
		if m.column == "0" && labels == grid.FromOne {
			return grid.Game{}, r.notAColumn(i, m.column)
		}
		if game, err = labels.Play(game, strings.ToLower(m.column)); err != nil {
			return game, err
		}
		if row := game.LastCell().Row + 1; m.row != "" && m.row != strconv.Itoa(row) {
			return grid.Game{}, fmt.Errorf("move %d: a disc in column %s lands on %[2]s%d, not %[2]s%.9[4]s", i+1, m.column, row, m.row)
		}
	}
	return game, nil
}

// notAColumn is the error for what stands in the place of a move. The first is move 0.
func (r Reader) notAColumn(index int, text string) error {
	columns := "1 to 7"
	switch {
	case r.Zero:
		columns = "0 to 6"
	case text == "0":
		columns += "; if the columns count from 0, use -zero"
	}
	return fmt.Errorf("move %d: %.9q is not a column from %s", index+1, text, columns)
}
