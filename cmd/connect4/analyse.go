package main

import (
	"connect4/internal/console"
	"connect4/internal/notation"
	"connect4/internal/robot"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/report"
	"connect4/internal/teach/tutor"
)

var analyseCommand = command{
	name:     "analyse",
	alias:    "analyze",
	operands: "[POSITION]",
	summary:  "see what each column leads to, and try things out",
	manual: `Shows what each column leads to, the best line and the threats, and goes on at a
prompt, where help lists the words. With -json or - it prints that and ends.
POSITION is the columns played, or a drawn grid; without one, the grid is empty.
` + positionManual,
	run: analyse,
}

func analyse(line *commandLine, std console.Streams) error {
	d := newDialogue(line, std, robot.Perfect, "another `N` makes the computer choose otherwise in play")
	var reader notation.Reader
	line.zeroVar(&reader)
	asJSON := line.Bool("json", false, "print the analysis for programs, and end")
	if err := line.parse(); err != nil {
		return err
	}

	position, err := line.readPosition(reader, std)
	if err != nil {
		return err
	}
	mayHaveMeantPipe := *asJSON && len(line.operands) == 0 && !std.InIsTerminal
	if mayHaveMeantPipe {
		position.Note = "No position was given, so this is the empty grid. To read standard input, add -."
	}
	printNote(std, position)

	if *asJSON {
		return printAnswer(std, func(s *solver.Solver) string {
			return jsonLine(report.OfPosition(s, coach.Analyse(s, &position.Game)))
		})
	}
	if line.positionIsPiped() { // The position has used up the input, so there can be no prompt.
		return printAnswer(std, func(s *solver.Solver) string {
			analysis := coach.Analyse(s, &position.Game)
			const wholeLine = true // Nobody can ask for the rest of the best line.
			return explain.Voice{Style: d.style()}.Analysis(analysis, wholeLine)
		})
	}
	return d.runTutor(nil, func(t *tutor.Tutor) error { return t.Analyse(position, reader, d.state) })
}
