package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
)

var errNoMoves = errors.New("there are no moves and no grid in the text")

var (
	// answer is a line that solve printed: the moves, then one score or seven.
	answer = pattern(`\A(\d+)((?:[ \t]+-?(?:1?\d|1000))|(?:[ \t]+-?(?:1?\d|1000)){7})\z`)
	// bracketed is a list that would pass for a remark: several moves in braces, any that start a line, or moves with their sides.
	bracketed = pattern(`\{((?:\s*(?:[0-7]|[a-g]\d)[,;]?){3,}\s*)\}|^(?:moves:)? *\{([0-7a-g ,;-]*)\}|` +
		`[(\[]((?:` + sideName + `[: ]*\d[,; ]*)+)[)\]]`)
	dotted      = pattern(`\A\d(?:\.\d){2,}\z`)
	firstNumber = pattern(`\A(?:(?:move|turn) +)?(?:1([.:)\]])|\d\d?([.:)\]])\s)`) // and what closes each number
	hole        = pattern(`[\n,;\[][ \t]*[,;][ \t,;"]*\z`)                         // as from a spreadsheet's empty cell
	oneMove     = pattern(`[a-g]\d*|\d`)
	setUp       = pattern(`\([^()\d]*(\d\d?) [^()\d]*set up\)`)
	emptyList   = pattern(`\A\s*\z|(?:\[\]|"")\s*\z`)
)

// sideTags are the tags that name X's player and O's, by turns.
var sideTags = []string{"x", "o", "red", "yellow", "white", "black", "first", "second", "player1", "player2", "", "blue"}

// startTags are the tags that may hold discs.
var startTags = []string{"fen", "position", "moves", "start"}

// parseMoves reads a clean text that has no grid in it.
func (r Reader) parseMoves(text string) (p Position, err error) {
	tokens := scan(bracketed().ReplaceAllString(untable(text), "{$1$2$3")) // a brace that is left open is a separator
	list, heading, err := findList(tokens)
	found := carried().FindAllStringSubmatch(text, -1)
	switch {
	case found != nil:
		r.Zero = r.Zero && found[0][2] != "" // the site counts from 1, whoever pastes its link
		list, err = unwrap(tokens, found)
	case slices.ContainsFunc(tokens, func(t token) bool { return t.kind == link && t.text[0] != '{' }):
		err = errors.New("the link has no moves in it: they would follow ?pos=")
	case isOrdinal(tokens[max(0, len(tokens)-2):]) && strings.ContainsAny(text, brackets):
		err = errNoMoves
	}
	if err == nil && (len(list) > 0 || found == nil && !emptyList().MatchString(text)) {
		p, err = r.readWithEnding(list, heading)
	}
	if err != nil || strings.TrimSpace(text) == p.Game.String() {
		return p, err
	}
	p.Note = readAs(&p.Game) + p.Note
	err = p.annotate(text)
	first := "o"
	if i := slices.IndexFunc(list, func(t token) bool { return t.side != "" }); i >= 0 {
		first, p.swapped = list[i].side, !strings.Contains("xrw", list[i].side[:1])
	} else if len(list) > 0 {
		p.swapped = slices.Equal(toMove(text), []string{strings.ToLower(p.Game.Turn().Other().String())})
	}
	if p.swapped {
		p.Note += fmt.Sprintf(" Your %s moved first, so the sides are swapped: it is X here.", strings.ToUpper(first))
		slices.Reverse(p.Players[:])
	}
	return p, err
}

// isOrdinal reports whether tokens are a title such as "Position 2", which is a move only if it is the whole text.
func isOrdinal(tokens []token) bool {
	return len(tokens) == 2 && tokens[0].kind == label && !isLabelled(tokens)
}

func readAs(game *grid.Game) string {
	return "Read as " + cmp.Or(game.String(), "the empty grid") + "."
}

// annotate takes from a text its players, and the discs that were set up.
func (p *Position) annotate(text string) error {
	for _, written := range tagForm().FindAllString(text, -1) {
		if name, value := tagIn(written); slices.Contains(startTags, name) && strings.ContainsAny(value, digits) && !carried().MatchString(value) {
			return fmt.Errorf("the tag %s may hold discs that are not among the moves: give one list of all the moves", strings.ToUpper(name))
		} else if i := slices.Index(sideTags, name); i >= 0 {
			p.Players[i%2] = value
		}
	}
	if m := setUp().FindStringSubmatch(text); m != nil {
		if p.SetUp, _ = strconv.Atoi(m[1]); p.SetUp > p.Game.Discs() {
			return fmt.Errorf("%d discs are said to be set up, but there are only %d", p.SetUp, p.Game.Discs())
		}
		p.Note += fmt.Sprintf(" It starts with %s set up, not played.", lines.Count(p.SetUp, "disc"))
	}
	return nil
}

