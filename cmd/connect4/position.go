package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"connect4/internal/console"
	"connect4/internal/notation"
	"connect4/internal/notation/batch"
	"connect4/internal/solver"
)

// positionManual describes the operand of review and analyse.
const positionManual = `It may be written 4453, 4 4 5 3, [4,4,5,3] or 1. d1 d2 2. e1 c1, or be a
solver's link, the name of a file that holds it, or - for standard input.`

func (c *commandLine) readerVar(reader *notation.Reader) {
	c.BoolVar(&reader.Zero, "zero", false, "read the position's columns as 0 to 6; the answers still have 1 to 7")
}

// positionIsPiped reports whether the operands leave the position to standard input.
func (c *commandLine) positionIsPiped() bool {
	return len(c.operands) == 1 && c.operands[0] == batch.StandardInput
}

// note says how a position was read, unless it was plain digits.
func note(std console.Streams, p notation.Position) {
	if p.Note != "" {
		fmt.Fprintln(std.Err, console.Visible(p.Note))
	}
}

// readPosition reads the one position that the operands give.
func (c *commandLine) readPosition(reader notation.Reader, std console.Streams) (notation.Position, error) {
	text := strings.Join(c.operands, " ")
	p, parseErr := reader.Parse(text)
	if c.positionIsPiped() {
		if std.InIsTerminal {
			std.Remark("paste a position; %s ends", endOfInput())
		}
	} else if len(c.operands) != 1 || parseErr == nil && p.Note == "" { // plain digits are moves, whatever files there are
		return p, parseErr
	}
	name, in, err := batch.Open(text, std.In)
	switch {
	case err == nil:
		defer in.Close()
		p, err = reader.Read(in)
	case errors.Is(err, fs.ErrPermission):
	case parseErr != nil && !resemblesPosition(text) && !strings.ContainsAny(text, " ,\n"):
		return p, fmt.Errorf("there is no file %s, nor is that a position: %w", text, parseErr)
	default:
		return p, parseErr
	}
	if err != nil {
		return p, fmt.Errorf("%s: %w", name, console.Cause(err))
	}
	if p.Game.Discs() == 0 && p.Note == "" { // as a failed export leaves it
		p.Note = fmt.Sprintf("Read as the empty grid: %s has no moves.", name)
	}
	return p, nil
}

// answer prints what the solver makes of a position, which may take a while.
func answer(std console.Streams, question func(*solver.Solver) string) error {
	return solver.Use(func(s *solver.Solver) error {
		var text string
		std.Think(func() { text = question(s) })
		return std.Print(text)
	})
}

// jsonLine is a report for programs.
func jsonLine(report any) string {
	text, _ := json.Marshal(report) // no report holds anything that can fail
	return string(text) + "\n"
}

func printJSON(std console.Streams, report any) error { return std.Print(jsonLine(report)) }
