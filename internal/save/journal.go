package save

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// A Journal is all that learn keeps: what has happened, and what is going on.
// The zero Journal lacks only a level.
type Journal struct {
	Level   string // for the next game
	Seed    uint64
	Started int   // games, so also the number of the one in progress
	Playing *Game // or nil

	entries []Entry
	history []byte // the text of the first written entries, which never changes
	written int
	needs   uint64 // the version that those entries need
}

// An Entry is a *Game, a Puzzle, an Exercise or a Drill.
type Entry interface{ appendTo(text []byte) []byte }

// A Game is a match against the computer, with the player's slips once it is over.
type Game struct {
	Level string
	Match sitting.Match
	Slips []Slip // in the order played

	// Reopened is whether a game in progress was taken up again after its end.
	// It is among the entries already, with the result that stands.
	Reopened bool
}

// Imported is the Level of a game that was played elsewhere. It need not be over,
// and its match's computer is the opponent.
const Imported = "imported"

// A Slip is a disc, counting from 1, and the name of what was wrong with it.
type Slip struct {
	Disc int
	Kind string
}

// A Puzzle is an attempt at one.
type Puzzle struct {
	Number int
	Right  bool // at the first try, and with no help
}

// An Exercise is an attempt at a position in which the player once slipped.
type Exercise struct {
	Moves string
	Right bool
}

// A Drill is an attempt at one, in the chapter of the course that has this name.
type Drill struct {
	Chapter string
	Right   bool
}

// Entries returns what has happened, oldest first.
func (j *Journal) Entries() []Entry { return j.entries }

// Add notes something that has happened.
func (j *Journal) Add(e Entry) { j.entries = append(j.entries, e) }

// Format returns the journal's text.
func (j *Journal) Format() []byte {
	const usualLine = 128
	j.history = slices.Grow(j.history, usualLine*(len(j.entries)-j.written))
	for ; j.written < len(j.entries); j.written++ {
		j.history = append(j.entries[j.written].appendTo(j.history), '\n')
		j.needs = max(j.needs, versionFor(j.entries[j.written]))
	}
	version, playing := max(j.needs, 1), []byte(noMatch)
	if j.Playing != nil {
		version, playing = max(version, versionFor(j.Playing)), j.Playing.appendFields(nil)
	}
	return slices.Concat(journal.head(version, j.Level, j.Seed, j.Started), j.history, fmt.Appendf(nil, "playing: %s\n%s\n", playing, lastLine))
}

// versionFor is the lowest that can hold an entry, so that an earlier release opens all that it can.
func versionFor(e Entry) uint64 {
	_, isDrill := e.(Drill)
	if g, isGame := e.(*Game); isDrill || isGame && (g.Reopened || g.Level == Imported) {
		return 2
	}
	return 1
}

// A choice is the words for true and false.
type choice struct{ yes, no string }

var aidNames, resultNames, orderNames = choice{"aided", "unaided"}, choice{"right", "wrong"}, choice{youFirst, computerFirst}

func (c choice) of(value bool) string {
	if value {
		return c.yes
	}
	return c.no
}

const reopened = "reopened"

func (g *Game) appendTo(text []byte) []byte { return g.appendFields(append(text, "game: "...)) }

func (g *Game) appendFields(text []byte) []byte {
	// A long journal has many of these, so they do without fmt.
	moves := strings.TrimSpace("moves " + g.Match.Game().String())
	text = append(text, g.Level+", "+pairings[g.Match.Computer()]+", "+aidNames.of(g.Match.Aided())+", "+moves...)
	if setUp := g.Match.SetUp(); setUp > 0 {
		text = fmt.Appendf(text, ", set up %d", setUp)
	}
	if g.Reopened {
		text = append(text, ", "+reopened...)
	}
	for _, s := range g.Slips {
		text = append(text, ", disc "+strconv.Itoa(s.Disc)+" "+s.Kind...)
	}
	return text
}

func (p Puzzle) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "puzzle: %d, %s", p.Number, resultNames.of(p.Right))
}

func (e Exercise) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "exercise: %s, %s", e.Moves, resultNames.of(e.Right))
}

