package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// This file recognises what may stand around a list of moves. Each step keeps
// the line ends, so that a refusal can name its line.

const (
	columnNumbers = "1 2 3 4 5 6 7"

	wordLetters = `(?:[h-z]\pL|\pL[h-z]|[^\x00-\x7f\PL])` // which are not all columns
	sideName    = `(?:red|yellow|blue|black|white|[xory])`
	tagForm     = `\[ *(\w+) +"((?:[^"\\\n]|\\.)*)" *\]`
	commentForm = "(?:^|[ \t])#.*|^```[a-z]{4,}$" // or the start of a block of code

	// turnForm is "O to move", "Red's turn" or "Next: O", but not "forces O to play 3".
	turnForm = `(?:^|[^\pL\s] *|\s\s|with |it's |it is |player )(` + sideName + `|[b12])(?:(?: is)? to (?:move\b|(?:play|go)(?: and\b|[.,:)]| *$))|'s (?:turn|move)\b)` +
		`|\b(?:turn|next|to move): *(` + sideName + `)\b`

	// runForm is what a title cannot hold, as it may be the first of the moves.
	runForm = `\b(?:[1-7]{3,}|[a-g]1|[xo]?[0-7]{1,2}[^\pL\d]+[xo]?[0-7]{1,2}|[a-g]\d?[^\pL\d]+[a-g]\d?)\b`
)

var (
	word     = pattern(wordLetters)
	realWord = pattern(`(?:^|[^\pL\d])\pL*` + wordLetters + `\pL*(?:[^\pL\d]|$)`) // with no digit in it
	tag      = pattern(tagForm)
	comment  = pattern(commentForm)
	turn     = pattern(turnForm)

	// remark is a comment in braces, words in brackets, a chess mark such as $2, or whose turn it is.
	remark  = pattern(`\{[^{}]*\}|\([^()]*` + wordLetters + `[^()]*\)|\[[^\[\]]*` + wordLetters + `[^\[\]]*\]| \$\d+|\b` + sideName + ` to (?:move|play)\b`)
	braced  = pattern(`\{((?:\s*(?:[0-7]|[a-g]\d)[,;]?){3,}\s*)\}`) // a list, and no comment
	setUp   = pattern(`\([^()\d]*(\d\d?) [^()\d]*set up\)`)
	link    = pattern(`[?&]pos=([^&#\s)>\]"']*)`)
	field   = pattern(`"moves"\s*:\s*("[^"]*"|\[[^\]]*\])`) // of JSON, ours included
	wrapper = pattern(`\S*[?&]pos=\S*|(?s:\{.*\})|"moves"\s*:\s*(?:"[^"]*"|\[[^\]]*\])`)
	label   = pattern(`^[ \t]*(?:moves(?: so far| played)?|position|read as)(?:[ \t]*[:=]|[ \t]+)`)
	ordinal = pattern(`^\s*position +\d\d?\s*(?:$|[:.,-]? *` + wordLetters + `|:)`) // "Position 2"

	// figure is a date, a time, a score or the number of a game.
	figure    = pattern(`\b(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?:\d\d|(?:score|result):? *\d-\d|(?:game|puzzle) \d{3})\b`)
	listStart = pattern(`^[^\pL\d]*(?:(?:move|turn) +1[.:)]|(?:` + sideName + `[:=,]? *)?(?:[0-7]{1,2}|[a-g]\d)\b)`)
	run       = pattern(runForm + `|: *[0-7]{1,2}\s*$`)
	lastRun   = pattern(runForm + `[.\s]*$`)
	result    = pattern(`(?:\A|[\s,;:])\(?(?:result:? *)?(?:(1-0|0-1)|1/2-1/2|½-½|\*|draw|(?:\pL*[h-z]\pL* )?(?:resign(?:s|ed)|wins|won))[)!."\s]*\z`)
)

// isTitle reports whether a line holds no moves, though it may hold numbers.
func isTitle(line string) bool {
	line = figure().ReplaceAllString(line, "")
	bare := strings.Trim(squeeze(line), separators+"=_:")
	return bare == "" || bare == "XO" || realWord().MatchString(line) && !listStart().MatchString(line) && !run().MatchString(line)
}

