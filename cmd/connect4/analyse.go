package main

import (
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/notation"
	"connect4/internal/sitting"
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
	var color, echo console.When
	var reader notation.Reader
	games := sitting.State{Level: "perfect", Seed: replaySeed}
	line.colorVar(&color)
	line.echoVar(&echo)
	line.readerVar(&reader)
	line.levelVar(&games.Level, games.Level)
	line.seedVar(&games.Seed, "another `N` makes the computer choose otherwise in play")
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
	style := grid.Standard(std.Color(color))
	if *asJSON || line.positionIsPiped() {
		return answer(std, func(s *solver.Solver) string {
			a := coach.Analyse(s, &p.Game)
			if *asJSON {
				return jsonLine(report.OfPosition(s, &a))
			}
			return explain.Voice{Style: style}.Analysis(&a, true)
		})
	}
	return withTutor(std, echo, style, func(t *tutor.Tutor) error {
		return converse(t.Console, "", nil, func() error { return t.Analyse(p, reader, games) })
	})
}
