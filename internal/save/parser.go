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

// A parser reads the lines and values that both kinds of file are made of.
//
// It keeps its first error and reads no line after that, so its methods return
// no errors, and the caller checks once, at the end. What they return after an
// error is safe to pass on but means nothing.
type parser struct {
	lines      *lines.Reader
	names      Names
	lineNumber int    // of the line being read
	typed      string // that line before it was tidied, for messages
	err        error
}

func newParser(r io.Reader, names Names) *parser {
	return &parser{lines: lines.NewReader(r), names: names}
}

// fail notes an error in the line being read, unless there is an earlier error.
func (p *parser) fail(message string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.lineNumber, fmt.Sprintf(message, args...))
	}
}

// firstLines reads the title and the header that a file starts with.
func (p *parser) firstLines(want format) header {
	p.title(want)
	level := p.level(p.field("level"))
	seed := p.number(p.field("seed"), math.MaxUint64)
	started := p.count(p.field("games started"))
	return header{level: level, seed: seed, started: started}
}

// title reads the first line, which must name the format and a known version of it.
func (p *parser) title(want format) {
	line, ok := p.nextIfAny()
	if !ok {
		p.fail("the file is empty")
		return
	}
	for _, other := range []format{gameFormat, journalFormat} {
		if other != want && strings.HasPrefix(line, other.title()) {
			p.fail("this is a connect4 %s, not a %s; %q opens it", other.name, want.name, other.opener)
			return
		}
	}
	digits, ok := strings.CutPrefix(line, want.title())
	if !ok {
		p.fail("this is not a connect4 %s", want.name)
		return
	}
	version := p.number(digits, math.MaxUint64)
	switch {
	case version > want.latest:
		p.fail("version %d is from a newer connect4; this one reads up to version %d", version, want.latest)
	case version < 1:
		p.fail("there is no version %d", version)
	}
}

// end reads the last line, and checks that nothing follows.
func (p *parser) end() {
	if p.next(lastLine) != lastLine {
		p.fail("expected %q, found %.40q", lastLine, p.typed)
	}
	if _, ok := p.nextIfAny(); ok {
		p.fail("found %.40q after %q", p.typed, lastLine)
	}
}

// nextIfAny returns the next line that is not blank, tidied. It returns false at
// the end of the file, and after an error.
func (p *parser) nextIfAny() (string, bool) {
	for p.err == nil {
		p.lineNumber++
		line, err := p.lines.Next()
		if err == io.EOF {
			break
		}
		if err != nil {
			p.err = err
			break
		}
		p.typed = strings.TrimSpace(line)
		if p.typed != "" {
			return tidy(p.typed), true
		}
	}
	return "", false
}

// next is nextIfAny for a line that must be there. If the file ends instead, the
// error says what was expected.
func (p *parser) next(expected string) string {
	line, ok := p.nextIfAny()
	if !ok {
		p.fail("the file ends where %q should be", expected)
	}
	return line
}

// field returns the value of the next line, which must be "name: value".
func (p *parser) field(name string) string {
	label := name + ":"
	value, ok := strings.CutPrefix(p.next(label), label)
	if !ok {
		p.fail("expected %q, found %.40q", label, p.typed)
	}
	return strings.TrimSpace(value)
}

// number parses a whole number from 0 to limit.
func (p *parser) number(text string, limit uint64) uint64 {
	n, err := strconv.ParseUint(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		p.fail("%.40q is not a whole number", text)
	case err != nil || n > limit:
		p.fail("%.40s is too large", text)
	}
	return n
}

// count parses a number of things, such as games or wins.
func (p *parser) count(text string) int { return int(p.number(text, sitting.MaxCount)) }

// level checks the name of a level.
func (p *parser) level(name string) string { return p.oneOf(p.names.Levels, name, "level", "levels") }

// oneOf checks that a name is in a list. The singular and the plural are what
// the error calls the things in the list.
func (p *parser) oneOf(names []string, name, singular, plural string) string {
	i := slices.Index(names, name)
	if i < 0 {
		p.fail("%.40q is not a %s; the %s are %s", name, singular, plural, strings.Join(names, ", "))
		return ""
	}
	// The name itself is a part of the line, and would keep the whole line in memory.
	return names[i]
}

// moves plays a list of columns such as "4453".
func (p *parser) moves(text string) grid.Game {
	game, err := grid.ParseGame(strings.TrimSpace(text))
	if err != nil {
		p.fail("%v", err)
	}
	return game
}

// checkInProgress fails if the match that follows "playing:" is over.
func (p *parser) checkInProgress(match *sitting.Match) {
	if match.Over() {
		p.fail("the game in progress is already over")
	}
}
