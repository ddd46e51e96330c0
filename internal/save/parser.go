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

// lastLine ends every file. Without it, one cut short in its moves would look whole.
const lastLine = "end"

// A format is a kind of file, and its latest version.
type format struct {
	name    string
	version uint64
	opener  string // the command that takes it
}

var (
	savedGame = format{"saved game", 1, "connect4 -save"}
	journal   = format{"journal", 2, "connect4 learn -save"}
)

// Names are the words that a file may use, which packages above this one define.
type Names struct{ Levels, Kinds, Chapters []string }

func (f format) magic() string { return "connect4 " + f.name + ", version " }

// head returns the lines that every file starts with.
func (f format) head(version uint64, level string, seed uint64, games int) []byte {
	return fmt.Appendf(nil, "%s%d\nlevel: %s\nseed: %d\ngames started: %d\n", f.magic(), version, level, seed, games)
}

// A parser keeps its first error, and reads nothing after it.
type parser struct {
	lines  *lines.Reader
	names  Names
	number int    // of the line being read
	typed  string // that line, for messages
	err    error
}

// newParser reads the first line, which must be the format's.
func newParser(r io.Reader, f format, names Names) *parser {
	p := &parser{lines: lines.NewReader(r), names: names}
	line, ok := p.nextIfAny()
	if !ok {
		p.fail("the file is empty")
	}
	for _, other := range []format{savedGame, journal} {
		if other != f && strings.HasPrefix(line, other.magic()) {
			p.fail("this is a connect4 %s, not a %s; %q opens it", other.name, f.name, other.opener)
		}
	}
	version, ok := strings.CutPrefix(line, f.magic())
	if !ok {
		p.fail("this is not a connect4 %s", f.name)
	}
	switch found := p.whole(version, math.MaxUint64); {
	case found > f.version:
		p.fail("version %d is from a newer connect4; this one reads up to version %d", found, f.version)
	case found < 1:
		p.fail("there is no version %d", found)
	}
	return p
}

// head reads the rest of the lines that every file starts with.
func (p *parser) head() (level string, seed uint64, games int) {
	return p.level(p.field("level")), p.whole(p.field("seed"), math.MaxUint64), p.count(p.field("games started"))
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf("line %d: %s", p.number, fmt.Sprintf(format, args...))
	}
}

// tidy puts a line in lower case, and spaces it as the program would: one space
// between words, and one after each colon or comma but none before.
func tidy(line string) string {
	if line = strings.ToLower(line); isTidy(line) {
		return line
	}
	return spaceNotBefore.Replace(strings.Join(strings.Fields(spaceAfter.Replace(line)), " "))
}

var spaceAfter, spaceNotBefore = strings.NewReplacer(":", ": ", ",", ", "), strings.NewReplacer(" :", ":", " ,", ",")

// isTidy spares tidy the lines that the program wrote, of which a journal has thousands.
func isTidy(line string) bool {
	for i, previous := 0, byte(0); i < len(line); i, previous = i+1, line[i] {
		char := line[i]
		if char < ' ' || char > '~' || (previous == ':' || previous == ',') && char != ' ' ||
			previous == ' ' && (char == ' ' || char == ':' || char == ',') {
			return false
		}
	}
	return true
}

// nextIfAny returns the next line that is not blank, tidied.
func (p *parser) nextIfAny() (string, bool) {
	for p.err == nil {
		p.number++
		line, err := p.lines.Next()
		if err == io.EOF {
			break
		}
		p.err = err
		if p.typed = strings.TrimSpace(line); p.typed != "" {
			return tidy(p.typed), true
		}
	}
	return "", false
}

func (p *parser) next(expected string) string {
	line, ok := p.nextIfAny()
	if !ok {
		p.fail("the file ends where %q should be", expected)
	}
	return line
}

// field returns the value of the next line, which must be "name: value".
func (p *parser) field(name string) string {
	value, ok := strings.CutPrefix(p.next(name+":"), name+":")
	if !ok {
		p.fail("expected %q, found %.40q", name+":", p.typed)
	}
	return strings.TrimSpace(value)
}

// finish takes the last line, checks that nothing follows, and returns the first error.
func (p *parser) finish(line string) error {
	if line != lastLine {
		p.fail("expected %q, found %.40q", lastLine, p.typed)
	}
	if _, ok := p.nextIfAny(); ok {
		p.fail("found %.40q after %q", p.typed, lastLine)
	}
	return p.err
}

func (p *parser) whole(text string, limit uint64) uint64 {
	n, err := strconv.ParseUint(text, 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		p.fail("%.40q is not a whole number", text)
	} else if err != nil || n > limit {
		p.fail("%.40s is too large", text)
	}
	return n
}

func (p *parser) count(text string) int { return int(p.whole(text, sitting.MaxCount)) }

func (p *parser) level(name string) string { return p.oneOf(p.names.Levels, name, "level", "levels") }

func (p *parser) oneOf(names []string, name, singular, plural string) string {
	i := slices.Index(names, name)
	if i < 0 {
		p.fail("%.40q is not a %s; the %s are %s", name, singular, plural, strings.Join(names, ", "))
		return ""
	}
	return names[i] // and not a part of the line, which would keep all of that in memory
}

func (p *parser) moves(text string) grid.Game {
	game, err := grid.ParseGame(strings.TrimSpace(text))
	if err != nil {
		p.fail("%v", err)
	}
	return game
}
