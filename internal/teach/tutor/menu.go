package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/sitting"
	"connect4/internal/teach/course"
	"connect4/internal/teach/explain"
)

// A menuItem is one thing that learn offers. Its number is its place in the
// menu, and people's scripts hold both that and its word: add new ones at the end.
type menuItem struct {
	word    words.Word
	operand string // that its number stands for
	status  string // in brackets after it
	run     func(operand string) error
}

func (l *learner) menuItems() []menuItem {
	due, _, _ := l.progress.Mistakes.Count()
	return []menuItem{
		{words.Play, "first", "", l.playAs},
		{words.Play, "second", "", l.playAs},
		{words.Level, "", l.journal.Level, l.chooseLevel},
		{words.Mistakes, "", fmt.Sprint(due, " due"), l.mistakes},
		{words.Puzzles, "", "", l.choosePuzzle},
		{words.Progress, "", "", l.showProgress},
		{words.Games, "", "", l.pastGames},
		{words.Quit, "", "", func(string) error { return errQuit }},
		{words.Course, "", fmt.Sprintf("%d of %d done", len(l.progress.Passed), len(course.Chapters)), l.course},
		{words.Import, "", "", l.importGames},
	}
}

// menu offers the menu once.
func (l *learner) menu() error {
	const itemsInTheFirstLine = 4
	items, text := l.menuItems(), ""
	p := prompt{text: "learn> ", takes: fmt.Sprint("a number from 1 to ", len(items))}
	for i, item := range items {
		gap := "  "
		if i == 0 || i == itemsInTheFirstLine {
			gap = "\n"
		}
		if text += gap + strings.TrimSpace(fmt.Sprintf("%d) %s %s", i+1, item.word.Name, item.operand)); item.status != "" {
			text += " (" + item.status + ")"
		}
		p.words = slices.Compact(append(p.words, item.word))
	}
	if l.sitting.Playing() { // it comes and goes, so it has no number
		text, p.words = text+"\nYour game is put aside: type resume to go on with it.", append(p.words, words.Resume)
	}
	l.show(text + "\n")
	for {
		a, err := l.ask(p)
		if err != nil {
			return err
		} else if a.word == words.Resume {
			return l.resume()
		}
		for i, item := range items {
			if a.word == item.word {
				return item.run(a.text)
			} else if a == (answer{text: strconv.Itoa(i + 1)}) {
				return item.run(item.operand)
			}
		}
		l.guide(p)
	}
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

// chooseLevel takes a level by name, or else lists them and asks.
func (l *learner) chooseLevel(name string) error {
	names := robot.LevelNames()
	if name == "" {
		for i, name := range names {
			level, _ := robot.FindLevel(name)
			l.show(fmt.Sprintf("%d) %-7s  %s\n", i+1, name, level.Plays))
		}
		a, err := l.ask(prompt{text: "level> ", takes: "a level's number or name", words: words.List{words.Menu, words.Quit}})
		if name = a.text; err != nil {
			return err
		}
	}
	if number, isOne := numberIn(name, 1, len(names)); isOne {
		name = names[number-1]
	}
	level, err := robot.FindLevel(name)
	if err != nil {
		l.say("The level stays %s: %v.", l.journal.Level, err)
		return nil
	}
	l.journal.Level = level.Name
	l.write()
	l.say("Your next game is against %s.", level.Name)
	return nil
}

// pastGames lists the finished games, a page at a time from the latest, until the player picks one.
func (l *learner) pastGames(string) error {
	const page = 15
	games := l.progress.Games
	if len(games) == 0 {
		l.say("You have finished no game yet.")
		return nil
	}
	unlisted := len(games)
	listMore := func() {
		for i := max(unlisted-page, 0); i < unlisted; i++ {
			l.show(explain.PastGame(i+1, games[i]))
		}
		if unlisted = max(unlisted-page, 0); unlisted > 0 {
			l.say("Type older for the games before these.")
		}
	}
	listMore()
	p := prompt{text: "a game's number, or menu> ", takes: "a game's number for its lesson", words: words.List{words.Review, words.Examine, words.Older, words.Menu, words.Quit}}
	for {
		a, err := l.ask(p)
		switch number, isOne := numberIn(a.text, 1, len(games)); {
		case err != nil:
			return err
		case a.word == words.Older && unlisted > 0:
			listMore()
		case a.word == words.Older:
			l.say("There are no older games.")
		case !isOne:
			l.say("Type a game's number, from 1 to %d, or help.", len(games))
		case a.word == words.Examine:
			match := &games[number-1].Match
			return l.openBoard(newStudy(match.Game(), match.SetUp()))
		default:
			return l.debrief(games[number-1], "")
		}
	}
}
