package tutor

import (
	"errors"
	"io"
	"strings"

	"connect4/internal/console"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/sitting"
)

const gameForms = "one on each line, such as 4424341, or tagged games one after another"

// importGames adds games from elsewhere to the journal, from a file or a paste.
func (l *learner) importGames(string) error {
	// The operand that the menu gives has lost its capitals and spacing, which a file's name needs.
	operand, fromZero := strings.CutPrefix(afterFirstWord(l.typed), "-zero")
	games, err := l.findGames(notation.Reader{Zero: fromZero}, strings.TrimSpace(operand))
	if err != nil {
		return err
	}
	matches, leaving := l.askSides(games)
	// Even if the player is leaving, the games that they have answered for are kept.
	if err := l.addMatches(matches); err != nil {
		return err
	}
	return leaving
}

// afterFirstWord returns the rest of a line that is not empty.
func afterFirstWord(line string) string {
	firstWord := strings.Fields(line)[0]
	_, rest, _ := strings.Cut(line, firstWord)
	return strings.TrimSpace(rest)
}

// readGames returns the games that can be read, and says what is wrong with the first few others.
func (l *learner) readGames(reader notation.Reader, source io.Reader) []notation.Position {
	const mostNotes = 5
	var games []notation.Position
	notes, refused := 0, 0
	err := reader.Games(source, func(game notation.Position, err error) (goOn bool) {
		if err != nil {
			refused++
			if refused <= notation.MostRefusalsShown {
				l.say("Line %d: %s", game.Line, console.Visible(forImport(err)))
			}
			return true
		}
		games = append(games, game)
		if game.Note != "" && notes < mostNotes {
			l.say("Line %d: %s", game.Line, console.Visible(game.Note))
			notes++
		}
		return true
	})

	if err != nil {
		l.say("Reading stopped: %s", console.Visible(forImport(console.Cause(err))))
	}
	if refused > 0 {
		l.say("Left out %s that could not be read.", lines.Count(refused, "game"))
	}
	l.say("Read %s.", lines.Count(len(games), "game"))
	if len(games) == 0 {
		l.say("Games are written %s.", gameForms)
	}
	return games
}

// forImport words an error of the reader's as a sentence. Its advice on -zero is meant for a command line.
func forImport(err error) string {
	var refusal *notation.Refusal
	if !errors.As(err, &refusal) || refusal.Advice != notation.UseZero {
		return err.Error() + "."
	}
	reworded := *refusal
	reworded.Advice = "if the columns count from 0, start again with import -zero"
	return reworded.Error() + "."
}

// addMatches judges the matches that the journal does not have yet, and adds them to it.
func (l *learner) addMatches(matches []sitting.Match) error {
	// An import that is cut short keeps what it has written, and the next one goes on from there.
	const gamesInAWrite = 50

	fresh := l.notInJournal(matches)
	for i, match := range fresh {
		l.add(&save.Game{Level: save.Imported, Match: match, Slips: l.slipsOf(&match)})
		done := i + 1
		if done%gamesInAWrite == 0 || done == len(fresh) {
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
	return nil
}

// notInJournal returns the matches that are new, each once. The same moves with the player on the other side are new.
func (l *learner) notInJournal(matches []sitting.Match) []sitting.Match {
	keyOf := func(m *sitting.Match) string { return m.Game().String() + m.Computer().String() }
	known := map[string]bool{}
	for _, record := range l.progress.Games {
		known[keyOf(&record.Match)] = true
	}
	var fresh []sitting.Match
	for _, match := range matches {
		if key := keyOf(&match); !known[key] {
			known[key] = true
			fresh = append(fresh, match)
		}
	}
	return fresh
}
