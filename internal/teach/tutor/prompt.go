package tutor

import (
	"slices"
	"strconv"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
)

// A prompt is a question, and what it takes.
type prompt struct {
	text  string
	takes string // besides the words, such as "a column from 1 to 7"; "" for nothing
	words words.List

	enter words.Word // what an empty answer stands for, if anything

	// brief is the first help, where the whole table would push a lesson off the screen. It may be nil.
	brief func() string
}

// An answer is a word with its operand as the text, or else just text.
type answer struct {
	word words.Word
	text string
}

// noWord is the word of an answer that is just text.
var noWord words.Word

// notUnderstood is the answer for a line that means nothing at its prompt.
var notUnderstood answer

// understand returns what a line means at the prompt.
func (p prompt) understand(line string) answer {
	text := lines.SingleSpaced(line)
	if text == "" {
		return answer{word: p.enter} // which is notUnderstood if Enter stands for nothing
	}
	if word, operand := p.words.Find(text); word != noWord {
		return answer{word: word, text: operand}
	}
	if p.takes == "" {
		return notUnderstood
	}
	return answer{text: text}
}

// numberIn reads a text as a number from first to last.
func numberIn(text string, first, last int) (number int, ok bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil && first <= number && number <= last
}

// read returns the next line as it was typed, and keeps it in t.typed.
func (t *Tutor) read(promptText string) (line string, err error) {
	if t.failure != nil {
		return "", t.failure
	}
	if t.unread != "" {
		t.typed = t.unread
		t.unread = ""
		return t.typed, nil
	}
	t.typed, err = t.Console.Ask(console.Prompt{Text: promptText, Farewell: farewell})
	return t.typed, err
}

// ask returns the first answer that the caller must deal with. It gives help
// itself, and turns the words that leave a dialogue into their errors.
func (t *Tutor) ask(p prompt) (answer, error) {
	for {
		line, err := t.read(p.text)
		if err != nil {
			return answer{}, err
		}
		a := p.understand(line)
		switch {
		case a == notUnderstood:
			t.guide(p)
		case a.word == words.Help && p.brief != nil:
			t.show(p.brief())
			p.brief = nil
		case a.word == words.Help:
			t.help(p)
		case wayOut(a.word) != nil:
			return answer{}, wayOut(a.word)
		default:
			return a, nil
		}
	}
}

// wayOut returns the error with which a word leaves a dialogue, or nil if it does not.
func wayOut(word words.Word) error {
	switch word {
	case words.Quit:
		return errQuit
	case words.Menu, words.Aside: // both are typed as "menu"; the second puts a game aside
		return errMenu
	case words.ToSpar, words.LeaveBoard:
		return errBack
	}
	return nil
}

// help says what each of a prompt's words does.
func (t *Tutor) help(p prompt) {
	if p.takes == "" {
		t.show("Type one of these words:\n")
	} else {
		t.show("Type " + p.takes + ", or one of these words:\n")
	}
	t.show(p.words.Help())
	givesPlans := slices.Contains(p.words, words.Plan) || slices.Contains(p.words, words.Nudge)
	if givesPlans {
		t.say(explain.PlanBasics)
	}
}

// guide says in a line what a prompt takes.
func (t *Tutor) guide(p prompt) {
	if p.takes == "" {
		t.say("Type %s or help.", p.words.Names())
	} else {
		t.say("Type %s, or help.", p.takes)
	}
}

// askColumn asks the side to move until it gives a column with room, or else one of the
// words offered. It returns noWord with a column, and deals with the word threats itself.
func (t *Tutor) askColumn(game *grid.Game, offered words.List) (words.Word, grid.Column, error) {
	p := prompt{
		text:  game.Turn().String() + ", column (1 to 7)> ",
		takes: "a column from 1 to 7",
		words: offered,
	}
	for {
		a, err := t.ask(p)
		if err != nil {
			return noWord, 0, err
		}
		column, isColumn := grid.ParseColumn(a.text)
		switch {
		case a.word == words.Threats:
			t.show(t.voice(game.Turn()).Threats(game, coach.Threats(game)))
		case a.word != noWord:
			return a.word, 0, nil
		case !isColumn:
			t.guide(p)
		case !game.HasRoom(column):
			t.say("Column %v is full.", column)
		default:
			return noWord, column, nil
		}
	}
}
