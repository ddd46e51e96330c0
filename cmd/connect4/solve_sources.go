package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"connect4/internal/batch"
	"connect4/internal/grid"
	"connect4/internal/notation"
)

// sourcesOf takes each operand of solve as a file or, if there is none of that
// name, as a position. Together they may also be one position, as 4 4 5 3 is.
func sourcesOf(operands []string, reader notation.Reader) []batch.Source {
	areGames := areGamesInDigits(operands)
	if !areGames && areOnePosition(operands, reader) {
		operands = []string{strings.Join(operands, " ")}
	}
	// A single column among other operands is more likely a stray part of a list than a position.
	oneDiscWillDo := len(operands) == 1 || areGames

	var sources []batch.Source
	for _, operand := range operands {
		sources = append(sources, sourceOf(operand, reader, oneDiscWillDo))
	}
	return sources
}

// areGamesInDigits reports whether the operands are all digits, and not all single
// columns. Then each is a game of its own, as in 44 5 453.
func areGamesInDigits(operands []string) bool {
	anyIsLong := false
	for _, operand := range operands {
		if strings.Trim(operand, "0123456789 ") != "" {
			return false
		}
		if len(operand) > 1 {
			anyIsLong = true
		}
	}
	return anyIsLong
}

// areOnePosition reports whether several operands are one position that the shell has split at its spaces.
func areOnePosition(operands []string, reader notation.Reader) bool {
	if len(operands) < 2 || slices.ContainsFunc(operands, isFile) {
		return false
	}
	if _, err := reader.Parse(strings.Join(operands, " ")); err == nil {
		return true
	}
	// What starts with a single move is a list with a mistake, and is to be refused as a whole.
	first, err := reader.Parse(operands[0])
	return err == nil && first.Game.Discs() == 1
}

// sourceOf returns the source for one operand. What is neither a position nor like
// one is taken for a file, whose source reports why it cannot be opened.
func sourceOf(operand string, reader notation.Reader, oneDiscWillDo bool) batch.Source {
	file := batch.File(operand, unwonPositions(reader))
	if isFile(operand) {
		return file
	}
	position, err := reader.Parse(operand)
	if err != nil {
		if !resemblesPosition(operand) {
			return file
		}
		return batch.Given(operand, position, fmt.Errorf("no such file or directory, and not a position: %w", err))
	}
	if position.Game.Discs() == 1 && !oneDiscWillDo {
		return file
	}
	return batch.Given(operand, position, refuseIfWon(&position))
}

// unwonPositions splits a file of solve into its positions, one on each line.
func unwonPositions(reader notation.Reader) batch.Splitter {
	return batch.Lines(func(line string) (notation.Position, error) {
		position, err := reader.ParseLine(line)
		if err != nil {
			return position, err
		}
		return position, refuseIfWon(&position)
	})
}

// refuseIfWon returns an error for a position that has been won, as there is nothing to solve.
func refuseIfWon(position *notation.Position) error {
	game := &position.Game
	if game.Winner() == grid.Nobody {
		return nil
	}
	if position.Drawn {
		return errors.New("the game is already won: the grid has four in a row")
	}
	return fmt.Errorf("move %d: the game is already won: this disc makes four for %v", game.Discs(), game.Winner())
}
