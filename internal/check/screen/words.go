package screen

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"connect4/internal/lines"
)

// This file has the English in which other people's programs give a result.

var (
	winWords  = lines.Pattern(`(?i)\b(wins|won|winner|victory|victorious|champion|beats|defeats|loses|lost|you win)\b|\bwin!`)
	drawWords = lines.Pattern(`(?i)\b(drawn?|tied?|stalemate)\b`)
	cheers    = lines.Pattern(`(?i)congrat|(four|4)\W+in\W+a\W+row|connect(s|ed) (four|4)`)

	// denials take back the word for a win that stands in them.
	denials = lines.Pattern(`(?i)` + winnerIsNone + `|(\b(` + noOne + `|` + notJustOne + `)\b|n't)` + restOfClause)
)

const (
	winnerIsNone = `\bwinner\W+(is )?(none|no|nobody|draw|tie)\b`
	notJustOne   = `nobody|neither|not|none of|without|both|every\w+`
	restOfClause = `[^.,:;!?\n]*`

	// noOne has the "no" that denies a win, unlike that of "No room left so Li wins".
	noOne = `noone|no\W(\w+ )?(one|body|player|side|team|colou?r|win|victor|champion|loser)\w*`
)

// AnnouncesWin tells "Li wins!" from "Nobody wins!".
func AnnouncesWin(text string) bool {
	affirmed := denials().ReplaceAllString(text, "")
	return winWords().MatchString(affirmed)
}

// AnnouncesDraw reports whether a text has a word for a draw.
func AnnouncesDraw(text string) bool { return drawWords().MatchString(text) }

// soundsDrawn is AnnouncesDraw for a place where a draw is due, so that "No room left" will do.
func soundsDrawn(text string) bool {
	return AnnouncesDraw(text) || denials().MatchString(text) || hasWord(strings.ToLower(text), "no")
}

var menuOnwards = lines.Pattern(`(?is)\b(score|quit).*`)

// BeforeMenu cuts a text where the menu shows, since a score after it has the words of a result.
func BeforeMenu(text string) string { return menuOnwards().ReplaceAllString(text, "") }

// A Score is three counts, as they are written.
type Score struct{ X, O, Draws string }

// scoreLine has a number soon after an X, one soon after an O, and one soon after any word.
var scoreLine = lines.Pattern(`(?i)\bX\D{0,12}(\d+)\W+O\D{0,12}(\d+)\W+\pL\D{0,12}(\d+)`)

// Scores returns all that can be read in a text.
func Scores(text string) []Score {
	var all []Score
	for _, found := range scoreLine().FindAllStringSubmatch(text, -1) {
		all = append(all, Score{X: found[1], O: found[2], Draws: found[3]})
	}
	return all
}

// Clip shortens a line that is too long to quote.
func Clip(line string) string {
	const longest = 120 // characters
	if utf8.RuneCountInString(line) <= longest {
		return line
	}
	return fmt.Sprintf("%.*s...", longest, line)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasWord(text, word string) bool {
	partsWords := func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }
	return slices.Contains(strings.FieldsFunc(text, partsWords), word)
}

// wordsOf returns a line with single spaces, and less an answer that is echoed at its end.
func wordsOf(line string) string {
	return lines.SingleSpaced(strings.TrimRight(line, "0123456789 \n"))
}
