package blame

import (
	"strings"

	"connect4/internal/check/cases"
	"connect4/internal/check/program"
	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/session"
)

// A scene is a session in which a program is right for a while, and then prints a few lines.
type scene struct {
	dialogue script.Dialogue
	covers   topic.Set // none, as in a random session, unless it matters
	trouble  program.Trouble

	// Each character of these is an answer, and a dot the empty one. The names are given first.
	right string // answers whose grids the program shows rightly
	then  string // answers that follow; an ending is added

	screen     []string // what it prints next; "[4453]" stands for the grid after those columns
	endsAtSize int      // if not 0, the output is padded to this many bytes
}

func answersOf(characters string) []string {
	var answers []string
	for _, char := range characters {
		answers = append(answers, strings.Trim(string(char), "."))
	}
	return answers
}

// evidence is of a program whose words differ from the start.
func (s scene) evidence() *Evidence {
	input := s.dialogue.Follow()
	if s.dialogue == script.Named {
		input.Say(script.PlayerNames...)
	}
	input.Say(answersOf(s.right)...)

	output := "Four in a row\n"
	for _, shown := range stagesOf(s.dialogue, input.Answers) {
		if shown.hasGrid() {
			output += "Your turn\n" + draw(&shown.Game)
		}
	}
	for _, line := range s.screen {
		output += expand(line)
	}
	output = strings.Repeat(" ", max(0, s.endsAtSize-len(output))) + output

	input.Say(answersOf(s.then)...)
	return &Evidence{
		Case:     cases.Case{Answers: input.Finish(), Covers: s.covers},
		Dialogue: s.dialogue,
		Ours:     transcriptOf(s.dialogue, input.Answers),
		Run:      program.Run{Output: output, Trouble: s.trouble},
		Match:    screen.Match{Match: session.Match{Want: "Connect Four\n", Rest: output}},
	}
}

// transcriptOf returns a dialogue that only asks "X>", "O>" or "Choice>", and refuses with "No.".
func transcriptOf(dialogue script.Dialogue, answers []string) session.Transcript {
	state := script.State{Dialogue: dialogue}
	screens := []string{"Choice> "}
	for _, answer := range answers {
		var text string
		if (probe{effect: state.Hear(answer)}).mustBeRefused() {
			text = "No.\n"
		}
		if state.IsPlaying {
			text += state.Game.Turn().String() + "> "
		} else {
			text += "Choice> "
		}
		screens = append(screens, text)
	}
	return session.Transcript{Answers: answers, Screens: screens}
}

// expand returns a line of a scene's screen as it is printed.
func expand(line string) string {
	if !strings.HasPrefix(line, "[") {
		return line + "\n"
	}
	game := gridtest.Game(strings.Trim(line, "[]"))
	return draw(&game)
}

func draw(game *grid.Game) string {
	style := grid.Standard(false)
	return string(style.Draw(nil, game))
}

// An outcome is what a test wants of a fault.
type outcome struct {
	blame    string // the topics, and "false-win" if it is one
	excuses  string // in the same form
	answered int
	says     string // a part of the sentence
}

func (want outcome) isOf(fault *Fault) bool {
	got := outcomeOf(fault)
	saysIt := strings.Contains(got.says, want.says)
	got.says = want.says
	return saysIt && got == want
}

func outcomeOf(fault *Fault) outcome {
	return outcome{
		blame:    spell(fault.Blame.Topics, fault.Blame.IsFalseWin),
		excuses:  spell(fault.Excuses.Topics, fault.Excuses.FalseWin),
		answered: fault.Answered,
		says:     fault.Sentence,
	}
}

func spell(topics topic.Set, falseWin bool) string {
	var words []string
	for _, t := range topics.List() {
		words = append(words, t.String())
	}
	if falseWin {
		words = append(words, "false-win")
	}
	return strings.Join(words, ", ")
}

// lastFault returns that of the broken rule or, if there is none, the first difference.
func lastFault(e *Evidence, table []rule) *Fault {
	faults := e.diagnoseBy(table).Faults
	return faults[len(faults)-1]
}
