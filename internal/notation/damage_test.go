package notation

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
)

// damages are the ways in which a list gets spoilt.
var damages = map[string]func(random *rand.Rand, list string) string{
	"a line dropped": atRandom(`.*\n`, func(string) []string { return []string{""} }),
	"a line doubled": atRandom(`.*\n`, func(line string) []string { return []string{line + line} }),
	"a line added": atRandom(`.*\n`, func(line string) []string {
		return []string{line + "then 5\n", line + "5\n", line + "nice move\n", "Cy plays 5\n" + line}
	}),
	"a word dropped": atRandom(`\w+`, func(string) []string { return []string{""} }),
	"a word doubled": atRandom(`\w+`, func(word string) []string { return []string{word + " " + word} }),
	"a word added": atRandom(`\w+\W`, func(word string) []string {
		return []string{word + " and ", word + " 5 ", word + " d1 ", word + " (then 5) "}
	}),
	"a digit dropped":   atRandom(`\d`, func(string) []string { return []string{""} }),
	"a digit doubled":   atRandom(`\d`, func(digit string) []string { return []string{digit + digit} }),
	"a digit added":     atRandom(`.`, func(char string) []string { return []string{char + "0", char + "3", char + "8"} }),
	"another separator": atRandom(`[ ,;\t\n.-]`, func(string) []string { return []string{" ", ",", ";", "\t", "\n", ".", "-", ":", "_", "|"} }),
	"another heading": atRandom(`\A(?:.*[a-z]{2}.*\n)?`, func(string) []string {
		return []string{"Spieler;Spalte\n", "Zug,Spalte\n", "move,column\n", "move X O\n", "player,column\n"}
	}),
}

// atRandom returns a damage that replaces one match of a pattern by one of some choices.
func atRandom(pattern string, choices func(match string) []string) func(*rand.Rand, string) string {
	compiled := regexp.MustCompile(pattern)
	return func(random *rand.Rand, list string) string {
		matches := compiled.FindAllStringIndex(list, -1)
		if matches == nil {
			return list
		}
		at := pick(random, matches)
		return list[:at[0]] + pick(random, choices(list[at[0]:at[1]])) + list[at[1]:]
	}
}

// eachDamaged calls a function with samples of every format, each with one damage to its list.
func eachDamaged(random *rand.Rand, samplesOfEach int, do func(damage string, s sample)) {
	var names []string
	for name := range damages {
		names = append(names, name)
	}
	slices.Sort(names)
	for i := range formats {
		for range samplesOfEach {
			s := randomSample(random, &formats[i])
			for _, name := range names {
				damaged := s
				damaged.list = damages[name](random, s.list)
				if damaged.list != s.list {
					do(name, damaged)
				}
			}
		}
	}
}

var (
	digitsAndCells = regexp.MustCompile(`\d+|\b[XO]?((?:[a-g]\d*)+)\b`)
	// openingWords are a first line that damage may have made a title of: a word, and at most one number.
	openingWords = regexp.MustCompile(`\A\W*\pL*[h-z]\pL*[^\d\n]*\d{0,2}[^\d\n]*\n`)
	outerRemarks = regexp.MustCompile(`\A[^\da-g]*\(then 5\)|\(then 5\)\W*\z`)
	// playerFields are those that a heading says hold no moves.
	playerFields = map[string]*regexp.Regexp{
		"move;player;column\n": regexp.MustCompile(`;[^;\n]*;`),
		"player,column\n":      regexp.MustCompile(`(?m)^[^,;\t|\n]*[,;\t|]`),
	}
	// endsInOneNumber is a word of digits, and a score or a winner.
	endsInOneNumber = regexp.MustCompile(`\A\d+\W+\d+\z`)
)

// signature returns all the digits and cells of a text, and nothing else.
func signature(text string) string {
	return strings.NewReplacer("X", "", "O", "").Replace(strings.Join(digitsAndCells.FindAllString(text, -1), ""))
}

// explanations returns a pattern for the signatures that a game accounts for: its moves, each
// as a digit, a letter or a cell, with nothing before them or else their numbers or their players.
func explanations(game *grid.Game) string {
	var patterns []string
	for _, move := range []string{"<c>", "<l><r>?"} {
		for _, before := range [][2]string{{"", ""}, {"<n>", "<n>"}, {"<t>", ""}, {"<p>", "<p>"}} {
			patterns = append(patterns, style{byX: before[0] + move, byO: before[1] + move}.write(game))
		}
	}
	return "(?:" + strings.Join(patterns, "|") + ")"
}

// accountsFor reports whether a position explains every digit and cell of a list. It knows nothing of the reader.
func accountsFor(read *Position, list string) bool {
	for heading, field := range playerFields {
		if strings.HasPrefix(list, heading) {
			list = field.ReplaceAllString(list, " ")
		}
	}
	list = outerRemarks.ReplaceAllString(list, "")
	for _, body := range []string{list, openingWords.ReplaceAllString(list, "")} {
		pattern := explanations(&read.Game)
		mayEndInNumber := read.Game.Over() || strings.Contains(read.Note, "scores")
		if mayEndInNumber && endsInOneNumber.MatchString(body) {
			pattern += `\d{0,2}`
		}
		if regexp.MustCompile("^" + pattern + "$").MatchString(signature(body)) {
			return true
		}
	}
	return false
}

func TestADamagedListIsRefusedOrAccountedFor(t *testing.T) {
	read, refused := 0, map[string]int{}
	eachDamaged(rand.New(rand.NewPCG(20, 0)), 60, func(damage string, s sample) {
		got, err := Reader{}.Parse(s.text())
		if err != nil {
			refused[damage]++
			return
		}
		read++
		if !accountsFor(&got, s.list) {
			t.Errorf("with %s, %q gives %v", damage, s.text(), &got.Game)
		}
	})
	for damage := range damages {
		if read < 500 || refused[damage] < 10 {
			t.Errorf("%d are read in all, and with %s %d are refused", read, damage, refused[damage])
		}
	}
}
