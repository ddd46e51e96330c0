package progress

import (
	"fmt"
	"slices"
	"testing"
	"unicode"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// game returns a journal's entry for a game. The letter is the player's result:
// w, d or l for a win, a draw or a loss, in upper case if the player had help.
func game(level string, letter rune, slips ...save.Slip) *save.Game {
	moves := "4141414" // X wins
	computer := grid.O
	switch unicode.ToLower(letter) {
	case 'd':
		moves = gridtest.Draw
	case 'l':
		computer = grid.X
	}
	match := sitting.NewMatch(computer, gridtest.Game(moves), 0)
	if unicode.IsUpper(letter) {
		match.Aid()
	}
	return &save.Game{Level: level, Match: match, Slips: slips}
}

func TestOnlyUnaidedResultsAtTheLevelSuggestAnother(t *testing.T) {
	for _, test := range []struct{ level, results, want string }{
		{"easy", "ww", ""},
		{"easy", "www", "classic"},
		{"easy", "wlww", "classic"},
		{"easy", "wwwll", ""},
		{"easy", "wWWW", ""},
		{"easy", "wwLLLw", "classic"},
		{"easy", "llll", ""},
		{"perfect", "wwww", ""},
		{"medium", "ldll", "classic"},
		{"medium", "www-", ""},
		{"medium", "www-ww", ""},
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
	unaided, aided := p.Results("easy")
	if unaided != (Tally{Won: 2, Drawn: 1}) {
		t.Errorf("the unaided results are %+v", unaided)
	}
	if aided != (Tally{Lost: 1}) {
		t.Errorf("the aided results are %+v", aided)
	}
}

func TestTheTrendSetsTheLatestGamesAgainstTheRest(t *testing.T) {
	p := Of(nil)
	// Deep slips are the most frequent, but only a visible kind can be a weakness.
	loseBy := func(kind coach.Kind) {
		p.Add(game("easy", 'l',
			save.Slip{Disc: 2, Kind: "deep"},
			save.Slip{Disc: 4, Kind: "deep"},
			save.Slip{Disc: 6, Kind: string(kind)},
		))
	}
	for range 20 {
		loseBy(coach.MissedBlock)
	}
	for range 10 {
		loseBy(coach.AllowedTrap)
	}

	lately, earlier := p.Trend()
	if lately.Games != 10 {
		t.Errorf("%d games count as the latest, want 10", lately.Games)
	}
	if got := lately.Weakness(); got != coach.AllowedTrap {
		t.Errorf("the weakness lately is %q", got)
	}
	if got := earlier.Slips[coach.MissedBlock]; got != 20 {
		t.Errorf("the earlier games have %d missed blocks, want 20", got)
	}
	if got := earlier.Weakness(); got != coach.MissedBlock {
		t.Errorf("the earlier weakness is %q", got)
	}
}

func TestAMistakeComesBackAtGrowingGapsUntilItRetires(t *testing.T) {
	// Only the last visible slip of a kind becomes a mistake, so this game gives one.
	lastSlip := save.Slip{Disc: 6, Kind: "missed-block"}
	p := Of(nil)
	p.Add(game("easy", 'l', save.Slip{Disc: 2, Kind: "deep"}, save.Slip{Disc: 4, Kind: "missed-block"}, lastSlip))

	for i, round := range []struct {
		wantGap       int // how many games pass before the mistake is due
		wantMirrored  bool
		answerRightly bool
	}{
		{wantGap: 0, wantMirrored: false, answerRightly: true},
		{wantGap: 3, wantMirrored: true, answerRightly: false}, // so the gaps start again
		{wantGap: 1, wantMirrored: false, answerRightly: true},
		{wantGap: 3, wantMirrored: true, answerRightly: true},
		{wantGap: 8, wantMirrored: false, answerRightly: true},
		{wantGap: 20, wantMirrored: true, answerRightly: true},
	} {
		mistake := p.Mistakes.Next()
		gap := 0
		for p.Mistakes.Wait(mistake) > 0 {
			p.Add(game("easy", 'w'))
			gap++
		}
		if mistake.Moves != "41414" {
			t.Errorf("round %d asks %s", i+1, mistake.Moves)
		}
		if gap != round.wantGap {
			t.Errorf("round %d comes after %d games, want %d", i+1, gap, round.wantGap)
		}
		if mistake.Mirrored() != round.wantMirrored {
			t.Errorf("round %d: mirrored should be %v", i+1, round.wantMirrored)
		}
		p.Add(save.Exercise{Moves: mistake.Moves, Right: round.answerRightly})
	}
	if _, _, retired := p.Mistakes.Count(); retired != 1 {
		t.Errorf("%d mistakes have retired, want 1", retired)
	}
	if next := p.Mistakes.Next(); next != nil {
		t.Errorf("%s is still to be asked", next.Moves)
	}

	// Making the same mistake in another game brings it back.
	p.Add(game("easy", 'l', lastSlip))
	due, waiting, retired := p.Mistakes.Count()
	if due != 1 {
		t.Errorf("%d mistakes are due, want 1", due)
	}
	if waiting+retired != 0 {
		t.Errorf("%d mistakes wait and %d have retired, want none", waiting, retired)
	}
}

func TestAWrongAnswerComesBackBeforeThoseThatWait(t *testing.T) {
	p := Of(nil)
	for _, disc := range []int{2, 4, 6} {
		p.Add(game("easy", 'l', save.Slip{Disc: disc, Kind: "allowed-trap"}))
	}
	var asked []string
	for _, right := range []bool{false, true, true, true} {
		mistake := p.Mistakes.Next()
		asked = append(asked, mistake.Moves)
		p.Add(save.Exercise{Moves: mistake.Moves, Right: right})
		p.Add(save.Puzzle{Number: 1}) // lets time pass
	}
	want := []string{"41414", "41414", "414", "4"}
	if !slices.Equal(asked, want) {
		t.Errorf("asked %v, want %v", asked, want)
	}
}

func TestDifficultyFollowsThePlayer(t *testing.T) {
	const (
		answers    = "wrrrrwrwwrrrrrrrrrrrrrrr" // wrong or right
		wantGrades = "111223221112233445566777" // of the puzzle that gets each answer
	)
	p := Of(nil)
	grades := ""
	seen := map[int]bool{}
	for _, answer := range answers {
		number := p.Puzzles.Next("", 0)
		grades += fmt.Sprint(puzzle.Grade(number))
		seen[number] = true
		p.Add(save.Puzzle{Number: number, Right: answer == 'r'})
	}
	p.Add(save.Puzzle{Number: 1, Right: true}) // a second try counts for nothing

	if grades != wantGrades {
		t.Errorf("the grades are %s, want %s", grades, wantGrades)
	}
	if len(seen) != 24 {
		t.Errorf("%d different puzzles were set, want 24", len(seen))
	}
	if p.Puzzles.Tried != 24 {
		t.Errorf("%d count as tried, want 24", p.Puzzles.Tried)
	}
	if p.Puzzles.Solved != 20 {
		t.Errorf("%d count as solved, want 20", p.Puzzles.Solved)
	}
}

// answerAllDue answers mistakes rightly until none is due, and returns their moves in the
// order asked. It also checks that they are as many as were counted as due at the start.
func answerAllDue(t *testing.T, p *Progress) (asked []string) {
	t.Helper()
	due, _, _ := p.Mistakes.Count()
	for {
		mistake := p.Mistakes.Next()
		if p.Mistakes.Wait(mistake) != 0 {
			break
		}
		asked = append(asked, mistake.Moves)
		p.Add(save.Exercise{Moves: mistake.Moves, Right: true})
	}
	if len(asked) != due {
		t.Errorf("%d were counted as due, and %d were asked", due, len(asked))
	}
	return asked
}

func TestImportedMistakesComeAFewAtATimeAndTheMostTellingFirst(t *testing.T) {
	p := Of(nil)
	for range 3 {
		p.Add(game("easy", 'w'))
	}
	// The slip is the fourth disc, so a mistake goes by its game's first three.
	importGame := func(moves string, kind coach.Kind) {
		p.Add(&save.Game{
			Level: save.Imported,
			Match: sitting.NewMatch(grid.X, gridtest.Game(moves), 0),
			Slips: []save.Slip{{Disc: 4, Kind: string(kind)}},
		})
	}
	for column := 1; column <= 7; column++ {
		importGame(fmt.Sprintf("11%d2", column), coach.AllowedTrap)
	}
	importGame("2232", coach.MissedBlock)
	importGame("1163", coach.AllowedTrap) // a second slip in the position 116

	// First comes the slip that was made twice, and then the one about the very next four.
	asked := answerAllDue(t, p)
	if !slices.Equal(asked, []string{"116", "223", "111", "112", "113"}) {
		t.Errorf("the first round is %v", asked)
	}

	importGame("3343", coach.AllowedTrap)
	asked = answerAllDue(t, p)
	if len(asked) > 0 {
		t.Errorf("another import brings %v at once", asked)
	}

	p.Add(save.Puzzle{Number: 1})
	asked = answerAllDue(t, p)
	if !slices.Equal(asked, []string{"114", "115", "117", "334"}) {
		t.Errorf("the round after a puzzle is %v, not the rest", asked)
	}

	// Only the three wins count towards a level.
	level, lately := p.Suggest("easy")
	if level != "classic" {
		t.Errorf("imported games change the suggestion to %q", level)
	}
	if lately != (Tally{Won: 3}) {
		t.Errorf("imported games change the latest results to %+v", lately)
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
