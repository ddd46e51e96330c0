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
)

// asStandIn, as the first argument, makes the test binary a student's program. The rest are its quirks.
const asStandIn = "stand-in"

func init() {
	if len(os.Args) > 1 && os.Args[1] == asStandIn {
		runStandIn(os.Stdin, os.Stdout, os.Args[2:])
		os.Exit(0)
	}
}

// A standIn plays either dialogue in its own way, with planted faults and harmless habits.
// It shares no rule with connect4.
type standIn struct {
	in     *bufio.Scanner
	out    io.Writer
	quirks []string
	words  *strings.Replacer

	cells [grid.Columns][grid.Rows]grid.Side
	discs int
	line  []spot
}

// A spot is a cell, or a step from one.
type spot struct{ x, y int }

// quietEnd is the panic of a stand-in that ends, with status 0, when its input does.
type quietEnd struct{}

// otherWords are wrong in the title, the prompts and every kind of message.
var otherWords = []string{
	"Connect Four", "Connect 4", "Connect four", "Connect Four", "(1 to 7)> ", "1-7: ", "choice> ", "Your choice (1-5): ",
	" is full.", " is full", "Type a column", "Enter a column", " wins with disc", " has won with disc", "draws: ", "ties = ",
	" wins!!", " wins!", "it is your turn", "it's your turn", "drop your checker: ", "drop a checker:\n", "\nCurrent Board", "Current board:",
	"valid column.", "valid column", "7  column numbers", "7",
}

func runStandIn(in io.Reader, out io.Writer, quirks []string) {
	s := &standIn{in: bufio.NewScanner(in), out: out, quirks: quirks}
	var changes []string
	for _, quirk := range quirks {
		if old, other, ok := strings.Cut(strings.ReplaceAll(quirk, "_", " "), "=>"); ok {
			changes = append(changes, old, other)
		}
	}
	if s.has("other-words") {
		changes = append(changes, otherWords...)
	}
	if changes != nil {
		s.words = strings.NewReplacer(changes...)
	}
	defer func() {
		if cause := recover(); cause != nil && cause != (quietEnd{}) {
			panic(cause)
		}
	}()
	if s.has("named") {
		s.named()
	} else {
		s.menu()
	}
	if s.has("waits-for-enter") {
		s.ask("")
	}
}

func (s *standIn) has(quirk string) bool { return slices.Contains(s.quirks, quirk) }

func (s *standIn) print(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if s.words != nil {
		text = s.words.Replace(text)
	}
	s.write(text)
}

func (s *standIn) write(text string) {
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
		if s.has("quiet-at-the-end") {
			panic(quietEnd{})
		}
		panic("EOFError")
	}
	if s.has("echo") {
		s.write(s.in.Text() + "\n")
	}
	if s.has("no-trimming") {
		return s.in.Text()
	}
	return strings.Trim(s.in.Text(), " ")
}

func (s *standIn) show(header, indent, rowEnd, letters string) {
	s.print("%s\n", header)
	between := " "
	if s.has("bars") {
		indent, between, rowEnd = "|", "|", "|\n+-+-+-+-+-+-+-+"
	}
	var text []byte
	for y := grid.Rows - 1; y >= 0; y-- {
		text = append(text, indent...)
		for x := range grid.Columns {
			if x > 0 {
				text = append(text, between...)
			}
			if text = append(text, letters[s.cells[x][y]]); slices.Contains(s.line, spot{x, y}) && !s.has("no-marks") {
				text[len(text)-1] |= 'a' - 'A'
			}
		}
		text = append(append(text, rowEnd...), '\n')
	}
	s.write(string(text))
}

// height is where a disc lands.
func (s *standIn) height(x int) int {
	if y := slices.Index(s.cells[x][:], grid.Nobody); y >= 0 {
		return y
	}
	return grid.Rows
}

func (s *standIn) isFull(x int) bool {
	return s.height(x) == grid.Rows || s.has("full-at-five") && s.height(x) == grid.Rows-1
}

// ways are not in the listing's order.
var ways = []struct {
	name string
	spot
}{{"rising", spot{1, 1}}, {"falling", spot{1, -1}}, {"across", spot{1, 0}}, {"down", spot{0, 1}}}

