package save

import (
	"fmt"
	"io"
	"math"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/sitting"
)

const (
	noMatch       = "nothing"
	youFirst      = "you first"
	computerFirst = "computer first"
)

// pairings name the kinds of game by the computer's side, in the menu's order.
var pairings = []struct {
	name     string
	computer grid.Side
}{{"two players", grid.Nobody}, {youFirst, grid.O}, {computerFirst, grid.X}}

// FormatGame returns the text of a saved game.
func FormatGame(s sitting.State) []byte {
	text := fmt.Appendf(savedGame.firstLine(savedGame.version), "level: %s\nseed: %d\ngames started: %d\n", s.Level, s.Seed, s.Games)
	for _, p := range pairings {
		wins := s.Score[p.computer]
		text = fmt.Appendf(text, "%s: X wins %d, O wins %d, draws %d\n", p.name, wins[grid.X], wins[grid.O], wins[grid.Nobody])
	}
	playing := noMatch
	if s.Match != nil {
		playing = strings.TrimSpace(pairingOf(s.Match) + "\nmoves: " + s.Match.Game().String())
	}
	return fmt.Appendf(text, "playing: %s\n%s\n", playing, lastLine)
}

func pairingOf(match *sitting.Match) (name string) {
	for _, p := range pairings {
		if p.computer == match.Computer() {
			name = p.name
		}
	}
	return name
}

// ParseGame reads a saved game. An error in the text names its line.
func ParseGame(r io.Reader, names Names) (s sitting.State, err error) {
	p := newParser(r, savedGame, names)
	s.Level = p.level(p.field("level"))
	s.Seed = p.whole(p.field("seed"), math.MaxUint64)
	s.Games = p.count(p.field("games started"))
	for _, pairing := range pairings {
		s.Score[pairing.computer] = p.wins(p.field(pairing.name))
	}
	s.Match = p.match()
	return s, p.finish(p.next(lastLine))
}

func (p *parser) wins(text string) (wins [3]int) {
	rest, hasX := strings.CutPrefix(text, "x wins ")
	x, rest, hasO := strings.Cut(rest, ", o wins ")
	o, draws, hasDraws := strings.Cut(rest, ", draws ")
	if !hasX || !hasO || !hasDraws {
		p.fail(`expected "X wins N, O wins N, draws N", found %.60q`, p.typed)
	}
	wins[grid.X], wins[grid.O], wins[grid.Nobody] = p.count(x), p.count(o), p.count(draws)
	return wins
}

func (p *parser) match() *sitting.Match {
	playing := p.field("playing")
	var names []string
	for _, pairing := range pairings {
		if names = append(names, pairing.name); pairing.name != playing {
			continue
		}
		match := sitting.NewMatch(pairing.computer, p.moves(p.field("moves")), 0)
		if match.Over() {
			p.fail("the game in progress is already over")
		}
		return &match
	}
	if playing != noMatch {
		p.fail("%.40q is not a kind of game; the kinds are %s, %s", playing, strings.Join(names, ", "), noMatch)
	}
	return nil
}
