package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"connect4/internal/batch"
	"connect4/internal/console"
	"connect4/internal/notation"
)

// positionManual describes the operand of review and analyse.
const positionManual = `It may be written 4453, 4 4 5 3, [4,4,5,3] or 1. d1 d2 2. e1 c1, or be a
solver's link, the name of a file that holds it, or - for standard input.`

// zeroVar defines -zero, which says how the reader is to number the columns.
func (c *commandLine) zeroVar(reader *notation.Reader) {
	c.BoolVar(&reader.Zero, "zero", false, "read the position's columns as 0 to 6; the answers still have 1 to 7")
}

// positionIsPiped reports whether the operands leave the position to standard input.
func (c *commandLine) positionIsPiped() bool {
	return len(c.operands) == 1 && c.operands[0] == batch.StandardInput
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

// resemblesPosition tells a mistyped position from a mistyped name of a file.
func resemblesPosition(operand string) bool {
	if strings.Contains(operand, "pos=") { // as in a solver's link
		return true
	}
	// Left out are a to g, which name columns, and x, o, r and y, which name discs.
	const onlyInFileNames = `hijklmnpqstuvwz/\`
	if strings.ContainsAny(strings.ToLower(operand), onlyInFileNames) {
		return false
	}
	return strings.ContainsAny(operand, "0123456789.")
}

// isFile reports whether an operand is to be opened. That includes a blank operand,
// as from an unset shell variable, which must not quietly become the empty grid.
func isFile(operand string) bool {
	if operand == batch.StandardInput || strings.TrimSpace(operand) == "" {
		return true
	}
	_, err := os.Lstat(operand)
	return err == nil
}

// endOfInput names the keys that end what is typed at a terminal.
func endOfInput() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}