// lineThrough returns the line that a disc would win with. Its quirks are of the form "WAY:FAULT".
func (s *standIn) lineThrough(at spot, side grid.Side) []spot {
	for _, way := range ways {
		var fault string
		for _, quirk := range s.quirks {
			if rest, ok := strings.CutPrefix(quirk, way.name); ok {
				fault = rest
			}
		}
		var room [grid.Columns]spot
		run := append(room[:0], at)
		for _, sign := range []int{-1, 1} {
			for steps := 1; steps < grid.Columns && (sign < 0 || fault != ":one-way"); steps++ {
				p := spot{at.x + sign*steps*way.x, at.y + sign*steps*way.y}
				switch {
				case fault == ":negative-index" && p.x < 0:
					p.x += grid.Columns
				case fault == ":wraps-at-the-top" && steps < 4:
					p.y = (p.y + grid.Rows) % grid.Rows
				case fault == ":flat-array":
					p = spot{(p.y*grid.Columns + p.x) % grid.Columns, (p.y*grid.Columns + p.x) / grid.Columns}
				case fault == ":crashes-at-the-edge" && p.x == grid.Columns && len(run) == 3:
					panic("index out of range")
				}
				if p.x < 0 || p.x >= grid.Columns || p.y < 0 || p.y >= grid.Rows {
					break
				} else if s.cells[p.x][p.y] == side || fault == ":any-colour" && s.cells[p.x][p.y] != grid.Nobody {
					run = append(run, p)
				} else if fault != ":any-gap" && (fault != ":empty-gap" || s.cells[p.x][p.y] != grid.Nobody) {
					break
				}
			}
		}
		has := func(test func(spot) bool) bool { return slices.ContainsFunc(run, test) }
		switch {
		case len(run) < 3 || len(run) == 3 && fault != ":three":
		case fault == ":never", fault == ":exactly-four" && len(run) > 4, fault == ":at-most-five" && len(run) > 5, fault == ":first-player" && side == grid.O:
		case fault == ":not-the-top" && has(func(p spot) bool { return p.y == grid.Rows-1 }):
		case fault == ":not-the-right" && has(func(p spot) bool { return p.x == grid.Columns-1 }):
		case fault == ":not-one-cell" && has(func(p spot) bool { return p == spot{0, 2} }):
		default:
			return slices.Clone(run)
		}
	}
	return nil
}

// drop returns whether the game is over, and who has won.
func (s *standIn) drop(x int, side grid.Side) (bool, grid.Side) {
	y := min(s.height(x), grid.Rows-1)
	if s.cells[x][y] = side; s.has("one-colour") {
		s.cells[x][y] = grid.X
	}
	s.discs++
	if s.has("hang") && y == grid.Rows-1 {
		time.Sleep(time.Hour)
	}
	if s.has("crashes-in-column-7") && x == grid.Columns-1 {
		panic("index out of range")
	}
	if s.has("draw-on-42") && s.discs == grid.Cells {
		return true, grid.Nobody
	}
	if s.line = s.lineThrough(spot{x, y}, side); s.line != nil {
		return true, side
	}
	open := 0
	for x := range grid.Columns {
		if s.height(x) < grid.Rows && !(s.has("draw-forgets-column-7") && x == grid.Columns-1) {
			open++
		}
	}
	return !s.has("no-draw") && (open == 0 || s.discs >= grid.Cells || s.has("draw-on-41") && s.discs == grid.Cells-1), grid.Nobody
}

// A verdict on an answer at the column prompt.
type refusal int

const (
	accepted refusal = iota
	notANumber
	outOfRange
	columnFull
)

