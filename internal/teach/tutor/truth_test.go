package tutor

import (
	"fmt"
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
	header := strings.LastIndex(k.screen, "  1 2 3 4 5 6 7")
	position, err := notation.Reader{}.Parse(k.screen[header:])
	if err != nil {
		k.t.Fatalf("%v in\n%s", err, k.screen)
	}
	return position.Game
}

func TestAPuzzleTakesOnlyTheWinThatItAsksFor(t *testing.T) {
	s := solvertest.Shared(t)
	triedSlowerWin := false
	for _, number := range []int{1, 2, 3, 8, 10, 16, 22, 23, 29} {
		p := puzzle.New(s, number)
		for _, column := range p.Game.OpenColumns() {
			talk := learnFrom(t, newJournal(), fmt.Sprintf("puzzle %d/%v", number, column))
			isAnswer := column == p.Answer
			if talk.lastIsPraised() != isAnswer {
				t.Errorf("puzzle %d, column %v: the answer is %v, but\n%s", number, column, p.Answer, talk.screen)
			}
			if isAnswer {
				continue
			}

			entries := talk.journal.Entries()
			wrongAttempt := save.Puzzle{Number: number, Right: false}
			if len(entries) == 0 {
				t.Errorf("puzzle %d, column %v is not kept", number, column)
			} else if entries[0] != wrongAttempt {
				t.Errorf("puzzle %d, column %v is kept as %+v", number, column, entries[0])
			}

			score := -s.Score(p.Game.After(column)) // negated, as the opponent is to move there
			if score > 0 {
				triedSlowerWin = true
				winIn := score.Distance(p.Game.Discs())
				talk.wantLast(fmt.Sprintf("you still win, but in %d instead of %d", winIn, p.WinIn))
			}
		}
	}
	if !triedSlowerWin {
		t.Error("no slower win was tried")
	}
}

func TestAPuzzleCountsDownToItsFour(t *testing.T) {
	talk := learnFrom(t, newJournal(), "puzzle 2/answer/answer/answer")
	talk.wantReply(1, "win in 3.")
	talk.wantReply(2, "Now win in 2.")
	talk.wantReply(3, "Now win in 1.")
	talk.wantReply(4, "makes four. Done, though not at the first try.")
	if strings.Contains(talk.screen, "Right:") {
		t.Errorf("an answer that was shown is praised:\n%s", talk.screen)
	}
}

func TestAnExerciseIsMirroredJustWhenItSaysSo(t *testing.T) {
	journal := newJournal(lostGame(t, "2121212", 0))
	beforeSlip := gridtest.Game("21212")
	for _, want := range []struct {
		mirrored bool
		position grid.Game
		block    string
	}{
		{mirrored: false, position: beforeSlip, block: "2"},
		{mirrored: true, position: beforeSlip.Mirror(), block: "6"},
		{mirrored: false, position: beforeSlip, block: "2"},
	} {
		talk := learnFrom(t, journal, "mistakes")
		shown := talk.shownGrid()
		if shown.Grid() != want.position.Grid() {
			t.Errorf("the grid should be that of %v:\n%s", &want.position, talk.screen)
		}
		saysMirrored := strings.Contains(talk.last(), "left and right swapped")
		if saysMirrored != want.mirrored {
			t.Errorf("mirrored should be %v:\n%s", want.mirrored, talk.screen)
		}
		learnFrom(t, journal, "mistakes/"+want.block).wantLast("Right: column " + want.block + " blocks the four.")

		// Time is counted in games and puzzles, so these make the mistake due again.
		for range 8 {
			journal.Add(save.Puzzle{Number: 1})
		}
	}
}

func TestOnlyThePlayersSlipsAreKept(t *testing.T) {
	journal := learnFrom(t, newJournal(), loseToEasy).journal
	kept := journal.Entries()[0].(*save.Game)
	last := kept.Slips[len(kept.Slips)-1]
	if last != (save.Slip{Disc: 7, Kind: "missed-block"}) {
		t.Errorf("the last slip in %v is %+v", kept.Match.Game(), last)
	}
	for _, slip := range kept.Slips {
		isComputers := slip.Disc%2 == 0 // the player is X, and has the odd discs
		if isComputers {
			t.Errorf("the computer's slip %+v in %v is kept", slip, kept.Match.Game())
		}
	}
}

// markOfLeader returns the board's mark for who wins a position with perfect play.
func markOfLeader(s *solver.Solver, position *grid.Game) string {
	switch s.Outcome(position) {
	case solver.Win:
		return position.Turn().String()
	case solver.Loss:
		return position.Turn().Other().String()
	default:
		return "="
	}
}

// markOfSlip returns the board's mark for a kind of move.
func markOfSlip(kind coach.Kind) string {
	switch kind {
	case coach.NoSlip:
		return " "
	case coach.Deep:
		return "?"
	default:
		return "!"
	}
}

func TestTheBoardShowsTheGameAtAGlanceAndGoesToItsSlips(t *testing.T) {
	const moves = "444555543233364215"
	s := solvertest.Shared(t)
	game := gridtest.Game(moves)
	var leaders, slips string // a mark for each disc
	for disc := range game.Discs() {
		before := game.Until(disc)
		after := game.Until(disc + 1)
		leaders += markOfLeader(s, &after)
		move := coach.Judge(s, &before, game.Move(disc))
		slips += markOfSlip(move.Kind)
	}

	talk := analyseFrom(t, moves, "go 10/previous")
	talk.wantOnScreen("\nAhead: " + leaders + "  ")
	talk.wantOnScreen("\nSlips: " + slips + "  ")
	talk.wantOnScreen("Here:           ^ after disc 10")
	talk.wantLast("after disc 8", "Disc 9: X played 3 and let a forced win go. Type why 3")

	analyseFrom(t, moves, "go 10/next").wantLast("after disc 12", "allowed a trap")
	analyseFrom(t, moves, "go 12/1/go 14/moves").wantLast("Moves: " + moves[:14] + " ")
	analyseFrom(t, moves, "next").wantLast("There is no next slip")
	analyseFrom(t, moves, "go 19").wantLast("from 0 to 18")
	analyseFrom(t, moves, "paste 4444/undo/1/back").wantLast("Ahead: XXXX who")
}

func TestAnExerciseOfOneDiscTakesJustTheColumnsThatKeepItsResult(t *testing.T) {
	const draw, slowestWin = 0, 1
	s := solvertest.Shared(t)
	for answers, needed := range map[string]solver.Score{
		"puzzle 15":        draw,
		"puzzle 9":         draw,
		"games/1/retry 22": slowestWin,
	} {
		game := learnAfterLoss(t, deepLoss, answers).shownGrid()
		for _, column := range game.OpenColumns() {
			talk := learnAfterLoss(t, deepLoss, answers+"/"+column.String())
			keepsResult := s.Achieves(&game, column, needed)
			if talk.lastIsPraised() != keepsResult {
				t.Errorf("column %v: right should be %v:\n%s", column, keepsResult, talk.screen)
			}
		}
	}
}

func TestPastGamesAreListedWithTheirResultAndAid(t *testing.T) {
	won := &save.Game{Level: "hard", Match: sitting.NewMatch(grid.O, gridtest.Game("4141414"), 0)}
	const loseAfterAHint = "1/hint/1/7/1/7/"
	talk := learnFrom(t, newJournal(won), loseAfterAHint+"menu/games")
	talk.wantLast("1 won as X against hard unaided 7 discs, 0 visible slips")
	talk.wantLast("2 lost as X against easy aided 8 discs, 1 visible slip")
}
