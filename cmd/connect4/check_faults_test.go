package main

import (
	"context"
	"flag"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"connect4/internal/check/cases"
	"connect4/internal/check/program"
)

// plantedFaults has, for each topic, the quirks of stand-ins that are wrong in it and in nothing else.
// One that begins with "menu" or "named" is for that dialogue only. After a slash come the topics
// that it leaves unjudged, or may.
var plantedFaults = map[string][]string{
	"wording": {
		"menu trailing-space", "Connect=>connect", "bars", "menu no-marks", "menu more-grids", "menu waits-for-enter", "named waits-for-enter",
		"menu never-quits quiet-at-the-end", "menu Bye.=>Bye", "named integer.=>integer", "named Alexandra=>Jen",
	},
	"bad-input": {
		"crashes-on-12", "first-character", "cuts-fractions", "drops-the-sign", "accepts-9", "accepts-0", "crashes-on-words",
		"second-player-unchecked", "asks-again-once", "unchecked-later", "word-loses-turn", "counts-mistypes", "refuses-7/full-column across down diagonal draw computer score",
		"menu any-integer", "menu no-trimming", "menu quits-on-6", "menu first-character-of-choice", "menu crashes-on-no-choice", "menu cannot-leave",
	},
	"full-column": {
		"lost-turn", "overwrites-the-top", "crashes-when-full", "full-checked-once", "unchecked-after-full", "column-7-never-full",
		"counts-full-columns", "full-at-five/down diagonal draw computer",
	},
	"across": {
		"across:never", "across:exactly-four", "across:at-most-five", "across:one-way", "across:not-the-top", "across:not-the-right", "across:three/draw computer",
		"across:any-gap/full-column draw computer", "across:empty-gap/draw", "across:negative-index", "across:flat-array", "across:crashes-at-the-edge/draw computer", "across:never quiet-at-the-end",
	},
	"down": {"down:never", "down:not-the-top", "down:first-player", "down:three/draw computer", "down:any-gap/draw computer", "down:wraps-at-the-top/draw computer"},
	"diagonal": {
		"rising:never", "falling:never", "rising:exactly-four", "falling:exactly-four", "falling:at-most-five", "rising:not-one-cell", "falling:one-way",
		"falling:first-player", "rising:any-gap/draw", "falling:empty-gap", "rising:negative-index/draw", "falling:wraps-at-the-top", "falling:flat-array/draw", "rising:three/draw computer",
	},
	"draw": {
		"no-draw", "no-draw quiet-at-the-end", "draw-on-41", "draw-on-42", "draw-forgets-column-7", "draw-is-won", "named silent-draw",
		"named draw:NAME2_wins!", "named draw:NAME2_won!", "named draw:null_wins!!", "named empty-board-after-draw", "named only-a-heading-after-draw",
	},
	"computer": {"menu block-first", "menu no-look-ahead", "menu looks-ahead-as-O", "menu right-before-left", "menu wins-from-the-left", "menu last-resort-is-last"},
	"score":    {"menu left-is-drawn", "menu left-counts-again", "menu one-draw-at-most", "menu computer-counts-as-O", "menu score-resets", "menu crashes-on-score"},
}

var (
	everyFault = flag.Bool("every-fault", false, "plant each fault in both dialogues, and not only in one")
	manglings  = flag.Int("manglings", 20, "how many outputs to mangle")
)

func TestEachPlantedFaultFailsItsOwnTopic(t *testing.T) {
	skipInRaceBuild(t)
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	for topic, entries := range plantedFaults {
		withWording := "wording " + topic
		if topic == "wording" {
			withWording = topic
		}
		for i, entry := range entries {
			fault, mayHide, _ := strings.Cut(entry, "/")
			for _, dialogue := range dialoguesFor(fault, i == 0 || *everyFault) {
				wantWrong(t, dialogue+" "+fault, topic, mayHide)
				wantWrong(t, dialogue+" other-words "+fault, withWording, mayHide)
			}
		}
	}
}

// dialoguesFor returns those in which to plant a fault: all that can have it, or else the quickest.
func dialoguesFor(fault string, all bool) []string {
	first, _, _ := strings.Cut(fault, " ")
	switch {
	case first == "menu" || first == "named":
		return []string{first}
	case all:
		return []string{"menu", "named"}
	}
	return []string{"named"}
}

// wantWrong fails a test unless a stand-in is wrong in just some topics, and judged in all that it may not hide.
func wantWrong(t *testing.T, quirks, want, mayHide string) {
	t.Helper()
	wrong, unjudged := verdictsOn(t, strings.Fields(quirks)...)
	mustBeJudged := func(topic string) bool { return !strings.Contains(mayHide, topic) }
	if wrong != want || slices.ContainsFunc(strings.Fields(unjudged), mustBeJudged) {
		t.Errorf("%s: wrong in [%s], and not judged in [%s]", quirks, wrong, unjudged)
	}
}

// plantedLapses are faults in refusing that show only now and then, by their topic.
var plantedLapses = map[string][]string{
	"bad-input": {
		"takes-mistype:second", "takes-mistype:after-mistype", "takes-mistype:X", "takes-mistype:O",
		"loses-turn-on-mistype:second", "loses-turn-on-mistype:O",
	},
	"full-column": {
		"takes-full:second into-a-win", "takes-full:second into-the-bottom", "takes-full:after-mistype into-nowhere",
		"takes-full:X into-a-win", "takes-full:O", "loses-turn-on-full:X",
	},
}

