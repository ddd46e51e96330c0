package progress

import (
	"fmt"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// game makes one from a letter: w, d or l for its result, and in upper case if aided.
func game(level string, letter rune, slips ...save.Slip) *save.Game {
	moves, computer := "4141414", grid.O
	switch letter {
	case 'd', 'D':
		moves = gridtest.Draw
	case 'l', 'L':
		computer = grid.X
	}
	g := &save.Game{Level: level, Match: sitting.NewMatch(computer, gridtest.Game(moves), 0), Slips: slips}
	if letter < 'a' {
		g.Match.Aid()
	}
	return g
}

func TestOnlyUnaidedResultsAtTheLevelSuggestAnother(t *testing.T) {
	for _, test := range []struct{ level, results, want string }{
		{"easy", "ww", ""}, {"easy", "www", "classic"}, {"easy", "wlww", "classic"}, {"easy", "wwwll", ""},
		{"easy", "wWWW", ""}, {"easy", "wwLLLw", "classic"}, {"easy", "llll", ""}, {"perfect", "wwww", ""},
		{"medium", "ldll", "classic"}, {"medium", "www-", ""}, {"medium", "www-ww", ""},
	} {
		p := Of(nil)
		for _, letter := range test.results {
			if letter == '-' { // a game at another level
				p.Add(game("hard", 'l'))
			} else {
				p.Add(game(test.level, letter))
			}
		}
		if got, _ := p.Suggest(test.level); got != test.want {
			t.Errorf("%s at %s suggests %q, want %q", test.results, test.level, got, test.want)
		}
	}
}

func TestResultsAreApartByLevelAndAid(t *testing.T) {
	p := Of([]save.Entry{game("easy", 'w'), game("easy", 'w'), game("easy", 'd'), game("easy", 'L'), game("hard", 'l')})
	if unaided, aided := p.Results("easy"); unaided != (Tally{2, 1, 0}) || aided != (Tally{0, 0, 1}) {
		t.Errorf("unaided %v, aided %v", unaided, aided)
	}
}

func TestTheTrendSetsTheLatestGamesAgainstTheRest(t *testing.T) {
	p := Of(nil)
	for i := range 30 {
		kind := coach.MissedBlock
		if i >= 20 {
			kind = coach.AllowedTrap
		}
		p.Add(game("easy", 'l', save.Slip{Disc: 2, Kind: "deep"}, save.Slip{Disc: 4, Kind: "deep"}, save.Slip{Disc: 6, Kind: string(kind)}))
	}
	lately, earlier := p.Trend()
	if lately.Games != 10 || earlier.Slips[coach.MissedBlock] != 20 || lately.Weakness() != coach.AllowedTrap || earlier.Weakness() != coach.MissedBlock {
		t.Errorf("lately %v, earlier %v", lately, earlier)
	}
}

func TestAMistakeComesBackAtGrowingGapsUntilItRetires(t *testing.T) {
	p := Of([]save.Entry{game("easy", 'l', save.Slip{Disc: 2, Kind: "deep"}, save.Slip{Disc: 4, Kind: "missed-block"}, save.Slip{Disc: 6, Kind: "missed-block"})})
	story := ""
	for _, right := range []bool{true, false, true, true, true, true} {
		m, waited := p.Mistakes.Next(), 0
		for ; p.Mistakes.Wait(m) > 0; waited++ {
			p.Add(game("easy", 'w'))
		}
		story += fmt.Sprint(m.Moves, " ", waited, " ", m.Mirrored(), "; ")
		p.Add(save.Exercise{Moves: m.Moves, Right: right})
	}
	if want := "41414 0 false; 41414 3 true; 41414 1 false; 41414 3 true; 41414 8 false; 41414 20 true; "; story != want {
		t.Errorf("got  %s\nwant %s", story, want)
	}
	if _, _, retired := p.Mistakes.Count(); retired != 1 || p.Mistakes.Next() != nil {
		t.Error("it has not retired")
	}
	p.Add(game("easy", 'l', save.Slip{Disc: 6, Kind: "missed-block"}))
	if due, waiting, retired := p.Mistakes.Count(); due != 1 || waiting+retired != 0 {
		t.Error("making it again does not bring it back")
	}
}

func TestAWrongAnswerComesBackBeforeThoseThatWait(t *testing.T) {
	p := Of(nil)
	for disc := 2; disc <= 6; disc += 2 {
		p.Add(game("easy", 'l', save.Slip{Disc: disc, Kind: "allowed-trap"}))
	}
	asked := ""
	for i := range 4 {
		m := p.Mistakes.Next()
		asked += m.Moves + " "
		p.Add(save.Exercise{Moves: m.Moves, Right: i > 0})
		p.Add(save.Puzzle{Number: 1})
	}
	if asked != "41414 41414 414 4 " {
		t.Errorf("asked %s", asked)
	}
}

func TestDifficultyFollowsThePlayer(t *testing.T) {
	p := Of(nil)
	grades, seen := "", map[int]bool{}
	for _, letter := range "wrrrrwrwwrrrrrrrrrrrrrrr" {
		number := p.Puzzles.Next("", 0)
		grades, seen[number] = grades+fmt.Sprint(puzzle.Grade(number)), true
		p.Add(save.Puzzle{Number: number, Right: letter == 'r'})
	}
	p.Add(save.Puzzle{Number: 1, Right: true}) // a second try counts for nothing
	if grades != "111223221112233445566777" || len(seen) != 24 || p.Puzzles.Tried != 24 || p.Puzzles.Solved != 20 {
		t.Errorf("grades %s of %d puzzles; %d solved of %d", grades, len(seen), p.Puzzles.Solved, p.Puzzles.Tried)
	}
}

func TestImportedMistakesComeAFewAtATimeAndTheMostTellingFirst(t *testing.T) {
	p := Of(nil)
	for _, letter := range "www" {
		p.Add(game("easy", letter))
	}
	add := func(moves string, kind coach.Kind) {
		p.Add(&save.Game{Level: save.Imported, Match: sitting.NewMatch(grid.X, gridtest.Game(moves), 0), Slips: []save.Slip{{Disc: 4, Kind: string(kind)}}})
	}
	for c := 1; c <= 7; c++ {
		add(fmt.Sprintf("11%d2", c), coach.AllowedTrap)
	}
	add("2232", coach.MissedBlock)
	add("1163", coach.AllowedTrap) // the same position as before
	round := func() (asked string) {
		due, _, _ := p.Mistakes.Count()
		for m := p.Mistakes.Next(); p.Mistakes.Wait(m) == 0; m, due = p.Mistakes.Next(), due-1 {
			asked += m.Moves + " "
			p.Add(save.Exercise{Moves: m.Moves, Right: true})
		}
		if due != 0 {
			t.Errorf("the count of those due is out by %d", due)
		}
		return asked
	}
	if got := round(); got != "116 223 111 112 113 " {
		t.Errorf("the first round is %s", got)
	}
	if add("3343", coach.AllowedTrap); round() != "" {
		t.Error("another import brings more at once")
	}
	if p.Add(save.Puzzle{Number: 1}); round() != "114 115 117 334 " {
		t.Error("the rest do not come after a puzzle")
	}
	if to, lately := p.Suggest("easy"); to != "classic" || lately != (Tally{Won: 3}) {
		t.Errorf("imported games change the suggestion to %q, for %+v", to, lately)
	}
}

func TestAnImportLeavesAMistakeThatIsBeingPractisedAlone(t *testing.T) {
	slip := save.Slip{Disc: 6, Kind: "missed-block"}
	p := Of([]save.Entry{game("easy", 'l', slip), save.Exercise{Moves: "41414", Right: true}})
	before := *p.Mistakes.Next()
	p.Add(game(save.Imported, 'l', slip))
	if after := *p.Mistakes.Next(); after != before {
		t.Errorf("the mistake was %+v, and is now %+v", before, after)
	}
}
