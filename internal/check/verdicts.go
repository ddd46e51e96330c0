package check

import (
	"fmt"
	"slices"
	"strings"

	"connect4/internal/lines"
)

// A Verdict is how a program does on one topic.
type Verdict struct {
	Name   string   `json:"name"`
	OK     bool     `json:"ok"`
	Judged bool     `json:"judged"` // false if other faults are in the way
	Input  []string `json:"input"`  // the answers that lead to the fault, or to what is in the way
	Detail string   `json:"detail"`

	finding *Finding
}

// Verdicts are all that is known of a program.
type Verdicts struct {
	OK      bool      `json:"ok"`
	Started bool      `json:"started"`
	Topics  []Verdict `json:"topics"`
}

// A witness is a trial with one of its faults.
type witness struct {
	trial
	about topics
}

// A survey is what the sessions have shown so far.
type survey struct {
	*Checker
	played, total int
	witnesses     []witness
	suspects      topics         // all that they blame
	tests, passed map[topics]int // stages
}

// CheckAll goes on after a fault, and judges each topic that the cases test.
// If the program cannot be started, there are verdicts that say so, and the error.
func (c *Checker) CheckAll(cases []Case) (Verdicts, error) {
	s := survey{Checker: c, total: len(cases), tests: map[topics]int{}, passed: map[topics]int{}}
	byTopic := map[topics][]Case{}
	for _, one := range cases {
		byTopic[one.about] = append(byTopic[one.about], one)
		count(s.tests, c.Dialogue.stages(one.answers), one.about)
	}
	findings, err := s.run(byTopic)
	all := Verdicts{OK: true, Started: err == nil}
	for i, name := range topicNames {
		topic := topics(1 << i)
		v := Verdict{Name: name, Input: []string{}, finding: findings[topic]}
		switch missed := s.tests[topic] - s.passed[topic]; {
		case v.finding != nil:
			v.Judged = true
		case topic&winning != 0 && findings[landing] != nil && findings[landing].fault.near == 0:
			v.finding = findings[landing]
		case s.tests[topic] == 0:
			continue
		case err != nil:
			v.Detail = err.Error()
		case 2*missed >= s.tests[topic]:
			v.Detail = "other faults are in the way"
		case missed > 0:
			v.OK, v.Judged, v.Detail = true, true, fmt.Sprintf("other faults hide %d of its %d tests", missed, s.tests[topic])
		default:
			v.OK, v.Judged = true, true
		}
		if f := v.finding; f != nil {
			v.Input, v.Detail = f.answers[:f.fault.answered], f.details()
		}
		all.Topics, all.OK = append(all.Topics, v), all.OK && v.OK
	}
	return all, err
}

// count adds the stages that test what a session is about. Every session tests wording.
func count(tests map[topics]int, stages []stage, about topics) {
	for _, s := range stages {
		for i := range topicNames {
			if topic := topics(1 << i); about != 0 && (s.tests|s.then)&(about|wording)&topic != 0 {
				tests[topic]++
			}
		}
	}
}

// run plays topic by topic, and returns a finding for each that has a fault.
func (s *survey) run(byTopic map[topics][]Case) (map[topics]*Finding, error) {
	for _, about := range []topics{wording, across, down, diagonal, badInput, fullColumn, draws, choices, scores, anyTopics, 0} {
		// A random session mixes all topics, so it tells nothing once a rule is broken.
		for cases := byTopic[about]; len(cases) > 0 && (about != 0 || s.suspects&^wording == 0); {
			var err error
			if cases, err = s.playAll(cases, about); err != nil {
				return nil, err
			}
		}
		if about == wording && len(s.witnesses) > 0 && (s.witnesses[0].run.Trouble == TimedOut || s.witnesses[0].run.Output == "") {
			break // it hangs or is silent even in the shortest session
		}
	}
	return s.blame()
}

