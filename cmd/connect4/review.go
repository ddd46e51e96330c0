package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/report"
)

var reviewCommand = command{
	name: "review", operands: "GAME", summary: "say what decided a game, and why",
	manual: `Lists the discs that changed a game's outcome under perfect play, and shows the
one that decided it. GAME is the columns played, finished or not.
` + positionManual + `

With -games, FILE has a game on each line, or tagged games one after another.
It prints a line for each, and what their slips have in common. A game that
cannot be read is reported, the rest are reviewed, and the status is 1.`,
	run: review,
}

func review(line *commandLine, std console.Streams) error {
	var color console.When
	var reader notation.Reader
	var side grid.Side
	line.colorVar(&color)
	line.readerVar(&reader)
	why := line.Bool("why", false, "give the lesson: the slips that a person can see, on the grid")
	asJSON := line.Bool("json", false, "give every slip of both sides, for programs, in place of any text")
	games := line.String("games", "", "review all the games in `FILE`, or - for standard input")
	line.Func("side", "give the lesson of `SIDE`, X or O, alone", func(name string) error {
		if side = map[string]grid.Side{"X": grid.X, "O": grid.O}[strings.ToUpper(name)]; side == grid.Nobody {
			return errors.New("it must be X or O")
		}
		return nil
	})
	if err := line.parse(); err != nil {
		return err
	}
	if line.given("games") {
		if len(line.operands) > 0 || *why || *games == "" {
			return line.refuse("-games takes one FILE, right after it, and neither a GAME nor -why")
		}
		return solver.Use(func(s *solver.Solver) error { return reviewGames(s, std, *games, reader, side, *asJSON) })
	}
	if len(line.operands) == 0 {
		return line.refuse("review needs a game, such as 4424341")
	}
	p, err := line.readPosition(reader, std)
	if err != nil && isFile(line.operands[0]) && strings.Contains(err.Error(), ": line ") {
		return fmt.Errorf("%w; for a file of several games, use -games", err)
	} else if err != nil {
		return err
	}
	if p.Drawn {
		return notation.ErrGrid
	}
	note(std, p)
	style := grid.Standard(std.Color(color))
	isShort := !*asJSON && !*why && side == grid.Nobody && p.SetUp == 0 // the short review judges every disc
	err = answer(std, func(s *solver.Solver) string {
		switch {
		case *asJSON:
			return jsonLine(report.OfGame(s, &p.Game, p.SetUp))
		case isShort:
			return string(report.Review(s, &p.Game, style, grid.Nobody))
		}
		lesson := coach.NewLesson(s, &p.Game, side, p.SetUp)
		return explain.Voice{Style: style, Player: side}.Lesson(lesson)
	})
	if err == nil && isShort && std.OutIsTerminal && std.ErrIsTerminal {
		fmt.Fprintln(std.Err, "Add -why to see the slips on the grid, and what to do about them.")
	}
	return err
}

// reviewGames is review -games: a line for each game, and what they have in common.
func reviewGames(s *solver.Solver, std console.Streams, file string, reader notation.Reader, side grid.Side, asJSON bool) error {
	survey := explain.NewSurvey(side)
	b := batch.Batch{Streams: std, Threads: s.Threads()}
	b.Progress = func(done int) string { return lines.Count(done, "game") + " reviewed" }
	b.Answer = func(p *notation.Position) string {
		if asJSON {
			return jsonLine(report.Listed{Game: report.OfGame(s, &p.Game, p.SetUp), InputLine: p.Line})
		}
		return console.Visible(survey.Add(p, coach.Moves(s, &p.Game, p.SetUp))) + "\n"
	}
	if std.InIsTerminal && file == batch.StandardInput {
		std.Remark("paste the games; %s ends", endOfInput())
	}
	reviewed, err := b.Run(batch.File(file, reader.Games))
	if reviewed == 0 {
		return cmp.Or(err, errors.New("there are no games to review"))
	} else if asJSON || err != nil && err != errReported {
		return err
	}
	return cmp.Or(std.Print(survey.Summary()), err)
}