// cutLabel returns what follows a label such as "Moves:". "Position 2" is a title, unless it is alone.
func cutLabel(line string, isAlone bool) (list string, isLabelled bool) {
	name := label().FindString(line)
	list = line[len(name):]
	isWords := !strings.ContainsAny(name, ":=") && realWord().MatchString(list) && isTitle(list)
	if name == "" || isWords || !isAlone && ordinal().MatchString(line) {
		return line, false
	}
	return list, true
}

// blankOut leaves only the line ends of a text, and a space.
func blankOut(text string) string { return " " + strings.Repeat("\n", strings.Count(text, "\n")) }

// unwrap returns the moves of a link or of JSON, if the text is one of those.
func unwrap(text string) (list string, isWrapped bool, err error) {
	// Markdown has a link's address twice.
	found := append(slices.CompactFunc(link().FindAllStringSubmatch(text, -1), slices.Equal), field().FindAllStringSubmatch(text, -1)...)
	switch {
	case len(found) > 1:
		return "", false, fmt.Errorf("there are %d lists of moves: give only one", len(found))
	case len(found) == 0:
		return "", false, nil
	}
	for i, line := range strings.Split(wrapper().ReplaceAllStringFunc(text, blankOut), "\n") {
		if rest := remark().ReplaceAllString(comment().ReplaceAllString(line, ""), ""); strings.ContainsAny(rest, digits) && !isTitle(result().ReplaceAllString(rest, "")) {
			return "", false, errorAt(i, "%.40q may be more moves than those in %.50q: give only one list", strings.TrimSpace(rest), found[0][0])
		}
	}
	return strings.TrimRight(found[0][1], ".,"), true, nil
}

// findList blanks out the titles and the label above a list, and the result and the words below it.
func (r Reader) findList(text string, isAlone bool) (string, error) {
	all := strings.Split(strings.TrimRight(text, " \t\n"), "\n")
	isLabel := func(line string) bool { _, is := cutLabel(line, isAlone); return is }
	labelled := slices.IndexFunc(all, isLabel)
	if labelled >= 0 && slices.ContainsFunc(all[labelled+1:], isLabel) {
		return "", errors.New("there are 2 lists of moves, or more: give only one")
	}
	first := 0
	for ; first < len(all)-1 && first != labelled; first++ {
		line := figure().ReplaceAllString(all[first], "")
		if isWords := first < labelled && realWord().MatchString(line) && !lastRun().MatchString(line); !isWords && !isTitle(line) {
			break
		}
		all[first] = ""
	}
	name, rest, _ := strings.Cut(all[first], ": ")
	switch {
	case first > 0 && labelled < 0 && first == len(all)-1 && strings.TrimSpace(all[first]) == columnNumbers:
		return "", errorAt(first, "these are the numbers of a grid's columns, but the lines above are not its rows")
	case first == labelled:
		all[first], _ = cutLabel(all[first], isAlone)
	case first == len(all)-1 && run().MatchString(rest) && isTitle(name) && !listStart().MatchString(all[first]):
		all[first] = rest
	}
	return r.cutEnding(strings.Join(all, "\n"), labelled >= 0)
}

// cutEnding takes off a result and, after a label, lines of words such as a prompt.
func (r Reader) cutEnding(list string, isLabelled bool) (string, error) {
	const mostEndings, longestEnding = 20, 200
	for range mostEndings {
		list = strings.TrimRight(list, ".: \t\n")
		tail := max(0, len(list)-longestEnding)
		last := strings.LastIndex(list, "\n") + 1
		at := result().FindStringSubmatchIndex(list[tail:])
		switch {
		case at != nil && r.Zero && at[2] >= 0 && strings.Contains(list[:tail+at[0]], "-"):
			return "", fmt.Errorf("the last %s may be the result or two more moves", list[tail+at[2]:tail+at[3]])
		case at != nil && !(r.Zero && at[2] >= 0 && strings.Trim(list[:tail+at[0]], " \n1.):") == ""):
			list = list[:tail+at[0]]
		case isLabelled && strings.ContainsAny(list[:last], digits) && realWord().MatchString(list[last:]) && !strings.ContainsAny(figure().ReplaceAllString(list[last:], ""), digits):
			list = list[:last]
		default:
			return list, nil
		}
	}
	return list, nil
}
