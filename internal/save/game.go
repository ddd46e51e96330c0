package save

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/sitting"
)

const (
	noMatch       = "nothing"
	youFirst      = "you first"
	computerFirst = "computer first"
)

// pairings name the kinds of game by the computer's side.
var pairings = [...]string{grid.Nobody: "two players", grid.O: youFirst, grid.X: computerFirst}

var menuOrder = []grid.Side{grid.Nobody, grid.O, grid.X}

// FormatGame returns the text of a saved game.
func FormatGame(s sitting.State) []byte {
	text := savedGame.head(savedGame.version, s.Level, s.Seed, s.Games)
	for _, computer := range menuOrder {
		wins := s.Score[computer]
		text = fmt.Appendf(text, "%s: X wins %d, O wins %d, draws %d\n", pairings[computer], wins[grid.X], wins[grid.O], wins[grid.Nobody])
	}
	playing := noMatch
	if s.Match != nil {
		playing = strings.TrimSpace(pairings[s.Match.Computer()] + "\nmoves: " + s.Match.Game().String())
	}
	return fmt.Appendf(text, "playing: %s\n%s\n", playing, lastLine)
}

// ParseGame reads a saved game. An error in the text names its line.
func ParseGame(r io.Reader, names Names) (s sitting.State, err error) {
	p := newParser(r, savedGame, names)
	s.Level, s.Seed, s.Games = p.head()
	for _, computer := range menuOrder {
		s.Score[computer] = p.wins(p.field(pairings[computer]))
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
	playing := p.oneOf([]string{pairings[grid.Nobody], youFirst, computerFirst, noMatch}, p.field("playing"), "kind of game", "kinds")
	computer := slices.Index(pairings[:], playing)
	if computer < 0 {
		return nil
	}
	match := sitting.NewMatch(grid.Side(computer), p.moves(p.field("moves")), 0)
	if match.Over() {
		p.fail("the game in progress is already over")
	}
	return &match
}