// readColumn judges an answer, which may follow one that was refused.
func (s *standIn) readColumn(answer string, side grid.Side, previous refusal) (x int, why refusal) {
	switch {
	case s.has("first-character") && answer != "":
		answer = answer[:1]
	case s.has("cuts-fractions"):
		answer, _, _ = strings.Cut(answer, ".")
	case s.has("drops-the-sign"):
		answer = strings.TrimPrefix(answer, "-")
	case s.has("crashes-on-12") && len(answer) == 2 && strings.Contains("1234567", answer):
		panic("index out of range")
	}
	number, err := strconv.Atoi(answer)
	switch {
	case err != nil && (s.has("crashes-on-words") || s.has("second-player-unchecked") && side == grid.O ||
		s.has("asks-again-once") && previous == outOfRange || s.has("unchecked-after-full") && previous == columnFull || s.has("unchecked-later") && s.discs > 9):
		panic("not a number")
	case err != nil || !s.has("named") && len(answer) > 1 && !s.has("any-integer"):
		why = notANumber
	case s.has("accepts-9") && number == 9, s.has("accepts-0") && number == 0:
		x = (number + 6) % grid.Columns
	case number < 1 || number > grid.Columns || s.has("refuses-7") && number == 7:
		why = outOfRange
	default:
		x = number - 1
	}
	if why == accepted && s.isFull(x) && !s.has("overwrites-the-top") && !(s.has("full-checked-once") && previous == columnFull) && !(s.has("column-7-never-full") && x == 6) {
		if why = columnFull; s.has("crashes-when-full") {
			panic("index out of range")
		}
	}
	if why == columnFull && s.has("counts-full-columns") || why == notANumber && s.has("counts-mistypes") {
		s.discs++
	}
	return x, why
}

func (s *standIn) losesTurn(why refusal) bool {
	return why == columnFull && s.has("lost-turn") || why == notANumber && s.has("word-loses-turn")
}

// choose is the computer.
func (s *standIn) choose(me grid.Side) int {
	order := []int{3, 2, 4, 1, 5, 0, 6}
	if s.has("right-before-left") {
		order[5], order[6] = 6, 0
	}
	order = slices.DeleteFunc(order, s.isFull)
	winFor := func(side grid.Side) int {
		columns := order
		if s.has("wins-from-the-left") {
			columns = []int{0, 1, 2, 3, 4, 5, 6}
		}
		for _, x := range columns {
			if !s.isFull(x) && s.lineThrough(spot{x, s.height(x)}, side) != nil {
				return x
			}
		}
		return -1
	}
	win, block := winFor(me), winFor(me.Other())
	if block >= 0 && (win < 0 || s.has("block-first")) {
		return block
	} else if win >= 0 {
		return win
	}
	for _, x := range order {
		y := s.height(x)
		s.cells[x][y] = me
		isSafe := winFor(me.Other()) < 0 || s.has("no-look-ahead") || s.has("looks-ahead-as-O") && me == grid.X
		if s.cells[x][y] = grid.Nobody; isSafe {
			return x
		}
	}
	if s.has("last-resort-is-last") {
		return order[len(order)-1]
	}
	return order[0]
}

func (s *standIn) menu() {
	s.print("== Connect Four ==\nDrop discs into the columns; four in a row wins - across, down or diagonally.\n")
	winner, over := grid.Nobody, false
	for score := [3]int{}; ; {
		s.print("\n1) two players 2) you first against the computer 3) the computer first 4) score 5) quit\n")
		choice := s.ask("choice> ")
		if s.has("first-character-of-choice") && choice != "" {
			choice = choice[:1]
		}
		switch {
		case choice == "1" || choice == "2" || choice == "3":
			computer := map[string]grid.Side{"2": grid.O, "3": grid.X}[choice]
			last := winner
			if winner, over = s.menuGame(computer); !over && s.has("left-counts-again") && last != grid.Nobody {
				winner, over = last, true
			} else if computer == grid.X && s.has("computer-counts-as-O") && winner != grid.Nobody {
				winner = winner.Other()
			}
			if over || s.has("left-is-drawn") {
				if score[winner]++; s.has("one-draw-at-most") {
					score[grid.Nobody] = min(score[grid.Nobody], 1)
				}
			}
		case choice == "4":
			if s.has("crashes-on-score") {
				panic("cannot add a number to a text")
			}
			if s.print("X wins: %d, O wins: %d, draws: %d.\n", score[grid.X], score[grid.O], score[grid.Nobody]); s.has("score-resets") {
				score = [3]int{}
			}
		case choice == "5" || choice == "6" && s.has("quits-on-6"):
			if s.print("Bye.\n"); !s.has("never-quits") {
				return
			}
		case choice == "" && s.has("crashes-on-no-choice"):
			panic("index out of range")
		default:
			s.print("Pick a number from 1 to 5.\n")
		}
	}
}

