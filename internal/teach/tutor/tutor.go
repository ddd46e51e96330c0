// Package tutor holds the dialogues of learn and analyse. All that they print
// is for people, and the input may end at any of their prompts.
package tutor

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
)

// A Tutor is what the dialogues talk and think with.
type Tutor struct {
	Console *console.Console
	Style   grid.Style
	Solver  *solver.Solver
	Think   func(work func()) // runs work that may keep the player waiting

	typed  string // the latest line, as it came
	unread string // the line that ended a paste, for the next prompt

	// failure is why the journal could not be kept. It sticks: nothing more is
	// shown, and the next prompt returns it.
	failure error
}

// These unwind a dialogue from whichever prompt the player leaves it at.
var (
	errQuit = errors.New("the player has quit")
	errMenu = errors.New("the player wants the menu")
)

const farewell = "Bye."

// finish turns the error that ended a dialogue into its result.
func (t *Tutor) finish(err error) error {
	if err == errQuit {
		t.Console.Say(farewell)
		return nil
	}
	return err
}

// say writes a paragraph.
func (t *Tutor) say(format string, args ...any) {
	t.show(explain.Paragraph(fmt.Sprintf(format, args...)))
}

// show writes whole lines.
func (t *Tutor) show(text string) {
	if t.failure == nil {
		t.Console.Show([]byte(text))
	}
}

func (t *Tutor) showGrid(game *grid.Game) { t.show(string(t.Style.Draw(nil, game))) }

func (t *Tutor) voice(player grid.Side) explain.Voice {
	return explain.Voice{Style: t.Style, Player: player}
}

// think returns the result of work that may keep the player waiting.
func think[T any](t *Tutor, work func() T) (result T) {
	t.Think(func() { result = work() })
	return result
}

// A prompt is a question, and what it takes.
type prompt struct {
	text  string
	takes string // besides the words, such as "a column from 1 to 7"; "" for nothing
	words words.List

	enter words.Word // what an empty answer stands for, if anything

	// brief is the first help, where the whole table would push a lesson off the screen.
	brief func() string
}

// An answer is a word with its operand, or else just text.
type answer struct {
	word words.Word
	text string
}

// noWord is the word of an answer that is just text.
var noWord words.Word

func numberIn(text string, first, last int) (number int, isOne bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil && first <= number && number <= last
}

// read returns the next line as it was typed.
func (t *Tutor) read(promptText string) (line string, err error) {
	if t.typed, t.unread = t.unread, ""; t.typed == "" && t.failure == nil {
		t.typed, err = t.Console.Ask(console.Prompt{Text: promptText, Farewell: farewell})
	}
	return t.typed, cmp.Or(t.failure, err)
}

// ask returns the first answer that the caller must deal with.
func (t *Tutor) ask(p prompt) (answer, error) {
	for {
		text, err := t.read(p.text)
		if err != nil {
			return answer{}, err
		}
		if word, _ := p.words.Find(text); word == words.Help && p.brief != nil {
			t.show(p.brief())
			p.brief = nil
			continue
		}
		if a, dealtWith, err := t.hear(p, text); !dealtWith {
			return a, err
		}
	}
}

// hear deals with what means the same at every prompt.
func (t *Tutor) hear(p prompt, text string) (a answer, dealtWith bool, err error) {
	text = strings.Join(strings.Fields(text), " ")
	switch word, operand := p.words.Find(text); {
	case word == words.Quit:
		return a, false, errQuit
	case word.Name == words.Menu.Name:
		return a, false, errMenu
	case word == words.Help && p.takes == "":
		t.show("Type one of these words:\n" + p.words.Help())
	case word == words.Help:
		t.show("Type " + p.takes + ", or one of these words:\n" + p.words.Help())
	case word != words.Word{}:
		return answer{word, operand}, false, nil
	case text == "" && p.enter != words.Word{}:
		return answer{word: p.enter}, false, nil
	case text != "" && p.takes != "":
		return answer{text: text}, false, nil
	default:
		t.guide(p)
	}
	return a, true, nil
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
