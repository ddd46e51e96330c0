package tutor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/puzzle"
)

// What the dialogues say of a position must be true of the grid that they show.

// shownGrid reads the last grid of a talk, which stands right above its prompt.
func (k *talk) shownGrid() grid.Game {
	k.t.Helper()
	p, err := notation.Reader{}.Parse(k.screen[strings.LastIndex(k.screen, "  1 2 3 4 5 6 7"):])
	if err != nil {
		k.t.Fatalf("%v in\n%s", err, k.screen)
	}
	return p.Game
}

func TestAPuzzleTakesOnlyTheWinThatItAsksFor(t *testing.T) {
	s, slower := solvertest.Shared(t), 0
	for _, number := range []int{1, 2, 3, 8, 10, 16, 22, 23, 29} {
		p := puzzle.New(s, number)
		for _, c := range p.Game.OpenColumns() {
			talk := learnFrom(t, newJournal(), fmt.Sprintf("puzzle %d/%v", number, c))
			if accepted := strings.Contains(talk.last(), "Right:"); accepted != (c == p.Answer) {
				t.Errorf("puzzle %d, column %v:\n%s", number, c, talk.screen)
			}
			if score := -s.Score(p.Game.After(c)); c != p.Answer && score > 0 {
				slower++
				talk.wantLast(fmt.Sprintf("you still win, but in %d instead of %d", score.Distance(p.Game.Discs()), p.WinIn))
			}
			if scored := len(talk.journal.Entries()) > 0; c != p.Answer && (!scored || talk.journal.Entries()[0] != save.Puzzle{Number: number}) {
				t.Errorf("puzzle %d, column %v is not kept as wrong", number, c)
			}
		}
	}
	if slower == 0 {
		t.Error("no slower win was tried")
	}
}

func TestAPuzzleCountsDownToItsFour(t *testing.T) {
	talk := learnFrom(t, newJournal(), "puzzle 2/answer/answer/answer")
	for i, want := range []string{"win in 3.", "Now win in 2.", "Now win in 1.", "makes four. Done, though not at the first try."} {
		if !strings.Contains(talk.replies[1+i], want) || strings.Contains(talk.screen, "Right:") {
			t.Errorf("%q is missing, or an answer that was shown is praised:\n%s", want, talk.screen)
		}
	}
}

func TestAnExerciseIsMirroredJustWhenItSaysSo(t *testing.T) {
	journal, before := newJournal(lostGame(t, "2121212", 0)), gridtest.Game("21212")
	for _, mirrored := range []bool{false, true, false} {
		talk, want, block := learnFrom(t, journal, "mistakes"), before, "2"
		if mirrored {
			want, block = before.Mirror(), "6"
		}
		if shown := talk.shownGrid(); shown.Grid() != want.Grid() || strings.Contains(talk.last(), "left and right swapped") != mirrored {
			t.Errorf("mirrored should be %v:\n%s", mirrored, talk.screen)
		}
		learnFrom(t, journal, "mistakes/"+block).wantLast("Right: column " + block + " blocks the four.")
		for range 8 {
			journal.Add(save.Puzzle{Number: 1})
		}
	}
}

func TestOnlyThePlayersSlipsAreKept(t *testing.T) {
	g := learnFrom(t, newJournal(), loseToEasy).journal.Entries()[0].(*save.Game)
	if last := g.Slips[len(g.Slips)-1]; last != (save.Slip{Disc: 7, Kind: "missed-block"}) || slices.ContainsFunc(g.Slips, func(s save.Slip) bool { return s.Disc%2 == 0 }) {
		t.Errorf("the slips of X in %v are %v", g.Match.Game(), g.Slips)
	}
}

func TestTheBoardShowsTheGameAtAGlanceAndGoesToItsSlips(t *testing.T) {
	const moves = "444555543233364215"
	s, game := solvertest.Shared(t), gridtest.Game(moves)
	ahead, marks := "Ahead: ", "Slips: "
	for disc := range game.Discs() {
		before, after := game.Until(disc), game.Until(disc+1)
		ahead += map[solver.Outcome]string{solver.Win: after.Turn().String(), solver.Draw: "=", solver.Loss: before.Turn().String()}[s.Outcome(&after)]
		marks += cmp.Or(map[coach.Kind]string{coach.NoSlip: " ", coach.Deep: "?"}[coach.Judge(s, &before, game.Move(disc)).Kind], "!")
	}
	talk := analyseFrom(t, moves, "go 10/previous")
	talk.wantLast("after disc 8", "Disc 9: X played 3, a deep slip. Type why 3")
	if !strings.Contains(talk.screen, "\n"+ahead+"  ") || !strings.Contains(talk.screen, "\n"+marks+"  ") || !strings.Contains(talk.screen, "Here:           ^ after disc 10") {
		t.Errorf("want\n%s\n%s\nin\n%s", ahead, marks, talk.screen)
	}
	analyseFrom(t, moves, "go 10/next").wantLast("after disc 12", "allowed a trap")
	analyseFrom(t, moves, "go 12/1/go 14/moves").wantLast("Moves: " + moves[:14] + " ")
	analyseFrom(t, moves, "next").wantLast("There is no next slip")
	analyseFrom(t, moves, "go 19").wantLast("from 0 to 18")
	analyseFrom(t, moves, "paste 4444/undo/1/back").wantLast("Ahead: XXXX who")
}

func TestAnExerciseOfOneDiscTakesJustTheColumnsThatKeepItsResult(t *testing.T) {
	s := solvertest.Shared(t)
	for answers, needed := range map[string]solver.Score{"puzzle 15": 0, "puzzle 9": 0, "games/1/retry 22": 1} {
		game := learnFrom(t, newJournal(lostGame(t, deepLoss, 0)), answers).shownGrid()
		for _, c := range game.OpenColumns() {
			talk := learnFrom(t, newJournal(lostGame(t, deepLoss, 0)), answers+"/"+c.String())
			if strings.Contains(talk.last(), "Right:") != s.Achieves(&game, c, needed) {
				t.Errorf("column %v:\n%s", c, talk.screen)
			}
		}
	}
}

func TestPastGamesAreListedWithTheirResultAndAid(t *testing.T) {
	won := &save.Game{Level: "hard", Match: sitting.NewMatch(grid.O, gridtest.Game("4141414"), 0)}
	learnFrom(t, newJournal(won), "1/hint/1/7/1/7/menu/games").wantLast("1 won as X against hard unaided 7 discs, 0 visible slips", "2 lost as X against easy aided 8 discs, 1 visible slip")
}