// tracelessLapses may leave every grid of the fixed cases right. They then show
// in the questions alone, and so only in a program that has ours.
var tracelessLapses = map[string][]string{
	"bad-input": {"loses-turn-on-mistype:after-mistype"},
	"full-column": {
		"takes-full:second into-the-next", "loses-turn-on-full:second", "loses-turn-on-full:after-mistype",
		"takes-mistype:after-full", "loses-turn-on-mistype:after-full",
	},
}

func TestEachPlantedLapseInRefusingFailsItsOwnTopic(t *testing.T) {
	skipInRaceBuild(t)
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	for _, dialogue := range []string{"menu", "named"} {
		for topic, lapses := range plantedLapses {
			for i, lapse := range lapses {
				wantVerdicts(t, dialogue+" "+lapse, topic, "")
				if i == 0 || *everyFault {
					wantVerdicts(t, dialogue+" other-words "+lapse, "wording "+topic, "")
				}
			}
		}
		for topic, lapses := range tracelessLapses {
			for _, lapse := range lapses {
				wantVerdicts(t, dialogue+" "+lapse, topic, "")
			}
			wantVerdicts(t, dialogue+" Connect=>connect "+lapses[0], "wording "+topic, "")
		}
	}
}

// wantVerdicts fails a test unless a stand-in is wrong in just some topics, and not judged in just some others.
func wantVerdicts(t *testing.T, quirks, wantWrong, wantUnjudged string) {
	t.Helper()
	wrong, unjudged := verdictsOn(t, strings.Fields(quirks)...)
	if wrong != wantWrong || unjudged != wantUnjudged {
		t.Errorf("%s: wrong in [%s], and not judged in [%s]", quirks, wrong, unjudged)
	}
}

func TestSeveralFaultsShowInOneRun(t *testing.T) {
	for quirks, want := range map[string][2]string{
		"named column.=>column crashes-on-12 lost-turn falling:never draw:null_wins!!": {"wording bad-input full-column diagonal draw"},
		"named across:negative-index down:not-the-top rising:exactly-four":             {"across down diagonal"},
		"named Current=>\x1b[2J\x1b[1mCurrent falling:never":                           {"wording diagonal"},
		"named checker:_=>checker?_ accepts-0":                                         {"wording bad-input"},
		"named takes-mistype:second takes-full:second":                                 {"bad-input full-column"},
		"menu Bye.=>Bye quits-on-6 down:not-the-top block-first left-is-drawn":         {"wording bad-input down computer score"},

		// An ordinary disc goes wrong, and nothing tells which direction is to blame.
		"named crashes-in-column-7": {"", "bad-input full-column across down diagonal draw"},
		"named stale-final-board":   {"wording draw", "across down diagonal"},
		"named one-colour":          {"wording", "bad-input full-column across down diagonal draw"},
		"menu no-last-grid":         {"wording", "across down diagonal draw computer score"},
		"menu keeps-the-grid":       {"wording", "across down diagonal draw computer score"},
		"menu X_wins:=>":            {"wording", "score"},
	} {
		wantVerdicts(t, quirks, want[0], want[1])
	}
}

func TestAFalseWinIsNotBlamedOnTheNextMistypedAnswer(t *testing.T) {
	if wrong, _ := verdictsOn(t, "named", "down:any-colour"); !strings.Contains(wrong, "down") || strings.Contains(wrong, "bad-input") {
		t.Errorf("wrong in [%s]", wrong)
	}
}

func TestProgramsThatAreRightInOtherStylesPass(t *testing.T) {
	for _, quirks := range []string{
		"menu", "menu crlf echo published-header", "menu collapsed trailing-space quiet-at-the-end -loose",
		"named", "named echo crlf", "named stops-at-the-dot", "named collapsed -loose", "named no-board-after-draw draw:No_one_wins.",
	} {
		wantVerdicts(t, quirks, "", "")
	}
}

// Whatever is done to a program's output, -all passes it only if the plain check does.
func TestTheVerdictsAgreeWithTheFirstDifference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for round := range *manglings {
		dialogue := []string{"menu", "named"}[round%2]
		checker := checkerOf([]string{dialogue})
		checker.KeepLong = round%8 > 1 // Shrinking is slow.
		all := builtInCases()[checker.Dialogue]
		one := []cases.Case{all[random.IntN(len(all))]}
		checker.Theirs = mangled(checker.Theirs, random.Uint64())

		first, err := checker.Check(one)
		must(t, err)
		verdicts, err := checker.CheckAll(one)
		must(t, err)
		if verdicts.OK != first.OK {
			t.Errorf("round %d: %+v", round, verdicts)
		}
	}
}

// mangled returns a program that drops or repeats some lines of another's, mostly near the end, and may crash.
func mangled(right program.Func, seed uint64) program.Func {
	return func(ctx context.Context, input string, limit int) (program.Run, error) {
		run, err := right(ctx, input, limit)
		random := rand.New(rand.NewPCG(seed, 0))
		lines := strings.SplitAfter(run.Output, "\n")
		somewhere := func() int {
			reach := random.IntN(len(lines) + 1)
			return len(lines) - random.IntN(reach+1)
		}
		head := lines[:somewhere()]
		tail := lines[somewhere():]
		run.Output = strings.Join(slices.Concat(head, tail), "")
		if random.IntN(2) == 1 {
			run.Trouble = program.Crashed
		}
		return run, err
	}
}
