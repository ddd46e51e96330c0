package notation

import (
	"slices"
	"strings"
	"unicode"
)

const (
	digits     = "0123456789"
	brackets   = "[](){}"
	separators = " \t\n,;\"'`/|>→-" + brackets
	stops      = ".:=_" // which, unlike separators, cannot stand between any two moves

	sideName    = `(?:red|yellow|blue|black|white|[xory])`
	wordForm    = `\pL*(?:[h-z]\pL|\pL[h-z]|[^\x00-\x7f\PL])\pL*` // letters that are not all columns
	commentForm = `(?:^|[ \t])#.*`
)

// A kind is what a token may be to a list of moves.
type kind uint8

const (
	tag    kind = iota // [Event "Club"]
	link               // an address or a JSON object, which may carry a list
	remark             // words in brackets, a comment, a chess mark such as $2, or whose turn it is
	label              // Moves:
	result             // but not 1-0 or 0-1, which may be columns
	figure             // a date, a score or the number of a game
	jumble             // what only starts like a move
	move               // a side and its move, or any number of columns or cells; it may prove to be a move's number
	word
	other
)

// tokenForms are tried in this order. What they leave between them is separators and stops.
var tokenForms = []string{
	tag:  `\[ *\w+ +"(?:[^"\\\n]|\\.)*" *\]`,
	link: `[a-z]+://[^\s)>\]"']*|[?&]pos=\S*|\{\s*"[^"]*"\s*:(?s:.*\}|.*)`,
	remark: `\([^()]*\b` + wordForm + `\b[^()]*\)|\[[^\[\]]*\b` + wordForm + `\b[^\[\]]*\]|\{[^{}]*\}|` +
		commentForm + "|^```[a-z]{4,}$| \\$\\d+|" + sideName + ` to (?:move|play)\b`,
	label:  `^[ \t]*"?(?:moves(?: so far| played)?|position|read as)\b"?(?:[ \t]*[:=])?`,
	result: `1/2-1/2|½-½|\*|(?:result(?::? *\d-\d)?|draw|(?:\pL*[h-z]\pL* )?(?:resigns|resigned|wins|won))\b!*`,
	figure: `(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|score:? *\d-\d|(?:game|puzzle) \d{3})\b`,
	jumble: `(?:^|[ \t,\[])-\d+|[a-z\d]+[!?+#]+[a-z\d]+`,
	move:   `(?:` + sideName + `[:=,]?[ \t]*(?:\d+|(?:[a-g]\d+)+)|[xo]: *[a-g]|\d+|(?:[a-g]\d*)+)\b[!?+#]*`,
	word:   wordForm + `|^[ |]*x[ \t,;|]+o[ |]*$`, // which heads two columns of moves
	other:  `[\pL\d]+|[^` + strings.NewReplacer("-", `\-`, "]", `\]`).Replace(separators+stops) + `]`,
}

var (
	anyToken = pattern("(" + strings.Join(tokenForms, ")|(") + ")")
	tagForm  = pattern(tokenForms[tag])
	sideOf   = pattern(`^` + sideName)
)

// A token is a piece of a clean text.
type token struct {
	kind          kind
	gap, text     string // the gap is what stands before it
	side, columns string // of a move, in lower case
	line          int    // counting from 0
}

func (t token) hasDigit() bool { return strings.ContainsAny(t.text, digits) }
func (t token) isNumber() bool { return strings.Trim(t.text, digits) == "" }

// isWord reports whether a token can make its line a title.
func (t token) isWord() bool {
	return t.kind == word || t.kind == label || t.kind == figure || t.kind == result && unicode.IsLetter(rune(t.text[0]))
}

// scan cuts a clean text into tokens. A tag or a remark is only a space in the gap.
func scan(text string) (tokens []token) {
	var gap []byte
	from, line := 0, 0
	for _, at := range anyToken().FindAllStringSubmatchIndex(text, -1) {
		gap, line = append(gap, text[from:at[0]]...), line+strings.Count(text[from:at[0]], "\n")
		t := token{kind: kind(slices.Index(at[2:], at[0]) / 2), text: text[at[0]:at[1]], line: line}
		if from, line = at[1], line+strings.Count(t.text, "\n"); t.kind == tag || t.kind == remark {
			gap = append(gap, ' ')
			continue
		} else if t.kind == move {
			t.side = sideOf().FindString(strings.ToLower(t.text))
			t.columns = strings.Trim(strings.ToLower(t.text)[len(t.side):], ":=, \t!?+#")
		}
		t.gap, gap = string(gap), nil
		tokens = append(tokens, t)
	}
	return tokens
}

// tagIn returns the name of the first tag in a text, in lower case, and its value.
func tagIn(text string) (name, value string) {
	name, value, _ = strings.Cut(tagForm().FindString(text), `"`)
	return strings.ToLower(strings.Trim(name, "[ ")), strings.TrimSuffix(strings.TrimRight(value, " ]"), `"`)
}

// byLine groups tokens by the line that they start on.
func byLine(tokens []token) (all [][]token) {
	for i, t := range tokens {
		if i == 0 || t.line != tokens[i-1].line {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], t)
	}
	return all
}

// textOf returns tokens as they were written, from the first on.
func textOf(tokens []token) string {
	var text []byte
	for _, t := range tokens {
		text = append(append(text, t.gap...), t.text...)
	}
	return strings.TrimLeft(string(text), separators+stops)
}
