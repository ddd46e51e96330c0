package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/notation"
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

// readPosition reads the one position that the operands give: in themselves, in
// a file that they name, or on standard input.
func (c *commandLine) readPosition(reader notation.Reader, std console.Streams) (notation.Position, error) {
	if c.positionIsPiped() {
		if std.InIsTerminal {
			std.Remark("paste a position; %s ends", endOfInput())
		}
		return positionIn(batch.StandardInputInWords, std.In, reader)
	}

	text := strings.Join(c.operands, " ")
	position, parseErr := reader.Parse(text)
	isPlainDigits := parseErr == nil && position.Note == ""
	if len(c.operands) != 1 || isPlainDigits { // Plain digits are moves, whatever files there are.
		return position, parseErr
	}

	file, err := os.Open(text)
	if err == nil {
		defer file.Close()
		return positionIn(text, file, reader)
	}
	if errors.Is(err, fs.ErrPermission) {
		return notation.Position{}, fmt.Errorf("%s: %w", text, console.Cause(err))
	}
	resemblesFileName := !resemblesPosition(text) && !strings.ContainsAny(text, " ,\n")
	if parseErr != nil && resemblesFileName {
		return notation.Position{}, fmt.Errorf("there is no file %s, nor is that a position: %w", text, parseErr)
	}
	return position, parseErr
}

// positionIn reads the position in a file, which messages call by the name.
func positionIn(name string, file io.Reader, reader notation.Reader) (notation.Position, error) {
	position, err := reader.Read(file)
	if err != nil {
		return notation.Position{}, fmt.Errorf("%s: %w", name, console.Cause(err))
	}
	// A failed export leaves an empty file, which must not quietly become the empty grid.
	if position.Game.Discs() == 0 && position.Note == "" {
		position.Note = fmt.Sprintf("Read as the empty grid: %s has no moves.", name)
	}
	return position, nil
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
