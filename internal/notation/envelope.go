package notation

import (
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/notation/scan"
)

// An envelope is a solver's link or a JSON object, which carries a list of moves.
type envelope struct {
	list   string
	isLink bool
	line   int
}

// envelopesIn returns the envelopes of a text, also those in its asides, or nil.
func envelopesIn(text scan.Tokens) []envelope {
	var envelopes []envelope
	for _, token := range text {
		if token.Kind != scan.Link && token.Kind != scan.Object && token.Kind != scan.Tag {
			continue
		}
		written := strings.ToLower(token.Text)
		for _, list := range queriedLists(written) {
			envelopes = append(envelopes, envelope{list: list, isLink: true, line: token.Line})
		}
		for _, list := range movesFields(written) {
			envelopes = append(envelopes, envelope{list: list, line: token.Line})
		}
	}
	return envelopes
}

// queriedLists returns what follows each ?pos= or &pos= of a text.
func queriedLists(text string) []string {
	var lists []string
	for _, value := range strings.Split(strings.ReplaceAll(text, "&pos=", "?pos="), "?pos=")[1:] {
		if end := strings.IndexAny(value, "&#"+scan.LinkEnds); end >= 0 {
			value = value[:end]
		}
		lists = append(lists, value)
	}
	return lists
}

// movesFields returns each string or array that some JSON calls "moves". The JSON may be cut short after that.
func movesFields(json string) []string {
	const space = " \t\n"
	var lists []string
	for _, rest := range strings.Split(json, `"moves"`)[1:] {
		value, isName := strings.CutPrefix(strings.TrimLeft(rest, space), ":")
		value = strings.TrimLeft(value, space)
		if !isName || value == "" {
			continue
		}
		end := 0
		switch value[0] {
		case '"':
			end = 1 + strings.Index(value[1:], `"`)
		case '[':
			end = strings.Index(value, "]")
		}
		isFlat := end > 0 && !strings.Contains(value[1:end], "[")
		if isFlat {
			lists = append(lists, value[:end+1])
		}
	}
	return lists
}

// open takes the list out of a text's envelopes. The items are the text's, and may hold no more moves.
func (f *framedList) open(envelopes []envelope, items []item) *Refusal {
	first := envelopes[0]
	differs := func(e envelope) bool { return e.list != first.list || e.isLink != first.isLink }
	if slices.ContainsFunc(envelopes, differs) { // Markdown has an address twice
		return twoLists()
	}

	around := slices.DeleteFunc(items, func(it item) bool { return it.Kind == scan.Link || it.Kind == scan.Object })
	for _, line := range byLine(around) {
		rest := cutResults(line)
		mayBeMoves := hasDigit(textOf(rest)) || slices.ContainsFunc(rest, isLetters)
		if mayBeMoves && !f.isTitle(line) {
			return refuse(line[0].Line, "%.40q may be more moves than %.42q", textOf(rest), strings.Trim(first.list, `"`))
		}
	}

	if first.isLink {
		f.labels = grid.FromOne // as on the site, whoever pastes its link
	}
	f.isFromLink = first.isLink
	f.mayBeEmpty = true
	f.items = itemsOf(scan.Text(first.list, first.line))
	return nil
}
