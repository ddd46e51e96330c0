package notation

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A follower does what one kind of advice says, and returns the texts to try. It is given the advice's parts.
type follower struct {
	advice *regexp.Regexp
	follow func(r *Reader, text string, parts []string) []string
}

var followers = []follower{
	{regexp.MustCompile(`^if the columns count from 0, use -zero$`), func(r *Reader, text string, _ []string) []string {
		r.Zero = true
		return []string{text}
	}},
	{regexp.MustCompile(`^(?:if so, write (\w+)|write (?:(\w+) for the first, or )?(\w+) for the second)$`), func(_ *Reader, _ string, games []string) []string {
		return slices.DeleteFunc(games, func(game string) bool { return game == "" })
	}},
	{regexp.MustCompile(`^if all fields are moves, write (\w+)$`), func(_ *Reader, _ string, game []string) []string {
		return game
	}},
	{regexp.MustCompile(`^if one field holds the moves, call it "column"$`), func(r *Reader, text string, _ []string) []string {
		// The writer knows which field that is. Here it is any name with which the text is read.
		var renamed string
		for _, name := range regexp.MustCompile(`[^,;|\t\n]+`).FindAllStringIndex(text, -1) {
			renamed = text[:name[0]] + "column" + text[name[1]:]
			if _, err := r.Parse(renamed); err == nil && strings.ContainsAny(text[max(name[0]-1, 0):min(name[1]+1, len(text))], fieldEnds) {
				break
			}
		}
		return []string{renamed}
	}},
	{regexp.MustCompile(`^if \w+ moved first, add the line "(.*)"$`), func(_ *Reader, text string, line []string) []string {
		return []string{text + "\n" + line[0]}
	}},
	{regexp.MustCompile(`^give the top row first$`), func(_ *Reader, text string, _ []string) []string {
		lines := strings.Split(text, "\n")
		slices.Reverse(lines)
		return []string{strings.Join(lines, "\n")}
	}},
}

// follow checks that a text is read once some advice on it is followed, and returns which follower did that.
func follow(t *testing.T, r Reader, text, advice string) int {
	i := slices.IndexFunc(followers, func(f follower) bool { return f.advice.MatchString(advice) })
	if i < 0 {
		t.Fatalf("%q: no test follows the advice %q", text, advice)
	}
	parts := followers[i].advice.FindStringSubmatch(advice)[1:]
	for _, mended := range followers[i].follow(&r, text, parts) {
		if _, err := r.Parse(mended); err != nil {
			t.Errorf("%q: after %q, %q gives %v", text, advice, mended, err)
		}
	}
	return i
}

func TestEveryAdviceWorksWhenItIsFollowed(t *testing.T) {
	var texts []string
	for _, refusal := range refusals {
		texts = append(texts, refusal.text)
	}
	eachDamaged(rand.New(rand.NewPCG(21, 0)), 20, func(_ string, s sample) { texts = append(texts, s.text()) })

	followed := make([]int, len(followers))
	for _, text := range texts {
		for _, r := range []Reader{{}, {Zero: true}} {
			_, refusal := r.parse(text)
			if refusal == nil || refusal.Advice == "" {
				continue
			}
			for _, advice := range strings.Split(string(refusal.Advice), "; ") {
				followed[follow(t, r, text, advice)]++
			}
		}
	}
	if slices.Contains(followed, 0) {
		t.Errorf("some advice never came up: %v", followed)
	}
}

func TestATextIsSaidToHoldGamesOnlyIfItDoes(t *testing.T) {
	for text, want := range map[string]bool{
		"4424341\n4141414":                   true,
		"4424341\n4141414\n4459":             true,
		"1. d1 d2 2. e1\n1. d1 e1 2. f1 *":   true,
		strings.Repeat("4424341\n", MaxSize): true,
		"A a\nB b\nC c\nD d":                 false,
		"1 4 4\n2 5 3":                       false,
		"My game\n1. a6 2. a5":               false,
		"4453\n4459":                         false,
		"D_Red,\nD_Yellow":                   false,
	} {
		_, err := Reader{}.Read(strings.NewReader(text))
		var refusal *Refusal
		if !errors.As(err, &refusal) || refusal.HoldsGames != want {
			t.Errorf("%.40q gives %#v", text, err)
		}
	}
}
