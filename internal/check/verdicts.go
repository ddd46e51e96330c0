package check

import (
	"fmt"
	"slices"

	"connect4/internal/lines"
)

// A Verdict is how a program does on one topic.
type Verdict struct {
	Name   string   `json:"name"`
	OK     bool     `json:"ok"`
	Judged bool     `json:"judged"` // false if other faults are in the way
	Input  []string `json:"input"`  // the answers that lead to the fault, or to what is in the way
	Detail string   `json:"detail"`

	inShort string // for the table
}

// Verdicts are all that is known of a program.
type Verdicts struct {
	OK      bool      `json:"ok"`
	Started bool      `json:"started"`
	Topics  []Verdict `json:"topics"`

	findings []*Trial
}

// A survey is what the sessions have shown so far.
type survey struct {
	*Checker
	witnesses     []*Trial // one for each fault in each session
	suspects      topics   // all that they blame
	tests, passed tally
}

// A tally counts, for each topic, the stages that test it in a session about it. Every session tests wording.
type tally map[topics]int

func (t tally) add(stages []stage, about topics) {
	for i, s := range stages {
		for topic := wording; topic <= scores; topic <<= 1 {
			if about != 0 && (s.ending|s.choice|s.then|wording.onlyIf(i == 0))&(about|wording)&topic != 0 {
				t[topic]++
			}
		}
	}
}

// CheckAll goes on after a fault, and judges each topic that the cases test.
// If the program cannot be started, there are verdicts that say so, and the error.
func (c *Checker) CheckAll(cases []Case) (Verdicts, error) {
	s := survey{Checker: c, tests: tally{}, passed: tally{}}
	byTopic := map[topics][]Case{}
	for _, one := range cases {
		byTopic[one.about] = append(byTopic[one.about], one)
		s.tests.add(c.Dialogue.stages(one.answers), one.about)
	}
	s.playAll(byTopic)
	all := Verdicts{OK: true, findings: s.blame(), Started: c.err == nil}
	for i, name := range topicNames {
		topic := topics(1 << i)
		v := Verdict{Name: name, Input: []string{}, inShort: "not judged"}
		finding, inTheWay := blamedFor(all.findings, topic), blamedFor(all.findings, landing.onlyIf(topic&winning != 0))
		switch missed := s.tests[topic] - s.passed[topic]; {
		case finding != nil:
			v.Judged, v.inShort = true, "WRONG"
		case inTheWay != nil:
			finding, v.inShort = inTheWay, "not judged (the fault above is in the way)"
		case s.tests[topic] == 0:
			continue
		case c.err != nil:
			v.Detail = c.err.Error()
		case 2*missed >= s.tests[topic]:
			v.Detail = "other faults are in the way"
		case missed > 0:
			v.Detail = fmt.Sprintf("other faults hide %d of its %d tests", missed, s.tests[topic])
			fallthrough
		default:
			v.OK, v.Judged, v.inShort = true, true, "ok"
		}
		if finding != nil {
			v.Input, v.Detail = finding.answers[:finding.fault.answered], finding.details()
		} else if v.Detail != "" {
			v.inShort += " (" + v.Detail + ")"
		}
		all.Topics, all.OK = append(all.Topics, v), all.OK && v.OK
	}
	return all, c.err
}

func blamedFor(findings []*Trial, topic topics) *Trial {
	for _, t := range findings {
		if t.fault.blame&topic != 0 {
			return t
		}
	}
	return nil
}

// playAll plays topic by topic, first those that the others need.
func (s *survey) playAll(byTopic map[topics][]Case) {
	for _, about := range []topics{wording, across, down, diagonal, badInput, fullColumn, draws, choices, scores, anyTopics} {
		s.play(byTopic[about])
		if about == wording && len(s.witnesses) > 0 && (s.witnesses[0].run.Trouble == TimedOut || s.witnesses[0].run.Output == "") {
			return // it hangs or is silent even in the shortest session
		}
	}
	if s.suspects&^wording == 0 { // a random session mixes all topics, so it tells nothing once a rule is broken
		if t := s.firstFailure(byTopic[0], finderOf(func(f *fault) bool { return f.blame != s.suspects }), "Random session"); t != nil {
			s.note(t)
		}
	}
}

// play gives up at a time-out, as those are dear.
func (s *survey) play(cases []Case) {
	for len(cases) > 0 {
		trials := make([]*Trial, len(cases))
		timedOut := s.firstFailure(cases, func(t *Trial) *fault { trials[t.number] = t; return nil }, "Playing "+cases[0].Title+":")
		cases = nil
		for _, t := range trials {
			if s.err != nil {
				return
			}
			if cases = append(cases, s.note(t)...); t == timedOut {
				return
			}
		}
	}
}

// note keeps what a trial shows. It returns the games that another topic's fault has cut off, as a new session.
func (s *survey) note(t *Trial) (rest []Case) {
	faults, passed := t.diagnose()
	s.passed.add(passed, t.about)
	for _, f := range faults {
		witness := *t
		witness.fault = &f
		s.witnesses, s.suspects = append(s.witnesses, &witness), s.suspects|f.blame
		_, effects := t.dialogue.follow(t.answers)
		next := slices.Index(effects[f.answered:], startsGame)
		if others := (f.blame | f.excuses&s.suspects) &^ (t.about | landing); next >= 0 && others != 0 && f.rule != "" {
			rest = []Case{{t.Title, t.about, t.answers[f.answered+next:]}}
		}
	}
	return rest
}

// blame returns a short trial for each fault, unless a topic that is already blamed
// may be the cause. So the faults with the fewest possible causes go first.
func (s *survey) blame() (findings []*Trial) {
	doubt := func(t *Trial) int {
		return (t.fault.blame | t.fault.excuses | anyTopics.onlyIf(t.fault.blame == wording)).count()
	}
	slices.SortStableFunc(s.witnesses, func(a, b *Trial) int { return doubt(a) - doubt(b) })
	var blamed topics
	for _, t := range s.witnesses {
		blame := t.fault.blame
		if (blame&^falseWins|t.fault.excuses)&blamed == 0 {
			findings = append(findings, s.shrink(t, finderOf(func(f *fault) bool { return f.blame == blame && f.excuses&blamed == 0 })))
			blamed |= blame
		}
		blamed |= blame & falseWins
	}
	slices.SortFunc(findings, func(a, b *Trial) int { return int(a.fault.blame&^falseWins) - int(b.fault.blame&^falseWins) })
	return findings
}

// finderOf finds the first of a trial's faults that is wanted.
func finderOf(isWanted func(*fault) bool) finder {
	return func(t *Trial) *fault {
		faults, _ := t.diagnose()
		for _, f := range faults {
			if isWanted(&f) {
				return &f
			}
		}
		return nil
	}
}

// Report explains each fault, with the command that repeats it, and ends with a table of the verdicts.
func (all Verdicts) Report(command func(path string) []string) (text string) {
	for _, t := range all.findings {
		text += "== " + t.fault.blame.String() + " ==\n\n" + t.details() + "\n" + t.HowToRepeat(command) + "\n"
	}
	var rows []lines.Row
	for _, v := range all.Topics {
		rows = append(rows, lines.Row{Term: v.Name, Meaning: v.inShort})
	}
	return text + lines.Table(rows)
}
