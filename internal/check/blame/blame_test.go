package blame

import (
	"slices"
	"strings"
	"testing"

	"connect4/internal/check/program"
	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/session"
)

func blamesOf(e *Evidence) string {
	var blames []string
	for _, fault := range e.Diagnose().Faults {
		blames = append(blames, outcomeOf(fault).blame)
	}
	return strings.Join(blames, "; ")
}

func TestAnOutputThatAgreesIsAtFaultOnlyIfTheProgramEndsBadly(t *testing.T) {
	e := scene{right: "144"}.evidence()
	e.Match.Match = session.Match{Answered: len(e.Answers)}
	if got := blamesOf(e); got != "" {
		t.Errorf("a right program is blamed for %s", got)
	}
	e = scene{right: "11212121", screen: []string{"X wins!"}, trouble: program.Crashed}.evidence()
	e.Match.Match = session.Match{Answered: len(e.Answers)}
	if got := blamesOf(e); got != "wording" {
		t.Errorf("a crash at the end is blamed on %q", got)
	}
}

func TestTheFirstDifferenceIsAFaultTooUnlessTheBrokenRuleMayCauseIt(t *testing.T) {
	falseWin := scene{right: "117273", then: "7", screen: []string{"X wins!"}}
	wrongGrid := scene{right: "144", then: "5", screen: []string{"[443]"}}
	crash := scene{right: "144", then: "5", trouble: program.Crashed}
	crashAtOnce := scene{then: "15", trouble: program.Crashed}
	lostOutput := scene{covers: topic.Of(topic.Down), right: "144", then: "5", trouble: program.Crashed, endsAtSize: 1024}
	for _, test := range []struct {
		scene
		answered int    // where it first differs
		got      string // what it has there
		want     string
	}{
		{falseWin, 5, "Oops", "wording; across, false-win"},
		{falseWin, 6, "Oops", "across, false-win"},
		{falseWin, 5, "", "across, false-win"},
		{crashAtOnce, 0, "Oops", "wording; ordinary discs"},
		{crash, 4, "", "ordinary discs"},
		{wrongGrid, 4, "Oops", "wording; ordinary discs"},
		{lostOutput, 1, "half a li", "down"},
	} {
		e := test.evidence()
		e.Match.Match = session.Match{Answered: test.answered, Want: "a line\n", Rest: test.got}
		if got := blamesOf(e); got != test.want {
			t.Errorf("%+v: %q", test, got)
		}
	}
}

func TestWhatExcusesADifferenceInWords(t *testing.T) {
	won := scene{right: "11x212121", screen: []string{"X wins!"}}
	for _, test := range []struct {
		answered int
		got      string
		excuses  string
	}{
		{2, "Your turn\n", ""},
		{3, "Oops\n", ""},
		{3, "Your turn\n", "bad-input"},             // after a refusal, a line that is right elsewhere
		{7, "Oops\n", "false-win"},                  // at three in a row
		{9, "Oops\n", "bad-input, down, false-win"}, // at the win
	} {
		e := won.evidence()
		e.Run.Output += test.got
		e.Match.Answered = test.answered
		e.Match.Rest = test.got
		if got := outcomeOf(lastFault(e, rules)); got.blame != "wording" || got.excuses != test.excuses {
			t.Errorf("%+v: %+v", test, got)
		}
	}
}

func TestWhatEachStageTests(t *testing.T) {
	var got []string
	for _, test := range Tests(script.Menu, []string{"2", " 4", "4", "", "4", "5"}) {
		got = append(got, spell(test, false))
	}
	if want := []string{"bad-input", "computer", "bad-input, computer, score", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if tests := Tests(script.Menu, []string{"1", "4", "5"}); slices.ContainsFunc(tests, func(test Test) bool { return test != topic.None }) {
		t.Errorf("ordinary discs test %v", tests)
	}
}

func TestAScoreIsPassedOnlyIfItCanBeRead(t *testing.T) {
	for line, want := range map[string]topic.Set{"X: 0, O: 0, ties: 0": topic.Of(topic.Score), "No games yet.": topic.None} {
		passed := scene{then: "4", screen: []string{line}}.evidence().Diagnose().Passed
		if !slices.Equal(passed, []Test{want}) {
			t.Errorf("%q passes %v", line, passed)
		}
	}
}

func TestAFalseWinExcusesWhatAMissedOneDoesNot(t *testing.T) {
	missed := Blame{Topics: topic.Of(topic.Across)}
	imagined := Blame{Topics: topic.Of(topic.Down), IsFalseWin: true}
	byFalseWin := Excuses{FalseWin: true}
	byAcross := Excuses{Topics: topic.Of(topic.Across)}
	if byFalseWin.AreAmong(missed) || !byAcross.AreAmong(missed) {
		t.Error("a missed win excuses the wrong faults")
	}
	if !byFalseWin.AreAmong(imagined) || byAcross.AreAmong(imagined) {
		t.Error("a false win excuses the wrong faults")
	}
	for _, both := range []Blame{missed.Plus(imagined), imagined.Plus(missed)} {
		if !byFalseWin.AreAmong(both) || !byAcross.AreAmong(both) {
			t.Errorf("%+v has lost a fault", both)
		}
	}
}

func TestDoubtCountsEachCauseOnce(t *testing.T) {
	across := topic.Of(topic.Across)
	for _, test := range []struct {
		fault Fault
		want  int
	}{
		{Fault{Blame: Blame{Topics: across}, Excuses: Excuses{Topics: topic.Directions}}, 3},
		{Fault{Blame: Blame{Topics: across, IsFalseWin: true}}, 2},
		{Fault{Blame: Blame{Topics: across}, Excuses: Excuses{FalseWin: true}}, 2},
		{Fault{Blame: onWording}, topic.Judged.Count()},
	} {
		if got := test.fault.Doubt(); got != test.want {
			t.Errorf("%+v: %d", test.fault, got)
		}
	}
}

func TestADrawThatFollowsOurOwnWordsIsJudgedByTheMatch(t *testing.T) {
	e := scene{dialogue: script.Named, right: drawnBy1, then: "1", screen: []string{"Your turn", "A draw."}}.evidence()
	e.Match.Answered = len(e.Answers)
	e.Match.DrawLacks = screen.LacksBoard
	if got := blamesOf(e); got != "draw" {
		t.Errorf("it is blamed on %q", got)
	}
}

func TestTheStagesBeforeLostOutputArePassed(t *testing.T) {
	e := scene{right: "144", then: "53", trouble: program.Crashed, endsAtSize: 1024}.evidence()
	if passed := e.Diagnose().Passed; len(passed) != 2 {
		t.Errorf("%d stages are passed", len(passed))
	}
}
