package tutor

import (
	"os"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/paths"
)

// This file finds the games to import, in a file or a paste.

var (
	// startsAsPath matches ~, a dot, a slash or a drive, perhaps after a quote.
	startsAsPath = lines.Pattern(`^["']?(?:[~./\\]|.:\\)`)
	// namesFile matches what ends in an extension, and is no game, tag, comment or link.
	namesFile = lines.Pattern(`^["']?[^\d\[#{][^=]*\.\pL+["']?$`)
	// isShortFileName matches one word with an extension of three letters, such as 2024.txt.
	isShortFileName = lines.Pattern(`^\S+\.\pL{3}$`)
)

// findGames returns the games in the files that the player names, or in the text that they paste.
// The operand is what they typed after "import". If that is empty, it asks.
func (l *learner) findGames(reader notation.Reader, operand string) ([]notation.Position, error) {
	text := operand
	if text == "" {
		l.say("Type the name of a file of games, or paste some: %s.", gameForms)
		line, err := l.read("import> ")
		if err != nil || line == "" {
			return nil, err
		}
		text = line
	}

	// A file that exists is what the player means, whatever its name looks like.
	files, found := paths.Find(text)
	if found {
		return l.readFiles(reader, files), nil
	}
	if isCommand(text, importWords) {
		return nil, l.giveUpImport(text)
	}

	// The operand can be the start of a paste only if it has moves or a tag such as [X "name"].
	// A line at the prompt needs neither, as it may be the title of the games.
	mayBePaste := operand == "" || strings.ContainsAny(operand, "0123456789[")
	if mayBePaste && !looksLikePath(text) {
		return l.pasteGames(reader, text)
	}
	return l.readFiles(reader, files), nil // which says why the file cannot be opened
}

func (l *learner) readFiles(reader notation.Reader, names []string) []notation.Position {
	var games []notation.Position
	for _, name := range names {
		file, err := os.Open(name)
		if err != nil {
			l.say("Nothing was imported from %s: %v.", console.Visible(name), console.Cause(err))
			continue
		}
		if len(names) > 1 {
			l.say("%s:", console.Visible(name))
		}
		games = append(games, l.readGames(reader, file)...)
		file.Close()
	}
	return games
}

// giveUpImport obeys a command that came in place of the games. It returns the error of menu or quit.
func (l *learner) giveUpImport(command string) error {
	word, _ := importWords.Find(lines.SingleSpaced(command))
	if word == words.Help {
		l.help(prompt{takes: "the name of a file after import", words: importWords})
	}
	return wayOut(word)
}

func looksLikePath(text string) bool {
	return startsAsPath().MatchString(text) || namesFile().MatchString(text) || isShortFileName().MatchString(text)
}

// pasteGames returns the games of a paste whose first line has come.
func (l *learner) pasteGames(reader notation.Reader, firstLine string) ([]notation.Position, error) {
	const waiting = "Waiting for more games. Type done after the last."
	endings := append(words.List{words.Done}, importWords...)
	text, err := l.paste(&notation.Paste{Many: true}, waiting, firstLine, endings)
	if err != nil {
		return nil, err
	}
	if len(text) > notation.MaxSize {
		l.say("Nothing was imported: a paste may have 64 KiB. Put the games in a file.")
		return nil, nil
	}
	return l.readGames(reader, strings.NewReader(text)), nil
}
