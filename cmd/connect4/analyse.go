package main

import (
	"connect4/internal/console"
	"connect4/internal/notation"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/report"
	"connect4/internal/teach/tutor"
)

var analyseCommand = command{
	name: "analyse", alias: "analyze", operands: "[POSITION]", summary: "see what each column leads to, and try things out",
	manual: `Shows what each column leads to, the best line and the threats, and goes on at a
prompt, where help lists the words. With -json or - it prints that and ends.
POSITION is the columns played, or a drawn grid; without one, the grid is empty.
` + positionManual,
	run: analyse,
}

func analyse(line *commandLine, std console.Streams) error {
	d := newDialogue(line, std, "perfect", "another `N` makes the computer choose otherwise in play")
	var reader notation.Reader
	line.readerVar(&reader)
	asJSON := line.Bool("json", false, "print the analysis for programs, and end")
	if err := line.parse(); err != nil {
		return err
	}
	p, err := line.readPosition(reader, std)
	if err != nil {
		return err
	}
	if *asJSON && len(line.operands) == 0 && !std.InIsTerminal {
		p.Note = "No position was given, so this is the empty grid. To read standard input, add -."
	}
	note(std, p)
	if !*asJSON && !line.positionIsPiped() {
		return d.teach(nil, func(t *tutor.Tutor) error { return t.Analyse(p, reader, d.state) })
	}
	return answer(std, func(s *solver.Solver) string {
		a := coach.Analyse(s, &p.Game)
		if *asJSON {
			return jsonLine(report.OfPosition(s, a))
		}
		return explain.Voice{Style: d.style()}.Analysis(a, true)
	})
}
