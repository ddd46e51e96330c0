package tutor

import (
	"fmt"
	"slices"
	"strconv"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/sitting"
	"connect4/internal/teach/course"
	"connect4/internal/teach/explain"
)

// A menuItem is one thing that learn offers. Its number is its place in
// the list. People's scripts use both the numbers and the words, so add new items at the end.
type menuItem struct {
	word    words.Word
	operand string // what run gets if the item is picked by its number
	status  string // shown in brackets after the word
	run     func(operand string) error
}

func (l *learner) menuItems() []menuItem {
	due, _, _ := l.progress.Mistakes.Count()
	chaptersDone := fmt.Sprintf("%d of %d done", len(l.progress.Passed), len(course.Chapters))
	return []menuItem{
		{word: words.Play, operand: "first", run: l.playAs},
		{word: words.Play, operand: "second", run: l.playAs},
		{word: words.Level, status: l.journal.Level, run: l.chooseLevel},
		{word: words.Mistakes, status: fmt.Sprint(due, " due"), run: l.mistakes},
		{word: words.Puzzles, run: l.choosePuzzle},
		{word: words.Progress, run: l.showProgress},
		{word: words.Games, run: l.pastGames},
		{word: words.Quit, run: func(string) error { return errQuit }},
		{word: words.Course, status: chaptersDone, run: l.course},
		{word: words.Import, run: l.importGames},
		{word: words.Spar, status: "learn to beat perfect", run: l.startSpar},
	}
}

// menu shows the menu, and runs the item that the player picks.
func (l *learner) menu() error {
	items := l.menuItems()
	p := prompt{text: "learn> ", takes: fmt.Sprint("a number from 1 to ", len(items))}
	for _, item := range items {
		if !slices.Contains(p.words, item.word) {
			p.words = append(p.words, item.word)
		}
	}
	l.show(menuText(items))
	if l.sitting.Playing() { // resume comes and goes, so it has no number
		l.say("Your game is put aside: type resume to go on with it.")
		p.words = append(p.words, words.Resume)
	}

	for {
		a, err := l.ask(p)
		if err != nil {
			return err
		}
		if a.word == words.Resume {
			return l.resume()
		}
		for i, item := range items {
			if a.word == item.word {
				return item.run(a.text)
			}
			if a.word == noWord && a.text == strconv.Itoa(i+1) {
				return item.run(item.operand)
			}
		}
		l.guide(p)
	}
}

// menuText returns the items in as few lines as hold them, after an empty one. Quit comes last, whatever its number.
func menuText(items []menuItem) string {
	var labels []string
	var quit string
	for i, item := range items {
		if item.word == words.Quit {
			quit = item.label(i + 1)
		} else {
			labels = append(labels, item.label(i+1))
		}
	}

	text := ""
	line := labels[0]
	for _, label := range append(labels[1:], quit) {
		if longer := line + "  " + label; len(longer) <= explain.Width {
			line = longer
		} else {
			text += line + "\n"
			line = label
		}
	}
	return "\n" + text + line + "\n"
}

func (item menuItem) label(number int) string {
	label := fmt.Sprintf("%d) %s", number, item.word.Name)
	if item.operand != "" {
		label += " " + item.operand
	}
	if item.status != "" {
		label += " (" + item.status + ")"
	}
	return label
}

// playAs starts a game in which the player goes first, or "second".
func (l *learner) playAs(turn string) error {
	computer := grid.O
	if turn == "second" {
		computer = grid.X
	}
	return l.start(sitting.NewMatch(computer, grid.Game{}, 0), l.journal.Level)
}

func (l *learner) showProgress(string) error {
	l.show(explain.Progress(l.progress, l.journal.Level))
	return nil
}

// chooseLevel takes a level by name or number. For no choice it lists the levels and asks.
func (l *learner) chooseLevel(choice string) error {
	names := robot.LevelNames()
	if choice == "" {
		l.listLevels()
		a, err := l.ask(prompt{text: "level> ", takes: "a level's number or name", words: words.List{words.Menu, words.Quit}})
		if err != nil {
			return err
		}
		choice = a.text
	}
	if number, isNumber := numberIn(choice, 1, len(names)); isNumber {
		choice = names[number-1]
	}
	level, err := robot.FindLevel(choice)
	if err != nil {
		l.say("The level stays %s: %v.", l.journal.Level, err)
		return nil
	}

	l.journal.Level = level.Name
	if err := l.write(); err != nil {
		return err
	}
	l.say("Your next game is against %s.", level.Name)
	return nil
}

func (l *learner) listLevels() {
	for i, name := range robot.LevelNames() {
		level, _ := robot.FindLevel(name)
		l.show(fmt.Sprintf("%d) %-7s  %s\n", i+1, name, level.Plays))
	}
}