func (d Drill) appendTo(text []byte) []byte {
	return fmt.Appendf(text, "drill: %s, %s", d.Chapter, resultNames.of(d.Right))
}

// ParseJournal reads a journal. An error in the text names its line.
func ParseJournal(r io.Reader, names Names) (j Journal, err error) {
	p := newParser(r, journal, names)
	j.Level, j.Seed, j.Started = p.head()
	for p.err == nil {
		name, value, _ := strings.Cut(p.next("playing:"), ": ")
		switch name {
		case "game":
			j.Add(p.game(value, true))
		case "puzzle":
			number, right := p.attempt(value)
			if j.Add(Puzzle{p.count(number), right}); p.count(number) == 0 {
				p.fail("there is no puzzle 0")
			}
		case "exercise":
			moves, right := p.attempt(value)
			game := p.moves(moves)
			j.Add(Exercise{game.String(), right})
		case "drill":
			chapter, right := p.attempt(value)
			j.Add(Drill{p.oneOf(p.names.Chapters, chapter, "chapter", "chapters"), right})
		case "playing":
			if value != noMatch {
				j.Playing = p.game(value, false)
			}
			return j, p.finish(p.next(lastLine))
		default:
			p.fail(`expected "game:", "puzzle:", "exercise:", "drill:" or "playing:", found %.40q`, p.typed)
		}
	}
	return j, p.err
}

func (p *parser) attempt(text string) (subject string, right bool) {
	comma := strings.LastIndex(text, ",")
	return text[:max(comma, 0)], p.either(resultNames, strings.TrimSpace(text[comma+1:]))
}

func (p *parser) either(names choice, name string) bool {
	if name != names.yes && name != names.no {
		p.fail("expected %q or %q, found %.40q", names.yes, names.no, name)
	}
	return name == names.yes
}

func (p *parser) game(text string, finished bool) *Game {
	fields := strings.Split(text, ", ")
	if len(fields) < 4 || !strings.HasPrefix(fields[3], "moves") {
		p.fail(`expected "LEVEL, you first, unaided, moves 4453", found %.60q`, text)
		return nil
	}
	g := &Game{Level: Imported}
	if fields[0] != Imported || !finished {
		g.Level = p.level(fields[0])
	}
	computer := grid.X
	if p.either(orderNames, fields[1]) {
		computer = grid.O
	}
	aided, moves, rest := p.either(aidNames, fields[2]), fields[3][len("moves"):], fields[4:]
	for len(rest) > 0 && len(rest[0]) == 1 { // moves with commas between them
		moves, rest = moves+rest[0], rest[1:]
	}
	game, setUp := p.moves(moves), 0
	if len(rest) > 0 && strings.HasPrefix(rest[0], "set up ") {
		setUp, rest = int(p.whole(rest[0][len("set up "):], uint64(game.Discs()))), rest[1:]
	}
	if g.Reopened = !finished && len(rest) > 0 && rest[0] == reopened; g.Reopened {
		rest = rest[1:]
	}
	if g.Match = sitting.NewMatch(computer, game, setUp); aided {
		g.Match.Aid()
	}
	if finished && !game.Over() && g.Level != Imported {
		p.fail("the game is not over")
	} else if !finished && game.Over() {
		p.fail("the game in progress is already over")
	}
	g.Slips = slices.Grow(g.Slips, len(rest))
	for _, field := range rest {
		slip := p.slip(field)
		if slip.Disc <= setUp || slip.Disc > game.Discs() || grid.TurnAfter(slip.Disc-1) == computer {
			p.fail("disc %d is not one of the player's, or is out of order", slip.Disc)
		}
		g.Slips, setUp = append(g.Slips, slip), slip.Disc
	}
	return g
}

func (p *parser) slip(text string) Slip {
	rest, isSlip := strings.CutPrefix(text, "disc ")
	disc, kind, _ := strings.Cut(rest, " ")
	if !isSlip {
		p.fail(`expected "disc N KIND", found %.40q`, text)
	}
	return Slip{p.count(disc), p.oneOf(p.names.Kinds, kind, "kind of slip", "kinds")}
}