func (s *standIn) menuGame(computer grid.Side) (winner grid.Side, over bool) {
	if s.discs, s.line = 0, nil; !s.has("keeps-the-grid") {
		clear(s.cells[:])
	}
	s.print("%s", [...]string{"", "The computer plays X and goes first; you play O.\n", "You play X and go first.\n"}[computer])
	header, rowEnd := "  1 2 3 4 5 6 7", ""
	if s.has("published-header") {
		header = header[1:]
	}
	if s.has("trailing-space") {
		rowEnd = " "
	}
	for side := grid.X; !over; side = side.Other() {
		if side != computer || s.has("more-grids") {
			s.show(header, "  ", rowEnd, ".XO")
		}
		var x int
		if side == computer {
			x = s.choose(side)
			s.print("The computer drops in column %d.\n", x+1)
		}
		for why := accepted; side != computer; {
			answer := s.ask(side.String() + ", column (1 to 7)> ")
			if answer == "" && !s.has("cannot-leave") {
				s.print("Game left.\n")
				return grid.Nobody, false
			}
			if x, why = s.readColumn(answer, side, why); why == accepted {
				break
			} else if why == columnFull {
				s.print("Column %d is full.\n", x+1)
			} else {
				s.print("Type a column from 1 to 7.\n")
			}
			if s.losesTurn(why) && computer == grid.Nobody {
				side = side.Other()
			}
			if s.has("more-grids") {
				s.show(header, "  ", rowEnd, ".XO")
			}
		}
		if over, winner = s.drop(x, side); over && winner == grid.Nobody && s.has("draw-is-won") {
			winner = side
		}
	}
	if !s.has("no-last-grid") {
		s.show(header, "  ", rowEnd, ".XO")
	}
	who := map[grid.Side]string{grid.Nobody: winner.String() + " wins", winner: "The computer wins", winner.Other(): "You win"}[computer]
	if winner == grid.Nobody {
		s.print("The grid is full: a draw.\n")
	} else {
		s.print("%s with disc %d - the winning line is in lower case.\n", who, s.discs)
	}
	return winner, true
}

func (s *standIn) named() {
	const header = "1 2 3 4 5 6 7  column numbers"
	s.print("%s\n", namedIntroduction)
	names := [...]string{grid.X: s.ask("\nPlayer 1 enter your name: "), grid.O: s.ask("\nPlayer 2 enter your name: ")}
	over, winner, before := false, grid.Nobody, s.cells
	for side := grid.X; !over; side = side.Other() {
		s.show("\nCurrent Board\n"+header, "", " ", ".rb")
		s.print("\n%s it is your turn.\nYour pieces are the %c's.\n", names[side], ".rb"[side])
		for x, why := 0, accepted; !s.losesTurn(why); {
			answer := s.ask(names[side] + ", enter the column to drop your checker: ")
			if x, why = s.readColumn(answer, side, why); why == accepted {
				before = s.cells
				over, winner = s.drop(x, side)
				break
			}
			s.print("\n%s is not %s\n", answer, [...]string{notANumber: "an integer.", outOfRange: "a valid column.", columnFull: "a legal column. That column is full"}[why])
		}
	}
	switch {
	case winner != grid.Nobody:
		s.print("\n%s wins!!\n", names[winner])
	case s.has("draw-is-won"):
		s.print("\n%s wins!!\n", names[grid.O])
	case !s.has("silent-draw"):
		s.write(strings.NewReplacer("NAME1", names[grid.X], "NAME2", names[grid.O]).Replace(s.drawWords()))
	}
	switch {
	case s.has("stale-final-board"):
		s.cells = before
	case winner != grid.Nobody:
	case s.has("no-board-after-draw"):
		return
	case s.has("only-a-heading-after-draw"):
		s.print("\nFinal Board\n%s\n", header)
		return
	case s.has("empty-board-after-draw"):
		clear(s.cells[:])
	}
	if s.has("stops-at-the-dot") {
		var board strings.Builder
		defer func(out io.Writer) { io.WriteString(out, strings.TrimRight(board.String(), " \n")) }(s.out)
		s.out = &board
	}
	s.show("\nFinal Board\n"+header, "", " ", ".rb")
}

// drawWords come from a quirk such as "draw:NAME2_won!".
func (s *standIn) drawWords() string {
	for _, quirk := range s.quirks {
		if words, ok := strings.CutPrefix(quirk, "draw:"); ok {
			return "\n" + strings.ReplaceAll(words, "_", " ") + "\n"
		}
	}
	return "It is a tie. Nobody wins!!\n"
}
