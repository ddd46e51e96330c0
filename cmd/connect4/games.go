package main

import (
	"cmp"
	"fmt"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/notation"
	"connect4/internal/notation/batch"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/report"
)

// reviewGames is review -games.
func reviewGames(std console.Streams, file string, reader notation.Reader, side grid.Side, asJSON bool) error {
	config := solver.DefaultConfig()
	s, err := solver.NewWithOpeningBook(config)
	if err != nil {
		return err
	}
	defer s.Close()
	survey := explain.NewSurvey(side)
	b := batch.Batch{Streams: std, Threads: config.Threads}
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
		return cmp.Or(err, fmt.Errorf("%s: there are no games in it", file))
	} else if asJSON || err != nil && err != errReported {
		return err
	}
	return cmp.Or(std.Print(survey.Summary()), err)
}
