package main

import (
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
	"connect4/internal/teach/progress"
	"connect4/internal/teach/reason"
	"connect4/internal/teach/report"
)

var reviewCommand = command{
	name:     "review",
	operands: "GAME",
	summary:  "say what decided a game, and why",
	manual: `Lists the discs that changed a game's outcome under perfect play, and shows the
one that decided it. GAME is the columns played, finished or not.
` + positionManual + `

With -games, FILE has a game on each line, or tagged games one after another.
It prints a line for each, and what their slips have in common. A game that
cannot be read makes the status 1, and the rest are reviewed. The first 20 are
reported, or all to a program that uses -json. A file is refused whole if it is
over 64 MiB, or has a 0 among its moves and no 7 and -zero is not given.`,
	run: review,
}

// reviewOptions are the flags of review.
type reviewOptions struct {
	color     console.When
	reader    notation.Reader
	why       bool
	asJSON    bool
	gamesFile string
	side      grid.Side // Nobody without -side
}

func review(line *commandLine, std console.Streams) error {
	var options reviewOptions
	line.colorVar(&options.color)
	line.zeroVar(&options.reader)
	line.BoolVar(&options.why, "why", false, "give the lesson: the slips that a person can see, on the grid")
	line.BoolVar(&options.asJSON, "json", false, "give every slip of both sides, for programs, in place of any text")
	line.StringVar(&options.gamesFile, "games", "", "review all the games in `FILE`, or - for standard input")
	line.Func("side", "give the lesson of `SIDE`, X or O, alone", options.setSide)
	if err := line.parse(); err != nil {
		return err
	}

	if line.given("games") {
		if len(line.operands) > 0 || options.why || options.gamesFile == "" {
			return line.refuse("-games takes one FILE, right after it, and neither a GAME nor -why")
		}
		return solver.Use(func(s *solver.Solver) error { return reviewGames(s, std, options) })
	}
	position, err := readGame(line, std, options.reader)
	if err != nil {
		return err
	}
	printNote(std, position)
	return reviewGame(std, position, options)
}

func (o *reviewOptions) setSide(name string) error {
	switch strings.ToUpper(name) {
	case "X":
		o.side = grid.X
	case "O":
		o.side = grid.O
	default:
		return errors.New("it must be X or O")
	}
	return nil
}

// readGame reads the game that the operands give. A drawn grid will not do, as
// it does not tell the order of the moves.
func readGame(line *commandLine, std console.Streams, reader notation.Reader) (notation.Position, error) {
	if len(line.operands) == 0 {
		return notation.Position{}, line.refuse("review needs a game, such as 4424341")
	}
	position, err := line.readPosition(reader, std)
	if err != nil {
		var refusal *notation.Refusal
		if errors.As(err, &refusal) && refusal.HoldsGames {
			err = fmt.Errorf("%w; for a file of several games, use -games", err)
		}
		return notation.Position{}, err
	}
	if position.Drawn {
		return notation.Position{}, notation.ErrGrid
	}
	return position, nil
}

// reviewGame prints the JSON, the lesson or the short review of one game.
func reviewGame(std console.Streams, position notation.Position, options reviewOptions) error {
	game := &position.Game
	style := grid.Standard(std.Color(options.color))
	if options.asJSON {
		return printAnswer(std, func(s *solver.Solver) string {
			return jsonLine(report.OfGame(s, game, position.SetUp))
		})
	}

	// The short review judges every disc, so it does not suit a game with discs that were set up.
	needsLesson := options.why || options.side != grid.Nobody || position.SetUp > 0
	if needsLesson {
		return printAnswer(std, func(s *solver.Solver) string {
			lesson := reason.NewLesson(s, game, options.side, position.SetUp)
			return explain.Voice{Style: style, Player: options.side}.Lesson(lesson)
		})
	}

	err := printAnswer(std, func(s *solver.Solver) string {
		return string(report.Review(s, game, style, grid.Nobody))
	})
	if err != nil {
		return err
	}
	if std.OutIsTerminal && std.ErrIsTerminal {
		fmt.Fprintln(std.Err, "Add -why to see the slips on the grid, and what to do about them.")
	}
	return nil
}

// reviewGames is review -games: a line for each game, and what the games have in common.
func reviewGames(s *solver.Solver, std console.Streams, options reviewOptions) error {
	survey := progress.NewSurvey(options.side)
	voice := explain.Voice{Player: options.side}
	answer := func(position *notation.Position) string {
		if options.asJSON {
			game := report.OfGame(s, &position.Game, position.SetUp)
			return jsonLine(report.Listed{Game: game, InputLine: position.Line})
		}
		moves := coach.Moves(s, &position.Game, position.SetUp)
		decider := survey.Add(&position.Game, moves)
		return console.Visible(voice.Surveyed(position, decider)) + "\n"
	}
	soFar := func(reviewed int) string { return lines.Count(reviewed, "game") + " reviewed" }

	if std.InIsTerminal && options.gamesFile == batch.StandardInput {
		std.Remark("paste the games; %s ends", endOfInput())
	}
	games := batch.Batch{Streams: std, Threads: s.Threads(), Answer: answer, Progress: soFar}
	if isForPeople := !options.asJSON || std.ErrIsTerminal; isForPeople {
		games.MostFaults = notation.MostRefusalsShown
	}
	reviewed, runErr := games.Run(batch.File(options.gamesFile, options.reader.Games))
	if runErr != nil && runErr != errReported { // The output has failed.
		return runErr
	}
	if reviewed == 0 && runErr == nil {
		return errors.New("there are no games to review")
	}
	if reviewed > 0 && !options.asJSON {
		if err := std.Print(explain.SurveySummary(survey)); err != nil {
			return err
		}
	}
	return runErr
}
