package notation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

const (
	digits     = "0123456789"
	joiners    = "-/|>→"
	brackets   = "[](){}"
	separators = " \t\n,;\"'`" + joiners + brackets

	// tokenForm is a negative number, moves with their side and marks, a word, or one other character.
	tokenForm  = `(?s:[\s,\[](-\d+)|\w+[!?+#]+\w+|(?:(` + sideName + `)[:=,]? *)?(\d+|(?:[a-g]\d*)+)\b[!?+#]*|[\pL\d_][\pL\d_']*|.)`
	numberForm = `(?:(?:move|turn) +)?(\d+)(?:\.\.\.|[.):])|[(\[](\d+)[)\]]|`
)

var (
	plainToken    = pattern(`(\b\B)(\b\B)|` + tokenForm) // which matches no number
	numberedToken = pattern(numberForm + tokenForm)
	firstNumber   = pattern(`\A[\s"'` + "`" + `]*(?:(?:(?:move|turn) +)?1[.):]|\d\d?[.):]\s|[(\[]1[)\]])\s*\S`)
	oneMove       = pattern(`([a-g])(\d*)|(\d)`)

	// answer is a line that solve printed: the moves, then one score or seven.
	answer = pattern(`\A\s*(\d+)((?:[ \t]+-?(?:1?\d|1000))|(?:[ \t]+-?(?:1?\d|1000)){7})\z`)
	dotted = pattern(`\A\s*\d(?:\.\d){2,}\z`)
	hole   = pattern(`[\n,;\[][ \t]*[,;][ \t,;"]*\z`) // an empty item, as from a spreadsheet's empty cell
)

// parseMoves reads text that has no grid in it.
func (r Reader) parseMoves(text string) (Position, error) {
	list, isWrapped, err := unwrap(text)
	if isWrapped {
		r.Zero = r.Zero && !link().MatchString(text) // the site counts from 1, whoever pastes its link
	} else if err == nil {
		list, err = r.withoutWords(text)
	}
	if err != nil {
		return Position{}, err
	}
	aside := ""
	if m := answer().FindStringSubmatch(list); m != nil {
		if strings.Contains(m[2], "-") || !r.Zero && len(m[1]) > 1 && strings.ContainsAny(m[2], "089") {
			list, aside = m[1], " The numbers after the moves were taken for scores."
		} else if len(m[1]) > 1 {
			return Position{}, fmt.Errorf("what follows %.42s may be a score or more moves: leave it out, or write the moves without spaces", m[1])
		}
	} else if dotted().MatchString(list) {
		list = strings.ReplaceAll(list, ".", "")
	}
	moves, err := r.split(list)
	if err != nil {
		return Position{}, err
	}
	if bare := strings.TrimSpace(text); len(moves) == 0 && !isWrapped && bare != "" && bare != "[]" && bare != `""` {
		return Position{}, errors.New("there are no moves and no grid in the text")
	}
	game, err := r.play(moves)
	if err != nil || strings.TrimSpace(text) == game.String() {
		return Position{Game: game}, err
	}
	p := Position{Game: game, Note: readAs(&game) + aside}
	return p, p.annotate(text, moves)
}

// withoutWords returns the list in a text. Brackets that hold the only moves are no remark.
func (r Reader) withoutWords(text string) (string, error) {
	if strings.Trim(text, digits+" ,[]") == "" {
		return text, nil // as on every line of a long file, so this is quick
	}
	for _, t := range tag().FindAllStringSubmatch(text, -1) {
		if slices.Contains([]string{"fen", "position", "moves", "start"}, strings.ToLower(t[1])) && strings.ContainsAny(t[2], digits) {
			return "", fmt.Errorf("the tag %s may hold discs that are not among the moves: give one list of all the moves", t[1])
		}
	}
	bare := comment().ReplaceAllString(untable(tag().ReplaceAllString(text, "")), "")
	if strings.Contains(remark().ReplaceAllString(bare, ""), "://") {
		return "", errors.New("the link has no moves in it: they would follow ?pos=")
	}
	list, err := r.findList(remark().ReplaceAllStringFunc(braced().ReplaceAllString(bare, "[$1]"), blankOut), !strings.ContainsAny(strings.TrimSpace(text), "\n({["))
	if inside, insideErr := r.findList(bare, false); err == nil && insideErr == nil && isTitle(list) {
		return inside, nil
	}
	return list, err
}

func readAs(game *grid.Game) string {
	if game.Discs() == 0 {
		return "Read as the empty grid."
	}
	return "Read as " + game.String() + "."
}

