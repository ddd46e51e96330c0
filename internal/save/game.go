package save

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/sitting"
)

// scoreOrder is the order of the score's lines, each known by the computer's
// side. It is the order in which the menu offers those games.
var scoreOrder = []grid.Side{grid.Nobody, grid.O, grid.X}

// FormatGame returns the text of a saved game.
func FormatGame(state sitting.State) []byte {
	head := header{level: state.Level, seed: state.Seed, started: state.Games}
	text := gameFormat.firstLines(gameFormat.latest, head)
	for _, computer := range scoreOrder {
		wins := state.Score[computer]
		text = fmt.Appendf(text, "%s: X wins %d, O wins %d, draws %d\n",
			pairings[computer], wins[grid.X], wins[grid.O], wins[grid.Nobody])
	}
	text = appendSavedMatch(text, state.Match)
	return append(text, lastLine+"\n"...)
}

// appendSavedMatch adds the lines for the match in progress, which may be nil.
func appendSavedMatch(text []byte, match *sitting.Match) []byte {
	if match == nil {
		return fmt.Appendf(text, "playing: %s\n", noMatch)
	}
	moves := strings.TrimSpace("moves: " + match.Game().String()) // There may be none yet.
	return fmt.Appendf(text, "playing: %s\n%s\n", pairings[match.Computer()], moves)
}

// ParseGame reads a saved game. An error in the text names its line.
func ParseGame(r io.Reader, names Names) (sitting.State, error) {
	p := newParser(r, names)
	head := p.firstLines(gameFormat)
	state := sitting.State{Level: head.level, Seed: head.seed, Games: head.started}
	for _, computer := range scoreOrder {
		state.Score[computer] = p.wins(p.field(pairings[computer]))
	}
	state.Match = p.savedMatch()
	p.end()
	return state, p.err
}

// wins parses one line of the score into the wins of each side. Nobody's are the draws.
func (p *parser) wins(text string) [3]int {
	rest, hasX := strings.CutPrefix(text, "x wins ")
	xWins, rest, hasO := strings.Cut(rest, ", o wins ")
	oWins, draws, hasDraws := strings.Cut(rest, ", draws ")
	if !hasX || !hasO || !hasDraws {
		p.fail(`expected "X wins N, O wins N, draws N", found %.60q`, p.typed)
	}
	var wins [3]int
	wins[grid.X] = p.count(xWins)
	wins[grid.O] = p.count(oWins)
	wins[grid.Nobody] = p.count(draws)
	return wins
}

// savedMatch reads the lines for the match in progress. It returns nil between games.
func (p *parser) savedMatch() *sitting.Match {
	kinds := []string{twoPlayers, youFirst, computerFirst, noMatch}
	kind := p.oneOf(kinds, p.field("playing"), "kind of game", "kinds")
	if kind == noMatch || p.err != nil {
		return nil
	}
	computer := grid.Side(slices.Index(pairings[:], kind))
	game := p.moves(p.field("moves"))
	match := sitting.NewMatch(computer, game, 0)
	p.checkInProgress(&match)
	return &match
}
