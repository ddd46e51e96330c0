// Package words is the one table of the words that prompts take. A dialogue
// lists those that it offers, and finds answers and writes its help from that list.
package words

import (
	"fmt"
	"strings"
)

// A Word is something to type at a prompt.
type Word struct {
	Name    string
	Operand string // what may follow it, as the help shows it
	Does    string
}

// The words of a game.
var (
	Hint  = Word{Name: "hint", Does: "what each column leads to if both sides play perfectly"}
	Undo  = Word{Name: "undo", Does: "go back to your previous turn"}
	Redo  = Word{Name: "redo", Does: "put back what undo took"}
	Moves = Word{Name: "moves", Does: `the game so far, for "connect4 review" and "connect4 solve"`}
	Leave = Word{Name: "leave", Does: "leave this game; it counts for no one"}
)

// Help is in every List without being listed, and "?" stands for it.
var Help = Word{Name: "help"}

// A List is the words that one prompt takes. Of two with the same first letter,
// the earlier has that letter for short.
type List []Word

// Find returns the word that an answer starts with, in any case, and its
// operand. It returns the zero Word for any other answer.
func (l List) Find(answer string) (word Word, operand string) {
	name, operand, _ := strings.Cut(strings.ToLower(answer), " ")
	if name == "?" {
		name = Help.Name
	}
	for _, word := range append(l[:len(l):len(l)], Help) {
		if (name == word.Name || name == word.Name[:1]) && (operand == "" || word.Operand != "") {
			return word, strings.TrimSpace(operand)
		}
	}
	return Word{}, ""
}

// Help returns a line for each word.
func (l List) Help() string {
	width := 0
	for _, word := range l {
		width = max(width, len(word.usage()))
	}
	var lines []string
	for _, word := range l {
		lines = append(lines, fmt.Sprintf("  %-*s  %s", width, word.usage(), word.Does))
	}
	return strings.Join(lines, "\n")
}

func (w Word) usage() string { return strings.TrimSpace(w.Name + " " + w.Operand) }
