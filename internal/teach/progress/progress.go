// Package progress works out from a journal's entries how a learner is doing
// and what should come next. Time is counted in games and puzzles, never by a clock.
package progress

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
	"connect4/internal/teach/coach"
)

// Progress is a journal, summed up. It starts from [Of].
type Progress struct {
	Games    []*save.Game // oldest first
	Mistakes Mistakes
	Puzzles  Puzzles
	Course   Course
	Passed   map[string]bool // has the name of each chapter that is passed
}

// Of sums up the entries of a journal.
func Of(entries []save.Entry) *Progress {
	p := &Progress{Course: Course{}, Passed: map[string]bool{}, Puzzles: Puzzles{seen: map[int]bool{}},
		Mistakes: Mistakes{byMoves: map[string]*Mistake{}, introduced: map[int]int{}}}
	for _, e := range entries {
		p.Add(e)
	}
	return p
}

// Add takes in one more entry.
func (p *Progress) Add(entry save.Entry) {
	switch e := entry.(type) {
	case *save.Game:
		if e.Level != save.Imported {
			p.Mistakes.now++
		}
		p.Games = append(p.Games, e)
		p.Mistakes.collect(e, len(p.Games))
	case save.Exercise:
		p.Mistakes.answer(e)
	case save.Puzzle:
		p.Mistakes.now++
		p.Puzzles.answer(e)
	case save.Drill:
		p.Course[e.Chapter] = append(p.Course[e.Chapter], e.Right)
		if rightOfLatest(p.Course[e.Chapter]) >= EnoughDrills {
			p.Passed[e.Chapter] = true
		}
	}
}

// A Tally counts the player's results.
type Tally struct{ Won, Drawn, Lost int }

func (t *Tally) add(g *save.Game) {
	switch g.Match.Game().Winner() {
	case grid.Nobody:
		t.Drawn++
	case g.Match.Computer():
		t.Lost++
	default:
		t.Won++
	}
}

// Results returns the results at one level.
func (p *Progress) Results(level string) (unaided, aided Tally) {
	for _, g := range p.Games {
		if g.Level == level && g.Match.Aided() {
			aided.add(g)
		} else if g.Level == level {
			unaided.add(g)
		}
	}
	return unaided, aided
}

// Three of the last four games speak for another level.
const recentGames, enoughGames = 4, 3

// Suggest returns the level to move to, or "" to stay, and the results that speak
// for it. It looks at the unaided games since the last one at another level, so
// that old results never send a player back and forth.
func (p *Progress) Suggest(level string) (to string, lately Tally) {
	for i, counted := len(p.Games)-1, 0; i >= 0 && counted < recentGames; i-- {
		if g := p.Games[i]; !g.Match.Aided() && g.Level != save.Imported {
			if g.Level != level {
				break
			}
			lately.add(g)
			counted++
		}
	}
	levels := robot.LevelNames()
	switch at := slices.Index(levels, level); {
	case lately.Won >= enoughGames && at+1 < len(levels):
		return levels[at+1], lately
	case lately.Lost >= enoughGames && at > 0:
		return levels[at-1], lately
	}
	return "", lately
}

// A Stretch is some games, and the player's slips in them.
type Stretch struct {
	Games int
	Slips map[coach.Kind]int
}

const mostLately = 10

// Trend returns the latest games, at most ten and at most half, and all those
// before. Games from a set-up position are shorter, and are left out.
func (p *Progress) Trend() (lately, earlier Stretch) {
	whole := slices.DeleteFunc(slices.Clone(p.Games), func(g *save.Game) bool { return g.Match.SetUp() > 0 })
	split := max(len(whole)-mostLately, len(whole)/2)
	return stretchOf(whole[split:]), stretchOf(whole[:split])
}

func stretchOf(games []*save.Game) Stretch {
	s := Stretch{len(games), map[coach.Kind]int{}}
	for _, g := range games {
		for _, slip := range g.Slips {
			s.Slips[coach.Kind(slip.Kind)]++
		}
	}
	return s
}

// Weakness returns the most frequent kind of visible slip, the plainer of two
// that are level, or NoSlip.
func (s Stretch) Weakness() (worst coach.Kind) {
	for _, kind := range coach.Kinds {
		if kind.Visible() && s.Slips[kind] > s.Slips[worst] {
			worst = kind
		}
	}
	return worst
}
