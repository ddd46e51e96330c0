package notation

import (
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/scan"
	"connect4/internal/notation/sides"
)

// The frame is all that may stand around a list of moves, and it is a closed list:
//
//	titles  [label]  list  [results]  [lines of words, if there was a label]
//
// In place of the label and the list there may be an envelope: a link or JSON. Asides may stand
// anywhere. Whatever is none of these stays in the list, where a format must account for it.

// A list is the part of a text that is to be moves.
type list struct {
	items  []item
	labels grid.Labels // what its digits count from
	title  []item      // the line right above it, if that is one
}

// A framedList is a list, and what its frame says.
type framedList struct {
	list
	results []item // those after it

	mayBeEmpty bool // with no items it is the empty grid, as "[]" and an envelope are
	isFromLink bool
	players    [2]string
	setUp      string   // how many discs are said to be, or ""
	toMove     []string // the words of which it is said that it is their turn
}

// unframe finds the list in the tokens of a text.
func (r Reader) unframe(text scan.Tokens) (*framedList, *Refusal) {
	f := &framedList{list: list{labels: r.labels()}, toMove: sides.ToMove(text)}
	tokens, asides := cutAsides(text)
	if refusal := f.readAsides(asides); refusal != nil {
		return nil, refusal
	}

	var refusal *Refusal
	if envelopes := envelopesIn(text); envelopes != nil {
		refusal = f.open(envelopes, itemsOf(tokens))
	} else {
		refusal = f.cutHead(tokens)
	}
	if refusal != nil {
		return nil, refusal
	}

	withResults := f.items
	f.items = cutResults(withResults)
	f.results = withResults[len(f.items):]
	return f, f.checkRemarks(asides)
}

// cutHead takes the titles and the label off a text with no envelope, and what a label allows after its list.
func (f *framedList) cutHead(tokens scan.Tokens) *Refusal {
	if link := slices.IndexFunc(tokens, func(t scan.Token) bool { return t.Kind == scan.Link }); link >= 0 {
		return refuse(tokens[link].Line, "the link has no moves in it: they would follow ?pos=")
	}
	f.mayBeEmpty = endsInEmptyList(tokens)

	f.items = itemsOf(tokens)
	lines := byLine(f.items)
	labelled := slices.IndexFunc(lines, isLabelled)
	switch {
	case lines == nil:
		return nil
	case labelled < 0:
		return f.cutTitles(lines)
	case slices.ContainsFunc(lines[labelled+1:], isLabelled):
		return twoLists()
	}
	f.cutLabel(lines, labelled)
	return nil
}

// endsInEmptyList reports whether a text ends in [] or "".
func endsInEmptyList(text scan.Tokens) bool {
	end := len(text)
	for text.At(end-1).Kind == scan.LineEnd {
		end--
	}
	return text.Say(end-2, "[", "]") || text.Say(end-2, `"`, `"`)
}

func twoLists() *Refusal {
	return refuse(noLine, "there are 2 lists of moves, or more, and a position has one")
}

// cutTitles takes the titles off some lines, of which none has a label.
func (f *framedList) cutTitles(lines [][]item) *Refusal {
	titles := f.countTitles(lines)
	items := f.items[countItems(lines[:titles]):]
	if titles > 0 {
		f.title = lines[titles-1]
	}
	if titles > 0 && namesColumns(items) {
		return refuse(items[0].Line, "these are the numbers of a grid's columns, but the lines above are not its rows")
	}
	if titles == len(lines)-1 {
		items = items[f.captionLength(items):]
	}
	f.items = items
	f.trimFirstGap(titles > 0)
	return nil
}

// namesColumns reports whether a list is the heading of a grid, alone or beside a second one.
func namesColumns(items []item) bool {
	const heading = "1 2 3 4 5 6 7"
	if len(items) < grid.Columns || textOf(items[:grid.Columns]) != heading {
		return false
	}
	return len(items) == grid.Columns || strings.HasPrefix(items[grid.Columns].gap, "  ")
}

// cutLabel takes a label off, with the sentences above it and below its list, such as the rest of one of our screens.
func (f *framedList) cutLabel(lines [][]item, labelled int) {
	for i, line := range lines[:labelled] {
		if !f.isTitle(line) && !f.isSentence(line) {
			f.items = f.items[countItems(lines[:i]):] // with the label left in, so that the text is refused
			return
		}
	}
	f.items = f.items[countItems(lines[:labelled])+labelLength(lines[labelled]):]

	kept := byLine(f.items)
	for len(kept) > 1 && f.isProse(kept[len(kept)-1]) {
		kept = kept[:len(kept)-1]
	}
	f.items = f.items[:countItems(kept)]
	const followsWords = true
	f.trimFirstGap(followsWords)
}

