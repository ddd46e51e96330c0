package notation

import (
	"fmt"
	"strings"
)

// A format is one way to write a list of moves.
type format struct {
	name    string // as it ends "this may be"
	example string // of the game 4453, or of 4141414 if the game must be finished

	// parse takes items for as long as they fit, and reports whether it has taken them all.
	parse func(*parser) bool

	// A rival is a reading that people may mean and that we do not offer, as too much would be guessed.
	isRival bool
}

// formats has the plainer ones first, as of two that get equally far the earlier words the error. The rivals come last.
var formats = []format{
	{name: "a list of columns", example: "4, 4, 5, 3", parse: parseSeparated},
	{name: "columns written together", example: "4453", parse: parseTogether},
	{name: "pairs of columns", example: "44 53", parse: parsePairs},
	{name: "columns between full stops", example: "4.4.5.3", parse: parseDotted},
	{name: "sides and their moves", example: "X4 O4 X5 O3", parse: parseSided},
	{name: "numbered moves", example: "1. d1 d2 2. e1 c1", parse: parseNumbered},
	{name: "a table", example: "move,column\n1,4\n2,4\n3,5\n4,3", parse: parseTable},
	{name: "players and their moves", example: "Ann plays 4\nBo plays 4\nAnn plays 5\nBo plays 3", parse: parseNamed},
	{name: "a game and its winner", example: "4141414 1", parse: parseWithWinner},
	{name: "an answer of solve", example: "4453 -2", parse: parseScored},

	{name: "numbered rows with no heading", example: "1 4 4\n2 5 3", parse: parseNumberedRows, isRival: true},
	{name: "a number and a column for each disc", example: "4,1\n4,2\n5,3\n3,4", parse: parseNumberAndColumn, isRival: true},
	{name: "a player and a column for each disc", example: "1,4\n2,4\n1,5\n2,3", parse: parsePlayerAndColumn, isRival: true},
	{name: "a column and a row for each disc", example: "4,1 4,2 5,1 3,1", parse: parseColumnAndRow, isRival: true},
	{name: "moves and a score", example: "4453 2", parse: parseMaybeScored, isRival: true},
	{name: "moves and the score of a match", example: "4 4 5 3 2-1", parse: parseMatchScore, isRival: true},
	{name: "moves and a game's number or winner", example: `1,"4,4,5,3"`, parse: parseWithField, isRival: true},
}

// tryFormats has every format try a list. It returns the attempt that has read it or, with a refusal, the one that got furthest.
func (l *list) tryFormats() (*attempt, *Refusal) {
	if len(l.items) == 0 {
		return &attempt{}, refuse(noLine, "there are no moves and no grid in the text")
	}
	var best, other *attempt
	next := new(attempt)
	for i := range formats {
		next.try(&formats[i], l)
		switch {
		case best == nil || !next.format.isRival && next.getsFurtherThan(best):
			best = next
		case next.contradicts(best) && (other == nil || next.getsFurtherThan(other)):
			other = next
		default:
			continue // most attempts come to nothing, and the next can use their memory
		}
		next = new(attempt)
	}

	if refusal := l.checkTitleIsNoHeading(best); refusal != nil {
		return best, refusal
	}
	if other != nil {
		return best, l.doubt(best, other)
	}
	return best, best.refusal()
}

// getsFurtherThan compares two attempts. Of two that stop at one item, one that can say why counts as further.
func (a *attempt) getsFurtherThan(b *attempt) bool {
	if a.progress() != b.progress() {
		return a.progress() > b.progress()
	}
	return a.hasComplaint() && !b.hasComplaint()
}

// contradicts reports whether an attempt has another reading than the best one. A rival needs
// only the right shape for that: a game with an illegal move in it is still not some other game.
func (a *attempt) contradicts(best *attempt) bool {
	hasReading := a.isGame() || a.format.isRival && a.isParsed
	return hasReading && (!best.isGame() || a.columns() != best.columns())
}

// doubt refuses a list of which an attempt has another reading than the best one.
func (l *list) doubt(best, other *attempt) *Refusal {
	line := l.items[0].Line
	if best.isGame() {
		return twoReadings(line, other.format.name, other, best.format.name, best)
	}
	refusal := refuse(line, "this may be %s, but that would be a guess", other.format.name)
	refusal.hasTwoReadings = true
	if other.isGame() {
		refusal.Advice = Advice("if so, write " + other.columns())
	}
	return refusal
}

// twoReadings refuses a text that two attempts read, each as something with a name. The second has a game.
func twoReadings(line int, firstName string, first *attempt, secondName string, second *attempt) *Refusal {
	refusal := refuse(line, "this may be %s, or %s", firstName, secondName)
	refusal.hasTwoReadings = true
	var ways []string
	if first.isGame() {
		ways = append(ways, fmt.Sprintf("%s for the first", first.columns()))
	}
	ways = append(ways, fmt.Sprintf("%s for the second", second.columns()))
	refusal.Advice = Advice("write " + strings.Join(ways, ", or "))
	return refusal
}
