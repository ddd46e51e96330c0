package tutor

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/lines"
	"connect4/internal/notation"
)

// This file finds the games to import, in a file or a paste.

var (
	// startsAsPath matches ~, a dot, a slash or a drive, perhaps after a quote.
	startsAsPath = lines.Pattern(`^["']?(?:[~./\\]|.:\\)`)
	// namesFile matches what ends in an extension, and is no game, tag, comment or link.
	namesFile = lines.Pattern(`^["']?[^\d\[#{][^=]*\.\pL+["']?$`)
	// isShortFileName matches one word with an extension of three letters, such as 2024.txt.
	isShortFileName = lines.Pattern(`^\S+\.\pL{3}$`)

	escapedCharacter = lines.Pattern(`\\(.)`)
)

// findGames returns the file that the player names or the text that they paste, or nil if
// there is none. The operand is what they typed after "import". If that is empty, it asks.
func (l *learner) findGames(operand string) (io.ReadCloser, error) {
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
	file, openErr := openTyped(text)
	if openErr == nil {
		return file, nil
	}
	if isCommand(text, importWords) {
		return nil, l.giveUpImport(text)
	}

	// The operand can be the start of a paste only if it has moves or a tag such as [X "name"].
	// A line at the prompt needs neither, as it may be the title of the games.
	mayBePaste := operand == "" || strings.ContainsAny(operand, "0123456789[")
	if mayBePaste && !looksLikePath(text) {
		return l.pasteGames(text)
	}
	l.say("Nothing was imported: %s: %v.", console.Visible(text), console.Cause(openErr))
	return nil, nil
}

// giveUpImport obeys a command that came in place of the games. It returns the error of menu or quit.
func (l *learner) giveUpImport(command string) error {
	word, _ := importWords.Find(singleSpaced(command))
	if word == words.Help {
		l.help(prompt{takes: "the name of a file after import", words: importWords})
	}
	return wayOut(word)
}

func looksLikePath(text string) bool {
	return startsAsPath().MatchString(text) || namesFile().MatchString(text) || isShortFileName().MatchString(text)
}

// pasteGames returns a paste whose first line has come, or nil if it is too long.
func (l *learner) pasteGames(firstLine string) (io.ReadCloser, error) {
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
	return io.NopCloser(strings.NewReader(text)), nil
}

// openTyped opens a file whose name may be written as for a shell, as when it is dragged to a terminal.
func openTyped(name string) (*os.File, error) {
	if file, err := os.Open(name); err == nil {
		return file, nil
	}
	return os.Open(asShellReads(name))
}

// asShellReads takes the quotes or the backslashes out of a name, and puts the home directory for ~.
func asShellReads(name string) string {
	path := strings.Trim(name, `"'`)
	wasQuoted := path != name
	backslashEscapes := filepath.Separator != '\\'
	if !wasQuoted && backslashEscapes {
		path = escapedCharacter().ReplaceAllString(path, "$1")
	}
	home, err := os.UserHomeDir()
	if err == nil && strings.HasPrefix(path, "~/") {
		return home + strings.TrimPrefix(path, "~")
	}
	return path
}
