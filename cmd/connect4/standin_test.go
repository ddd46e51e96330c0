package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/robot"
)

// asStandIn, as the first argument, makes the test binary a student's program. The rest are its quirks.
const asStandIn = "stand-in"

func init() {
	if len(os.Args) > 1 && os.Args[1] == asStandIn {
		runStandIn(os.Stdin, os.Stdout, os.Args[2:])
		os.Exit(0)
	}
}

// A standIn plays either dialogue in its own way, with seeded faults and harmless habits.
type standIn struct {
	in     *bufio.Scanner
	out    io.Writer
	quirks []string
	grid   grid.Grid
	line   []grid.Cell
}

func runStandIn(in io.Reader, out io.Writer, quirks []string) {
	if s := (&standIn{in: bufio.NewScanner(in), out: out, quirks: quirks}); s.has("named") {
		s.named()
	} else {
		s.menu()
	}
}

func (s *standIn) has(quirk string) bool { return slices.Contains(s.quirks, quirk) }

func (s *standIn) print(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if s.has("crlf") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if s.has("collapsed") {
		text = strings.ReplaceAll(strings.TrimLeft(text, " \n"), "  ", " ")
	}
	io.WriteString(s.out, text)
}

func (s *standIn) ask(prompt string) string {
	if s.print("%s", prompt); !s.in.Scan() {
		panic("EOFError")
	}
	if s.has("echo") {
		s.print("%s\n", s.in.Text())
	}
	return s.in.Text()
}

func (s *standIn) show(header, indent, rowEnd, letters string) {
	s.print("%s\n", header)
	for row := grid.Rows - 1; row >= 0; row-- {
		var cells []string
		for c := range grid.Column(grid.Columns) {
			cell := grid.Cell{Column: c, Row: row}
			letter := string(letters[s.grid.At(cell)])
			if slices.Contains(s.line, cell) {
				letter = strings.ToLower(letter)
			}
			cells = append(cells, letter)
		}
		s.print("%s\n", indent+strings.Join(cells, " ")+rowEnd)
	}
}

// drop returns whether the game is over, and who has won.
func (s *standIn) drop(c grid.Column, side grid.Side, disc int) (bool, grid.Side) {
	row, _ := s.grid.LandingRow(c)
	s.grid.Drop(c, side)
	if s.has("hang") && row == grid.Rows-1 {
		time.Sleep(time.Hour)
	}
	if s.has("draw-on-42") && disc == grid.Cells {
		return true, grid.Nobody
	}
	for _, step := range [][2]int{{1, 1}, {1, -1}, {1, 0}, {0, 1}} { // not in the listing's order
		run := []grid.Cell{{Column: c, Row: row}}
		for _, sign := range []int{1, -1} {
			for x, y := int(c)+sign*step[0], row+sign*step[1]; x >= 0 && x < grid.Columns && y >= 0 && y < grid.Rows; x, y = x+sign*step[0], y+sign*step[1] {
				cell := grid.Cell{Column: grid.Column(x), Row: y}
				if s.grid.At(cell) != side || s.has("missed-diagonal") && step[0] == step[1] && x == 0 && y == 2 {
					break
				}
				run = append(run, cell)
			}
		}
		if len(run) == 4 || len(run) > 4 && !s.has("exactly-four") {
			s.line = run
			return true, side
		}
	}
	return disc == grid.Cells, grid.Nobody
}

func (s *standIn) menu() {
	s.print("== Connect Four ==\nDrop discs into the columns; four in a row wins - across, down or diagonally.\n")
	for score := [3]int{}; ; {
		s.print("\n1) two players 2) you first against the computer 3) the computer first 4) score 5) quit\n")
		switch choice := s.ask("choice> "); choice {
		case "1", "2", "3":
			if winner, over := s.menuGame(map[string]grid.Side{"2": grid.O, "3": grid.X}[choice]); over || s.has("left-is-drawn") {
				if score[winner]++; s.has("one-draw-at-most") {
					score[grid.Nobody] = min(score[grid.Nobody], 1)
				}
			}
		case "4":
			s.print("X wins: %d, O wins: %d, draws: %d.\n", score[grid.X], score[grid.O], score[grid.Nobody])
		case "5":
			s.print("Bye.\n")
			return
		default:
			s.print("Pick a number from 1 to 5.\n")
		}
	}
}

