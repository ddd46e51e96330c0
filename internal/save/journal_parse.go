package save

import (
	"io"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// ParseJournal reads a journal. An error in the text names its line.
func ParseJournal(r io.Reader, names Names) (Journal, error) {
	p := newParser(r, names)
	head := p.firstLines(journalFormat)
	journal := Journal{Level: head.level, Seed: head.seed, Started: head.started}
	for p.err == nil {
		line := p.next("playing:") // Entries are optional, but that line is not.
		name, value, _ := strings.Cut(line, ": ")
		switch name {
		case "game":
			journal.Add(p.pastGame(value))
		case "puzzle":
			journal.Add(p.puzzle(value))
		case "exercise":
			journal.Add(p.exercise(value))
		case "drill":
			journal.Add(p.drill(value))
		case "take-back":
			journal.Add(p.takeBack(value))
		case "playing":
			journal.Playing = p.gameInProgress(value)
			p.end()
			return journal, p.err
		default:
			p.fail(`expected "game:", "puzzle:", "exercise:", "drill:", "take-back:" or "playing:", found %.40q`, p.typed)
		}
	}
	return journal, p.err
}

// puzzle parses a text such as "8, right".
func (p *parser) puzzle(text string) Puzzle {
	digits, right := p.attempt(text)
	number := p.count(digits)
	if number == 0 {
		p.fail("there is no puzzle 0")
	}
	return Puzzle{Number: number, Right: right}
}

// exercise parses a text such as "442, wrong".
func (p *parser) exercise(text string) Exercise {
	moves, right := p.attempt(text)
	game := p.moves(strings.TrimPrefix(moves, noMoves))
	return Exercise{Moves: game.String(), Right: right}
}

// takeBack parses a text such as "4444474".
func (p *parser) takeBack(text string) TakeBack {
	game := p.moves(text)
	if game.Discs() == 0 {
		p.fail("the take-back has no disc")
	}
	return TakeBack{Game: game}
}

// drill parses a text such as "strong-cells, right".
func (p *parser) drill(text string) Drill {
	name, right := p.attempt(text)
	chapter := p.oneOf(p.names.Chapters, name, "chapter", "chapters")
	return Drill{Chapter: chapter, Right: right}
}

// attempt parses "SUBJECT, right" or "SUBJECT, wrong". It cuts at the last comma,
// since an exercise's moves may have commas between them.
func (p *parser) attempt(text string) (subject string, right bool) {
	result := text
	if comma := strings.LastIndexByte(text, ','); comma >= 0 {
		subject, result = text[:comma], text[comma+1:]
	}
	return subject, p.either(rightWords, strings.TrimSpace(result))
}

// either parses a word that must be one of a choice's two.
func (p *parser) either(words choice, word string) bool {
	if word != words.yes && word != words.no {
		p.fail("expected %q or %q, found %.40q", words.yes, words.no, word)
	}
	return word == words.yes
}

// pastGame parses what follows "game:".
func (p *parser) pastGame(text string) *Game {
	fields := p.splitGame(text)
	game := &Game{Level: p.levelOr(fields.level, Imported, Spar, EndingSpar)}
	game.Match = p.match(fields)
	mayBeUnfinished := game.Level == Imported || IsSpar(game.Level)
	if !mayBeUnfinished && !game.Match.Over() {
		p.fail("the game is not over")
	}
	game.Slips = p.slips(fields.rest, &game.Match)
	return game
}

// gameInProgress parses what follows "playing:". It returns nil between games.
func (p *parser) gameInProgress(text string) *Game {
	if text == noMatch {
		return nil
	}
	fields := p.splitGame(text)
	game := &Game{Level: p.levelOr(fields.level, Spar, EndingSpar)}
	game.Match = p.match(fields)
	p.checkInProgress(&game.Match)
	rest := fields.rest
	if len(rest) > 0 && rest[0] == reopenedWord {
		game.Reopened = true
		rest = rest[1:]
	}
	game.Slips = p.slips(rest, &game.Match)
	return game
}

// levelOr checks the name of a level, or of one of some kinds of game that stand in its place.
func (p *parser) levelOr(name string, kinds ...string) string {
	if i := slices.Index(kinds, name); i >= 0 {
		return kinds[i]
	}
	return p.level(name)
}

// gameFields are the parts of a game's line, cut apart but not yet checked.
// The comments show those of
//
//	easy, you first, aided, moves 4141414, set up 4, disc 5 deep
type gameFields struct {
	level   string   // "easy"
	pairing string   // "you first"
	aid     string   // "aided"
	moves   string   // " 4141414"
	setUp   string   // "4", and "0" if the line does not say
	rest    []string // "disc 5 deep": the slips, after "reopened" if the line has that
}

// splitGame cuts a game's line at its commas. The fields up to the moves must be there.
func (p *parser) splitGame(text string) gameFields {
	parts := strings.Split(text, ", ")
	if len(parts) < 4 || !strings.HasPrefix(parts[3], "moves") {
		p.fail(`expected "LEVEL, you first, unaided, moves 4453", found %.60q`, text)
		return gameFields{}
	}
	fields := gameFields{
		level:   parts[0],
		pairing: parts[1],
		aid:     parts[2],
		moves:   strings.TrimPrefix(parts[3], "moves"),
		setUp:   "0",
	}
	rest := parts[4:]
	// Moves that were typed as "4, 4, 5" have been cut into parts of one character each.
	for len(rest) > 0 && len(rest[0]) == 1 {
		fields.moves += rest[0]
		rest = rest[1:]
	}
	if len(rest) > 0 && strings.HasPrefix(rest[0], "set up ") {
		fields.setUp = strings.TrimPrefix(rest[0], "set up ")
		rest = rest[1:]
	}
	fields.rest = rest
	return fields
}

// match checks the fields from the pairing to the set-up, and returns the match that they describe.
func (p *parser) match(fields gameFields) sitting.Match {
	computer := grid.X
	if p.either(playerFirstWords, fields.pairing) {
		computer = grid.O
	}
	aided := p.either(aidedWords, fields.aid)
	game := p.moves(fields.moves)
	setUp := p.number(fields.setUp, uint64(game.Discs()))
	match := sitting.NewMatch(computer, game, int(setUp))
	if aided {
		match.Aid()
	}
	return match
}

// slips parses a match's slips. Each must be a disc that the player dropped, and
// come after the slip before it. Discs that were set up were dropped by nobody.
func (p *parser) slips(texts []string, match *sitting.Match) []Slip {
	if len(texts) == 0 {
		return nil
	}
	slips := make([]Slip, len(texts))
	previous := match.SetUp()
	last := match.Game().Discs()
	for i, text := range texts {
		slip := p.slip(text)
		inOrder := previous < slip.Disc && slip.Disc <= last
		byPlayer := grid.TurnAfter(slip.Disc-1) != match.Computer()
		if !inOrder || !byPlayer {
			p.fail("disc %d is not one of the player's, or is out of order", slip.Disc)
		}
		slips[i] = slip
		previous = slip.Disc
	}
	return slips
}

// slip parses a text such as "disc 4 allowed-trap".
func (p *parser) slip(text string) Slip {
	rest, ok := strings.CutPrefix(text, "disc ")
	if !ok {
		p.fail(`expected "disc N KIND", found %.40q`, text)
	}
	digits, name, _ := strings.Cut(rest, " ")
	disc := p.count(digits)
	kind := p.oneOf(p.names.Kinds, name, "kind of slip", "kinds")
	return Slip{Disc: disc, Kind: kind}
}
