package save

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/sitting"
)

const (
	magic   = "connect4 saved game, version "
	version = 1

	noMatch  = "nothing"
	lastLine = "end" // without it, a file cut short in its moves would look whole

	// maxCount leaves room to add up the score in a 32-bit int.
	maxCount = math.MaxInt32 / 4
)

// pairings name the kinds of game by the computer's side, in the menu's order.
var pairings = []struct {
	name     string
	computer grid.Side
}{{"two players", grid.Nobody}, {"you first", grid.O}, {"computer first", grid.X}}

// Format returns the sitting as the text of a saved game.
func Format(s sitting.State) []byte {
	text := fmt.Appendf(nil, "%s%d\nlevel: %s\nseed: %d\ngames started: %d\n", magic, version, s.Level, s.Seed, s.Games)
	playing := noMatch
	for _, p := range pairings {
		wins := s.Score[p.computer]
		text = fmt.Appendf(text, "%s: X wins %d, O wins %d, draws %d\n", p.name, wins[grid.X], wins[grid.O], wins[grid.Nobody])
		if s.Match != nil && s.Match.Computer() == p.computer {
			playing = strings.TrimSpace(p.name + "\nmoves: " + s.Match.Game().String())
		}
	}
	return fmt.Appendf(text, "playing: %s\n%s\n", playing, lastLine)
}

// Parse reads a saved game whose level is one of those given. An error in the
// text names its line. Blank lines and spaces around a line do not matter.
func Parse(r io.Reader, levels []string) (sitting.State, error) {
	p := parser{lines: lines.NewReader(r)}
	var s sitting.State
	p.header()
	if s.Level = p.field("level"); !slices.Contains(levels, s.Level) {
		p.fail("%.40q is not a level", s.Level)
	}
	s.Seed = p.number(p.field("seed"), math.MaxUint64)
	s.Games = int(p.number(p.field("games started"), maxCount))
	for _, pairing := range pairings {
		s.Score[pairing.computer] = p.wins(p.field(pairing.name))
	}
	s.Match = p.match()
	if line := p.next(strconv.Quote(lastLine)); line != lastLine {
		p.fail("expected %q, found %.40q", lastLine, line)
	}
	if line, ok := p.nextIfAny(); ok {
		p.fail("found %.40q after %q", line, lastLine)
	}
	if p.err != nil {
		return sitting.State{}, p.err
	}
	return s, nil
}

// A parser keeps its first error, and reads nothing after it.
type parser struct {
	lines *lines.Reader
	line  int // the number of the line being read
	err   error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.line, fmt.Sprintf(format, args...))
	}
}

// nextIfAny returns the next line that is not blank.
func (p *parser) nextIfAny() (string, bool) {
	for p.err == nil {
		p.line++
		line, err := p.lines.Next()
		if err == io.EOF {
			break
		}
		p.err = err
		if line = strings.TrimSpace(line); line != "" {
			return line, true
		}
	}
	return "", false
}

func (p *parser) next(expected string) string {
	line, ok := p.nextIfAny()
	if !ok {
		p.fail("the file ends where %s should be", expected)
	}
	return line
}

func (p *parser) header() {
	line, ok := p.nextIfAny()
	if !ok {
		p.fail("the file is empty")
	}
	number, ok := strings.CutPrefix(line, magic)
	if !ok {
		p.fail("this is not a connect4 saved game")
	}
	switch found := p.number(number, math.MaxUint64); {
	case found > version:
		p.fail("version %d is from a newer connect4; this one reads version %d", found, version)
	case found < 1:
		p.fail("there is no version %d", found)
	}
}

// field returns the value of the next line, which must be "name: value".
func (p *parser) field(name string) string {
	line := p.next(strconv.Quote(name + ":"))
	value, ok := strings.CutPrefix(line, name+":")
	if !ok {
		p.fail("expected %q, found %.40q", name+":", line)
	}
	return strings.TrimSpace(value)
}

func (p *parser) number(text string, limit uint64) uint64 {
	n, err := strconv.ParseUint(text, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		p.fail("%.40q is not a whole number", text)
	} else if err != nil || n > limit {
		p.fail("%.40s is too large", text)
	}
	return n
}

func (p *parser) wins(text string) (wins [3]int) {
	rest, hasX := strings.CutPrefix(text, "X wins ")
	x, rest, hasO := strings.Cut(rest, ", O wins ")
	o, draws, hasDraws := strings.Cut(rest, ", draws ")
	if !hasX || !hasO || !hasDraws {
		p.fail(`expected "X wins N, O wins N, draws N", found %.40q`, text)
	}
	wins[grid.X], wins[grid.O], wins[grid.Nobody] = int(p.number(x, maxCount)), int(p.number(o, maxCount)), int(p.number(draws, maxCount))
	return wins
}

func (p *parser) match() *sitting.Match {
	playing := p.field("playing")
	for _, pairing := range pairings {
		if pairing.name != playing {
			continue
		}
		game, err := grid.ParseGame(p.field("moves"))
		if err != nil {
			p.fail("%v", err)
		} else if game.Over() {
			p.fail("the game in progress is already over")
		}
		match := sitting.NewMatch(pairing.computer, game, 0)
		return &match
	}
	if playing != noMatch {
		p.fail("%.40q is not a kind of game", playing)
	}
	return nil
}