// readWithEnding reads a list that may end in a result, or in the scores of solve.
func (r Reader) readWithEnding(whole []token, heading string) (p Position, err error) {
	list := cutResults(whole)
	if m := answer().FindStringSubmatch(textOf(list)); m != nil && (strings.Contains(m[2], "-") || !r.Zero && len(m[1]) > 1 && strings.ContainsAny(m[2], "089")) {
		list, p.Note = list[:1], " The numbers after the moves were taken for scores."
	} else if m != nil && len(m[1]) > 1 {
		return p, fmt.Errorf("what follows %.42s may be a score or more moves: leave it out, or write the moves without spaces", m[1])
	}
	p.Game, err = r.readList(list, heading)
	if end := len(list) + 2; r.Zero && end <= len(whole) && p.Note == "" { // 1-0 may be columns
		if longer, longerErr := r.readList(whole[:end], heading); longerErr == nil && err == nil {
			return p, errorAt(whole[end-1].line, "the last %s may be the result or two more moves", textOf(whole[end-2:end]))
		} else if longerErr == nil {
			return Position{Game: longer}, nil
		}
	}
	return p, err
}

// A disc is one move of a token. Only a token's first disc has a gap.
type disc struct {
	token
	column, row string
}

// readList plays a list in which every token must be a move or a move's number.
func (r Reader) readList(list []token, heading string) (game grid.Game, err error) {
	if len(list) == 1 && list[0].kind == other && strings.Contains(digits, list[0].text[:1]) {
		_, err = r.labels().Play(game, list[0].text) // which says where in the word the fault is
		return game, lineError{list[0].line, withAdvice(cmp.Or(err, errNoMoves))}
	}
	discs, numbers, err := r.split(list)
	if err != nil || discs == nil {
		return game, cmp.Or(err, errNoMoves)
	} else if err = cmp.Or(checkNumbers(numbers, len(discs)), checkSides(discs), checkLayout(discs, numbers != nil, heading)); err != nil {
		return game, err
	}
	labels := r.labels()
	if discs[0].column >= "a" {
		labels = "abcdefg"
	}
	for i, d := range discs {
		if game, err = labels.Play(game, d.column); err != nil {
			return game, lineError{d.line, withAdvice(err)}
		} else if row := game.LastCell().Row + 1; d.row != "" && d.row != strconv.Itoa(row) {
			return game, errorAt(d.line, "move %d: a disc in column %s lands on %[2]s%d, not %[2]s%.9[4]s", i+1, d.column, row, d.row)
		}
	}
	return game, nil
}

// split sorts a list into discs and their numbers, and accounts for the gaps between them.
func (r Reader) split(list []token) (discs []disc, numbers []number, err error) {
	isDotted, closer := dotted().MatchString(textOf(list)), ""
	if m := firstNumber().FindStringSubmatch(textOf(list)); m != nil && !isDotted {
		closer = m[1] + m[2]
	}
	isNumber := func(i int) bool {
		return closer != "" && i >= 0 && i+1 < len(list) && list[i].isNumber() && strings.HasPrefix(list[i+1].gap, closer)
	}
	for i, t := range list {
		if i == 0 && !strings.Contains(t.gap, ".") { // the rest of this gap is a title's or a label's
			t.gap = "\n" + strings.TrimLeft(t.gap[strings.LastIndex(t.gap, "\n")+1:], ":= ")
		} else if isNumber(i-1) || isDotted && i > 0 {
			t.gap = "\n" + strings.TrimLeft(strings.Replace(t.gap, ". [", ".", 1)[1:], ".")
		} else if isNumber(i) && strings.Contains(brackets, closer) {
			t.gap = strings.TrimRight(t.gap, "([")
		} else if isNumber(i) {
			t.gap = strings.TrimPrefix(t.gap, "]")
		}
		switch next := len(discs) + 1; {
		case isNumber(i+1) && (strings.EqualFold(t.text, "move") || strings.EqualFold(t.text, "turn")):
		case t.kind != move:
			return nil, nil, errorAt(t.line, "move %d: %.20q is not a column from %c to %c", next, strings.TrimLeft(t.text, " \t,["), r.labels()[0], r.labels()[grid.Columns-1])
		case strings.ContainsAny(t.gap, stops):
			return nil, nil, errorAt(t.line, "move %d: %.20q cannot stand before the move %.20s", next, strings.Trim(t.gap, separators), t.columns)
		case hole().MatchString(t.gap):
			return nil, nil, errorAt(t.line, "move %d is missing: there is nothing before its comma", next)
		case i > 0 && strings.ContainsAny(t.gap, brackets):
			return nil, nil, errorAt(t.line, "move %d: the brackets at %.20s may be turns, cells or several games, or a remark: give one list of columns", next, t.columns)
		case !isNumber(i):
			for _, m := range oneMove().FindAllString(t.columns, max(0, grid.Cells+2-next)) {
				discs, t.gap = append(discs, disc{t, m[:1], m[1:]}), ""
			}
		case numbers == nil || t.text != numbers[len(numbers)-1].text || !strings.HasPrefix(list[i+1].gap, "..."): // "1..." goes on with a turn
			numbers = append(numbers, number{t, len(discs)})
		}
	}
	return discs, numbers, nil
}

func (r Reader) labels() grid.Labels {
	if r.Zero {
		return "0123456"
	}
	return grid.FromOne
}

// withAdvice adds to the refusal of a 0 how to have it read.
func withAdvice(err error) error {
	if err != nil && strings.HasSuffix(err.Error(), `"0" is not a column from 1 to 7`) {
		return fmt.Errorf("%w; if the columns count from 0, use -zero", err)
	}
	return err
}
