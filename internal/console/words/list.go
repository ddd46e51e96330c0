package words

import (
	"slices"
	"strings"

	"connect4/internal/lines"
)

// A List is the words that one prompt takes. Of two with the same first letter,
// the earlier has that letter for short.
type List []Word

// Find returns the word that an answer starts with, in any case, and its
// operand. It returns the zero Word for any other answer.
func (l List) Find(answer string) (word Word, operand string) {
	name, rest, _ := strings.Cut(strings.ToLower(answer), " ")
	operand = strings.TrimSpace(rest)
	for _, word := range l {
		if word.isCalled(name) && word.takes(operand) {
			return word, operand
		}
	}
	if Help.isCalled(name) && Help.takes(operand) {
		return Help, operand
	}
	return Word{}, ""
}

// isCalled reports whether name is the word, its first letter, or its other spelling.
func (w Word) isCalled(name string) bool {
	if name == "" {
		return false
	}
	return name == w.Name || name == w.Name[:1] || name == w.Also
}

// takes reports whether an operand may follow the word. An Operand in capitals,
// such as [N], stands for anything, which the caller judges. An Operand in lower
// case, such as [first|second], lists all that may follow.
func (w Word) takes(operand string) bool {
	if operand == "" {
		return true
	}
	hasCapitals := w.Operand != strings.ToLower(w.Operand)
	if hasCapitals {
		return true
	}
	choices := strings.Split(strings.Trim(w.Operand, "[]"), "|")
	return slices.Contains(choices, operand)
}

// Names returns the words with commas between them. Neighbours with the same name count once.
func (l List) Names() string {
	var names []string
	for _, word := range l {
		names = append(names, word.Name)
	}
	return strings.Join(slices.Compact(names), ", ")
}

// Help returns whole lines that say what each word does.
func (l List) Help() string {
	var rows []lines.Row
	for _, word := range l {
		term := strings.TrimSpace(word.Name + " " + word.Operand)
		rows = append(rows, lines.Row{Term: term, Meaning: word.Does})
	}
	return lines.Table(rows)
}
