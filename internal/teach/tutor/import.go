package tutor

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/explain"
)

var sideWords = words.List{words.AsX, words.AsO, words.Each, words.Skip, words.Menu, words.Quit}

const (
	gameForms = "one on each line, such as 4424341, or tagged games one after another"

	// likeAPath matches what starts as a path does, or ends in an extension and is no game, tag or link.
	likeAPath = `^["']?(?:[~./\\]|.:\\|[^\d\[#{][^=]*\.\pL+["']?$)|^\S+\.\pL{3}$`
)

// importGames adds games from elsewhere to the journal, from a file or a paste.
func (l *learner) importGames(string) error {
	operand := strings.TrimSpace(l.typed) // as the one given has lost its capitals and spacing
	operand, fromZero := strings.CutPrefix(strings.TrimSpace(operand[len(strings.Fields(operand)[0]):]), "-zero")
	in, err := l.findGames(strings.TrimSpace(operand))
	if in == nil {
		return err
	}
	defer in.Close()
	matches, leaving := l.askSides(l.readGames(notation.Reader{Zero: fromZero}, in)) // the games that were answered for are kept
	keyOf := func(m *sitting.Match) string { return m.Game().String() + m.Computer().String() }
	known := map[string]bool{}
	for _, g := range l.progress.Games {
		known[keyOf(&g.Match)] = true
	}
	var fresh []sitting.Match
	for _, m := range matches {
		if key := keyOf(&m); !known[key] {
			fresh, known[key] = append(fresh, m), true
		}
	}
	for i, match := range fresh {
		const gamesInAWrite = 50 // an import that is cut short keeps those, and the next one goes on from there
		l.add(&save.Game{Level: save.Imported, Match: match, Slips: l.slipsOf(&match)})
		if done := i + 1; done%gamesInAWrite == 0 || done == len(fresh) {
			if err := l.write(); err != nil {
				return err
			}
			l.say("Imported %d of %s.", done, lines.Count(len(fresh), "new game"))
		}
	}
	if old := len(matches) - len(fresh); old > 0 {
		l.say("Left out %s that your journal has already.", lines.Count(old, "game"))
	}
	if len(fresh) > 0 {
		l.say("Type games for their lessons, or mistakes to work on their slips, a few at a time. They count towards no level.")
	}
	return leaving
}

// findGames returns the file that the player names or the text that they paste, or nil.
func (l *learner) findGames(text string) (in io.ReadCloser, err error) {
	hasNoMoves := text != "" && !strings.ContainsAny(text, "0123456789[") // so it is no paste, though a title at the prompt is
	if text == "" {
		l.say("Type the name of a file of games, or paste some: %s.", gameForms)
		if text, err = l.read("import> "); err != nil || text == "" {
			return nil, err
		}
	}
	f, err := openTyped(text)
	switch {
	case err == nil:
		return f, nil
	case isCommand(text, sideWords):
		_, _, err = l.hear(prompt{takes: "the name of a file after import", words: sideWords}, text)
		return nil, err
	case hasNoMoves || regexp.MustCompile(likeAPath).MatchString(text):
		l.say("Nothing was imported: %s: %v.", console.Visible(text), console.Cause(err))
		return nil, nil
	}
	if text, err = l.paste(&notation.Paste{Many: true}, "Waiting for more games. Type done after the last.", text, append(words.List{words.Done}, sideWords...)); err != nil {
		return nil, err
	} else if len(text) > notation.MaxSize {
		l.say("Nothing was imported: a paste may have 64 KiB. Put the games in a file.")
		return nil, nil
	}
	return io.NopCloser(strings.NewReader(text)), nil
}

// openTyped opens a file whose name may be written as for a shell, as when it is dragged to a terminal.
func openTyped(name string) (*os.File, error) {
	if f, err := os.Open(name); err == nil {
		return f, nil
	}
	if unquoted := strings.Trim(name, `"'`); unquoted != name || filepath.Separator == '\\' {
		name = unquoted
	} else {
		name = regexp.MustCompile(`\\(.)`).ReplaceAllString(name, "$1")
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(name, "~/") {
		name = home + name[1:]
	}
	return os.Open(name)
}

// readGames returns the games that can be read, and says what is wrong with the first few others.
func (l *learner) readGames(reader notation.Reader, in io.Reader) (games []notation.Position) {
	const mostRemarks = 5
	remarks, refused := 0, 0
	err := reader.Games(in, func(p notation.Position, err error) bool {
		if err == nil {
			games = append(games, p)
		} else {
			p.Note, refused = err.Error()+".", refused+1
		}
		if p.Note != "" && remarks < mostRemarks {
			l.say("Line %d: %s", p.Line, strings.Replace(console.Visible(p.Note), "use -zero", "start again with import -zero", 1))
			remarks++
		}
		return true
	})
	if err != nil {
		l.say("Reading stopped: %v.", console.Cause(err))
	}
	if refused > 0 {
		l.say("Left out %s that could not be read.", lines.Count(refused, "game"))
	}
	if l.say("Read %s.", lines.Count(len(games), "game")); len(games) == 0 {
		l.say("Games are written %s.", gameForms)
	}
	return games
}

// askSides returns games as the player's own. A side serves for all of them, and
// a name for those that have it in their tags; the others are asked about one by one.
func (l *learner) askSides(games []notation.Position) (matches []sitting.Match, err error) {
	sides := map[words.Word]grid.Side{words.AsX: grid.X, words.AsO: grid.O}
	var a answer
	name, oneByOne := "", len(games) == 1
	for _, g := range games {
		for cmp.Or(sideOf(name, g), sides[a.word]) == grid.Nobody && a.word != words.Skip {
			question := "Which side were you in these games? X moved first. Type each if it varied."
			if oneByOne {
				question = "Which side were you in this game? X moved first."
			}
			l.say("%s Moves: %v", console.Visible(explain.Voice{}.Listed(&g)), &g.Game)
			l.say("%s", question)
			if a, err = l.ask(prompt{text: "X, O, your name or skip> ", takes: "your name, as the games' tags have it", words: sideWords}); err != nil {
				return matches, err
			}
			if slices.ContainsFunc(games, func(g notation.Position) bool { return sideOf(a.text, g) != grid.Nobody }) {
				name = a.text
			} else if a.text != "" {
				l.say("No game has just that name in its tags. Type all of it, as they spell it.")
			}
			oneByOne = oneByOne || name != "" || a.word == words.Each
		}
		if side := cmp.Or(sideOf(name, g), sides[a.word]); side != grid.Nobody {
			matches = append(matches, sitting.NewMatch(side.Other(), g.Game, g.SetUp))
		}
		if oneByOne || a.word == words.Skip {
			a = answer{}
		}
	}
	return matches, nil
}

// sideOf returns the side that a game's tags give a player, or Nobody.
func sideOf(name string, g notation.Position) grid.Side {
	return grid.Side(1 + slices.IndexFunc(g.Players[:], func(player string) bool { return name != "" && strings.EqualFold(player, name) }))
}