// trimFirstGap takes the punctuation of a title or a label out of the gap before a list.
func (l *list) trimFirstGap(followsWords bool) {
	if len(l.items) == 0 {
		return
	}
	first := &l.items[0]
	mayBeEmptyCells := !followsWords && strings.Contains(first.gap, ".")
	if !mayBeEmptyCells {
		first.gap = "\n" + strings.TrimLeft(lastLineOf(first.gap), `":= `)
	}
}

// isProse reports whether a line is words, with nothing that may be one of the list's moves.
func (l *list) isProse(line []item) bool {
	return hasWord(line) && !l.holdsColumn(withoutFigures(line))
}

// holdsColumn reports whether some items have a move in them, of the kind that the list is written in.
func (l *list) holdsColumn(items []item) bool {
	isListInLetters := slices.ContainsFunc(l.items[:min(len(l.items), 2)], isLetters)
	for i, it := range items {
		isColumn := it.columns != "" && consistsOf(it.columns, string(l.labels))
		isCell := it.isInLetters() && hasDigit(it.columns)
		isArticle := it.Is("a") && i+1 < len(items)
		if isColumn || isCell || isListInLetters && isLetters(it) && !isArticle {
			return true
		}
	}
	return false
}

// isLetters reports whether an item is column letters with no rows.
func isLetters(it item) bool { return it.columns != "" && !hasDigit(it.columns) }

// checkRemarks refuses a remark between two moves that may hold another. A table may have a field for such notes.
func (l *list) checkRemarks(asides []scan.Tokens) *Refusal {
	if len(l.items) == 0 || len(asides) == 0 {
		return nil
	}
	moves := l.items
	if h := l.heading(); h != nil {
		if h.hasFieldForNotes() {
			return nil
		}
		moves = moves[len(byLine(moves)[0]):] // less the heading
	}
	start, end := moves[0].Offset, moves[len(moves)-1].lastOffset
	for _, aside := range asides {
		isBetweenMoves := start < aside[0].Offset && aside[0].Offset < end
		if isBetweenMoves && aside[0].Is("(", "[") && l.holdsColumn(itemsOf(aside)) {
			return refuse(aside[0].Line, "the remark %.40q stands between moves, and may hold one", strings.TrimSpace(aside.String()))
		}
	}
	return nil
}

// sideTags are the tags that name a player, and which one: the first or the second.
var sideTags = map[string]int{
	"x": 0, "red": 0, "white": 0, "first": 0, "player1": 0,
	"o": 1, "yellow": 1, "black": 1, "second": 1, "player2": 1, "blue": 1,
}

// startTags are the tags that may hold discs.
var startTags = []string{"fen", "position", "moves", "start"}

// readAsides notes the players, and the discs that were set up.
func (f *framedList) readAsides(asides []scan.Tokens) *Refusal {
	for _, aside := range asides {
		if f.setUp == "" {
			f.setUp = discsSetUp(aside)
		}
		if aside[0].Kind != scan.Tag {
			continue
		}
		name, value := aside[0].NameAndValue()
		if player, namesPlayer := sideTags[name]; namesPlayer {
			f.players[player] = value
		}
		mayHoldDiscs := hasDigit(value) || areColumns(strings.ReplaceAll(strings.ToLower(value), " ", ""))
		if slices.Contains(startTags, name) && mayHoldDiscs && envelopesIn(aside) == nil {
			return refuse(aside[0].Line, "the tag %s may hold discs that are not among the moves", strings.ToUpper(name))
		}
	}
	return nil
}

// discsSetUp returns the number in "(the first 4 were set up)", or "" for any other aside.
func discsSetUp(aside scan.Tokens) string {
	if !aside[0].Is("(") || !aside.Say(len(aside)-3, "set", "up", ")") {
		return ""
	}
	numbers := slices.DeleteFunc(slices.Clone(aside), func(t scan.Token) bool { return !hasDigit(t.Text) })
	if len(numbers) != 1 || numbers[0].Kind != scan.Number {
		return ""
	}
	return numbers[0].Text
}

// setUpDiscs returns how many of a game's discs the frame says were set up.
func (f *framedList) setUpDiscs(game *grid.Game) (int, *Refusal) {
	if f.setUp == "" {
		return 0, nil
	}
	discs, err := strconv.Atoi(f.setUp)
	if err != nil || discs > game.Discs() {
		return 0, refuse(noLine, "%.9s discs are said to be set up, but there are only %d", f.setUp, game.Discs())
	}
	return discs, nil
}