// playAll gives up a topic at a time-out, as those are dear. It returns the
// games that another topic's fault has cut off, to be played in new sessions.
func (s *survey) playAll(cases []Case, about topics) (rest []Case, err error) {
	found, passed := make([][]witness, len(cases)), make([][]stage, len(cases))
	last, err := s.play(cases, func(t *trial) (stop *fault) {
		faults, stages := s.Dialogue.diagnose(t, about)
		found[t.number] = nil
		for _, f := range faults {
			if about != 0 || f.blame != s.suspects { // or else it is more wrong wording
				t.fault, stop = &f, &f
				found[t.number] = append(found[t.number], witness{*t, about})
			}
		}
		if about != 0 {
			passed[t.number], stop = stages, nil
		}
		return stop
	}, s.played, s.total)
	if last != nil {
		found, passed = found[:last.number+1], passed[:last.number+1]
	}
	count(s.passed, slices.Concat(passed...), about)
	for _, w := range slices.Concat(found...) {
		s.witnesses, s.suspects = append(s.witnesses, w), s.suspects|w.fault.blame
		_, effects := s.Dialogue.follow(w.answers)
		next := slices.Index(effects[w.fault.answered:], startsGame)
		if others := (w.fault.blame | w.fault.excuses&s.suspects) &^ (about | landing); next >= 0 && others != 0 && w.fault.rule != "" && last == nil {
			rest = append(rest, Case{answers: w.answers[w.fault.answered+next:]})
		}
	}
	s.played, s.total = s.played+len(cases), s.total+len(rest)
	return rest, err
}

// blame gives each fault to its topics, unless one that is already blamed may
// be the cause. So the faults with the fewest possible causes go first.
func (s *survey) blame() (map[topics]*Finding, error) {
	doubt := func(w witness) int {
		return (w.fault.blame | w.fault.excuses | anyTopics.onlyIf(w.fault.blame == wording)).count()
	}
	slices.SortStableFunc(s.witnesses, func(a, b witness) int { return doubt(a) - doubt(b) })
	culprit := winning // of the crashes at an ordinary disc, if all are near a line in one direction
	for _, w := range s.witnesses {
		if w.fault.blame == landing {
			culprit &= w.fault.near
		}
	}
	findings, blamed := map[topics]*Finding{}, topics(0)
	for _, w := range s.witnesses {
		isExplained := (w.fault.blame&^falseWins|w.fault.excuses)&blamed != 0
		if blamed |= w.fault.blame & falseWins; isExplained {
			continue
		}
		short, err := s.shrink(&w.trial, func(t *trial) *fault {
			found, _ := s.Dialogue.diagnose(t, w.about)
			if i := slices.IndexFunc(found, func(f fault) bool { return f.blame == w.fault.blame && f.excuses&blamed == 0 }); i >= 0 {
				return &found[i]
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		guilty := w.fault.blame | culprit.onlyIf(w.fault.blame == landing && culprit.count() == 1)
		short.fault.near = guilty & winning
		finding := &Finding{trial: *short, dialogue: s.Dialogue, shortened: short != &w.trial}
		for topic := wording; topic <= landing; topic <<= 1 {
			if guilty&topic != 0 {
				findings[topic] = finding
			}
		}
		blamed |= guilty
	}
	return findings, nil
}

// Report explains each fault, with the command that repeats it, and ends with a table of the verdicts.
func (all Verdicts) Report(command func(path string) []string) (text string) {
	var rows []lines.Row
	names := map[*Finding][]string{}
	for _, v := range all.Topics {
		names[v.finding] = append(names[v.finding], v.Name)
	}
	for _, v := range all.Topics {
		word := "not judged"
		if v.OK {
			word = "ok"
		} else if v.Judged {
			word = "WRONG"
		}
		switch f := v.finding; {
		case f == nil && v.Detail != "":
			word += " (" + v.Detail + ")"
		case f != nil && !v.Judged:
			word += " (the fault above is in the way)"
		}
		if f := v.finding; f != nil && names[f][0] == v.Name {
			text += "== " + strings.Join(names[f], ", ") + " ==\n\n" + v.Detail + "\n" + f.HowToRepeat(command) + "\n"
		}
		rows = append(rows, lines.Row{Term: v.Name, Meaning: word})
	}
	return text + lines.Table(rows)
}