func (s *standIn) menuGame(computer grid.Side) (winner grid.Side, over bool) {
	s.grid, s.line = grid.Grid{}, nil
	s.print("%s", [...]string{"", "The computer plays X and goes first; you play O.\n", "You play X and go first.\n"}[computer])
	header, rowEnd := "  1 2 3 4 5 6 7", ""
	if s.has("published-header") {
		header = header[1:]
	}
	if s.has("trailing-space") {
		rowEnd = " "
	}
	disc := 0
	for side := grid.X; !over; side = side.Other() {
		c, ok := grid.Column(0), side == computer
		if ok {
			c = robot.Classic(&s.grid, side)
			for block := range grid.Column(grid.Columns) {
				if s.has("block-first") && s.grid.WinsAt(c, side) && s.grid.WinsAt(block, side.Other()) {
					c = block
				}
			}
			s.print("The computer drops in column %v.\n", c)
		} else {
			s.show(header, "  ", rowEnd, ".XO")
		}
		for !ok {
			answer := s.ask(side.String() + ", column (1 to 7)> ")
			if c, ok = grid.ParseColumn(answer); answer == "" {
				s.print("Game left.\n")
				return grid.Nobody, false
			} else if !ok {
				s.print("Type a column from 1 to 7.\n")
			} else if ok = s.grid.HasRoom(c); !ok {
				if s.print("Column %v is full.\n", c); s.has("lost-turn") {
					side = side.Other()
				}
			}
		}
		disc++
		over, winner = s.drop(c, side, disc)
	}
	s.show(header, "  ", rowEnd, ".XO")
	who := map[grid.Side]string{grid.Nobody: winner.String() + " wins", winner: "The computer wins", winner.Other(): "You win"}[computer]
	if winner == grid.Nobody {
		s.print("The grid is full: a draw.\n")
	} else {
		s.print("%s with disc %d - the winning line is in lower case.\n", who, disc)
	}
	return winner, true
}

func (s *standIn) named() {
	const header = "1 2 3 4 5 6 7  column numbers"
	s.print("%s\n", namedIntroduction)
	names := [...]string{grid.X: s.ask("\nPlayer 1 enter your name: "), grid.O: s.ask("\nPlayer 2 enter your name: ")}
	over, winner := false, grid.Nobody
	for side, disc := grid.X, 1; !over; side, disc = side.Other(), disc+1 {
		s.show("\nCurrent Board\n"+header, "", " ", ".rb")
		s.print("\n%s it is your turn.\nYour pieces are the %c's.\n", names[side], ".rb"[side])
		for {
			answer := s.ask(names[side] + ", enter the column to drop your checker: ")
			if number, err := strconv.Atoi(answer); err != nil {
				s.print("\n%s is not an integer.\n", answer)
			} else if number < 1 || number > grid.Columns {
				s.print("\n%s is not a valid column.\n", answer)
			} else if c := grid.Column(number - 1); s.grid.HasRoom(c) {
				over, winner = s.drop(c, side, disc)
				break
			} else if s.print("\n%s is not a legal column. That column is full\n", answer); s.has("lost-turn") {
				break
			}
		}
	}
	switch {
	case winner != grid.Nobody:
		s.print("\n%s wins!!\n", names[winner])
	case s.has("draw-is-won"):
		s.print("\n%s wins!!\n", names[grid.O])
	case !s.has("silent-draw"):
		s.print("It is a tie. Nobody wins!!\n")
	}
	if s.has("stops-at-the-dot") {
		var board strings.Builder
		defer func(out io.Writer) { io.WriteString(out, strings.TrimRight(board.String(), " \n")) }(s.out)
		s.out = &board
	}
	s.show("\nFinal Board\n"+header, "", " ", ".rb")
}