// annotate takes from a text what it says about its moves.
func (p *Position) annotate(text string, moves []move) error {
	if m := setUp().FindStringSubmatch(text); m != nil {
		if p.SetUp, _ = strconv.Atoi(m[1]); p.SetUp > len(moves) {
			return fmt.Errorf("%d discs are said to be set up, but there are only %d", p.SetUp, len(moves))
		}
		p.Note += fmt.Sprintf(" It starts with %s set up, not played.", lines.Count(p.SetUp, "disc"))
	}
	if len(moves) == 0 {
		return nil
	} else if moves[0].side != "" {
		p.swapped = !strings.Contains("xrw", moves[0].side[:1])
	} else {
		p.swapped = slices.Equal(sidesToMove(tag().ReplaceAllString(text, ""), pairs[0]), []grid.Side{p.Game.Turn().Other()})
	}
	if p.swapped {
		p.Note += fmt.Sprintf(" Your %s moved first, so the sides are swapped: it is X here.", strings.ToUpper(cmp.Or(moves[0].side, "O")))
	}
	return nil
}

// A move is a column as it was written.
type move struct {
	side, column, row string
	gap               string // the kind of separator before it, in one character or none
	group             string // the moves that it was written together with
	line              int    // counting from 0
}

// A number stands before a move or a pair of moves.
type number struct {
	text        string
	start, line int
}

// split cuts a list into its moves. It refuses any token that is no move, number or separator.
func (r Reader) split(list string) (moves []move, err error) {
	tokens, isNumbered := plainToken(), firstNumber().MatchString(list)
	if isNumbered {
		tokens = numberedToken()
	}
	var numbers []number
	line, gap := 0, []byte("\n")
	for _, t := range tokens.FindAllStringSubmatch(list, -1) {
		token, numeral, negative, side, group := t[0], t[1]+t[2], t[3], t[4], t[5]
		line += strings.Count(token, "\n")
		switch {
		case numeral != "" && numbers != nil && token == numbers[len(numbers)-1].text+"...": // the second move of a turn follows
		case numeral != "":
			numbers, gap = append(numbers, number{numeral, len(moves), line}), append(gap, "\n."...)
		case group == "" && strings.Contains(separators, token):
			gap = append(gap, token...)
		case group == "":
			if strings.TrimSpace(list) == token && strings.Contains(digits, token[:1]) {
				_, err = r.labels().Play(grid.Game{}, token) // one word of digits is told which of them is wrong
			}
			return nil, cmp.Or(withAdvice(err), errorAt(line, "move %d: %.20q is not a column from %c to %c",
				len(moves)+1, cmp.Or(negative, token), r.labels()[0], r.labels()[grid.Columns-1]))
		case hole().Match(gap):
			return nil, errorAt(line, "move %d is missing: there is nothing before its comma", len(moves)+1)
		case moves != nil && bytes.ContainsAny(gap, brackets):
			return nil, errorAt(line, "move %d: the brackets at %.20s may be turns, cells or several games, or a remark: give one list of columns", len(moves)+1, group)
		default:
			for _, m := range oneMove().FindAllStringSubmatch(group, max(0, grid.Cells+1-len(moves))) {
				moves, gap = append(moves, move{strings.ToLower(side), m[1] + m[3], m[2], kindOf(gap), group, line}), nil
			}
			gap = nil
		}
	}
	if isNumbered {
		err = checkNumbers(numbers, len(moves))
	}
	return moves, cmp.Or(err, checkSides(moves), checkLayout(moves, isNumbered))
}

// kindOf returns the character that stands for the strongest separator in a gap.
func kindOf(gap []byte) string {
	gap = bytes.ReplaceAll(gap, []byte(", "), []byte(";")) // as in "4,1, 4,2"
	for _, kind := range []string{"\n", "/", joiners, ";", ",", separators} {
		if bytes.ContainsAny(gap, kind) {
			return kind[:1]
		}
	}
	return ""
}

func (r Reader) labels() grid.Labels {
	if r.Zero {
		return "0123456"
	}
	return grid.FromOne
}

func (r Reader) play(moves []move) (game grid.Game, err error) {
	labels := r.labels()
	if len(moves) > 0 && moves[0].column > "9" {
		labels = "abcdefg"
	}
	for i, m := range moves {
		if game, err = labels.Play(game, strings.ToLower(m.column)); err != nil {
			return game, lineError{m.line, withAdvice(err)}
		}
		if row := game.LastCell().Row + 1; m.row != "" && m.row != strconv.Itoa(row) {
			return game, errorAt(m.line, "move %d: a disc in column %s lands on %[2]s%d, not %[2]s%.9[4]s", i+1, m.column, row, m.row)
		}
	}
	return game, nil
}

// withAdvice adds to the refusal of a 0 how to have it read.
func withAdvice(err error) error {
	if err != nil && strings.HasSuffix(err.Error(), `"0" is not a column from 1 to 7`) {
		return fmt.Errorf("%w; if the columns count from 0, use -zero", err)
	}
	return err
}
