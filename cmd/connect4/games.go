package main

import (
	"cmp"
	"encoding/json"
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
	b, failure := newBatch(std, config.Threads)
	b.Progress = func(done int) string { return lines.Count(done, "game") + " reviewed" }
	b.Answer = func(p *notation.Position) []byte {
		if !asJSON {
			return []byte(console.Visible(survey.Add(p, coach.Moves(s, &p.Game, p.SetUp))) + "\n")
		}
		text, _ := json.Marshal(report.Listed{Game: report.OfGame(s, &p.Game, p.SetUp), InputLine: p.Line}) // it holds nothing that can fail
		return append(text, '\n')
	}
	if std.InIsTerminal && file == batch.StandardInput {
		remark(std, "paste the games; %s ends", endOfInput())
	}
	switch reviewed, err := b.Run(batch.Games(file, reader)); {
	case reviewed == 0:
		return cmp.Or(err, *failure, fmt.Errorf("%s: there are no games in it", file))
	case err != nil || asJSON:
		return cmp.Or(err, *failure)
	}
	return cmp.Or(std.Print(survey.Summary()), *failure)
}
