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
	"unicode"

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

// A standIn plays either dialogue as a student's program might, so that "connect4 check"
// has something to judge. It uses none of connect4's rules, and so cannot share a fault with it.
//
// With no quirks it is right. A quirk is a planted fault or a harmless habit, in one of these forms:
//
//	lost-turn          a plain name, which the code asks for with has
//	across:one-way     a fault in looking for four in one direction
//	takes-full:second  a fault in refusing, and when it shows (see lapses)
//	Bye.=>Ciao.        other words for some of its output
//	draw:No_one_wins.  the named dialogue's words for a draw
//
// In the last two, an underscore stands for a space.
type standIn struct {
	in         *bufio.Scanner
	out        io.Writer
	quirks     []string
	rewording  *strings.Replacer // nil if the quirks change no words
	directions []direction

	cells       [grid.Columns][grid.Rows]grid.Side
	discs       int
	winningLine []spot
}

// A spot is a cell, or a step from one. Its x counts from the left and its y from the bottom, both from 0.
type spot struct{ x, y int }

func (p spot) isOnGrid() bool {
	return 0 <= p.x && p.x < grid.Columns && 0 <= p.y && p.y < grid.Rows
}

// quietEnd is the panic of a stand-in that ends, with status 0, when its input does.
type quietEnd struct{}

// runStandIn plays one sitting. A stand-in crashes by panicking.
func runStandIn(in io.Reader, out io.Writer, quirks []string) {
	s := &standIn{
		in:         bufio.NewScanner(in),
		out:        out,
		quirks:     quirks,
		rewording:  rewordingOf(quirks),
		directions: directionsOf(quirks),
	}
	defer func() {
		cause := recover()
		if cause != nil && cause != (quietEnd{}) {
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

// otherWords are pairs of the right words and wrong ones, for the title, the prompts and every kind of message.
var otherWords = []string{
	"Connect Four", "Connect 4",
	"Connect four", "Connect Four",
	"(1 to 7)> ", "1-7: ",
	"choice> ", "Your choice (1-5): ",
	" is full.", " is full",
	"Type a column", "Enter a column",
	" wins with disc", " has won with disc",
	"draws: ", "ties = ",
	" wins!!", " wins!",
	"it is your turn", "it's your turn",
	"drop your checker: ", "drop a checker:\n",
	"\nCurrent Board", "Current board:",
	"valid column.", "valid column",
	"7  column numbers", "7",
}

// rewordingOf returns the changes of words that some quirks ask for, or nil if there are none.
func rewordingOf(quirks []string) *strings.Replacer {
	var pairs []string
	for _, quirk := range quirks {
		spaced := strings.ReplaceAll(quirk, "_", " ")
		if right, wrong, found := strings.Cut(spaced, "=>"); found {
			pairs = append(pairs, right, wrong)
		}
	}
	if slices.Contains(quirks, "other-words") {
		pairs = append(pairs, otherWords...)
	}
	if len(pairs) == 0 {
		return nil
	}
	return strings.NewReplacer(pairs...)
}

// print writes a text in the stand-in's own words.
func (s *standIn) print(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if s.rewording != nil {
		text = s.rewording.Replace(text)
	}
	s.write(text)
}

// write writes a text with the stand-in's own spacing, but changes no word.
func (s *standIn) write(text string) {
	if s.has("crlf") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if s.has("collapsed") {
		text = strings.TrimLeft(text, " \n")
		text = strings.ReplaceAll(text, "  ", " ")
	}
	io.WriteString(s.out, text)
}

// ask shows a prompt, and returns the next line of the input.
func (s *standIn) ask(prompt string) string {
	s.print("%s", prompt)
	if !s.in.Scan() {
		if s.has("quiet-at-the-end") {
			panic(quietEnd{})
		}
		panic("EOFError")
	}
	answer := s.in.Text()
	if s.has("echo") {
		s.write(answer + "\n")
	}
	if s.has("no-trimming") {
		return answer
	}
	return strings.Trim(answer, " ")
}

// A gridLayout is how a dialogue draws the grid.
type gridLayout struct {
	header   string
	rowStart string
	between  string // stands between two cells
	rowEnd   string
	letters  string // for an empty cell, the first player and the second
}

// show draws the grid, with the winning line in lower case.
func (s *standIn) show(layout gridLayout) {
	s.print("%s\n", layout.header)
	if s.has("bars") {
		layout.rowStart = "|"
		layout.between = "|"
		layout.rowEnd = "|\n+-+-+-+-+-+-+-+"
	}
	var text []byte
	for y := grid.Rows - 1; y >= 0; y-- {
		text = append(text, layout.rowStart...)
		for x := range grid.Columns {
			if x > 0 {
				text = append(text, layout.between...)
			}
			letter := layout.letters[s.cells[x][y]]
			if slices.Contains(s.winningLine, spot{x, y}) && !s.has("no-marks") {
				letter = byte(unicode.ToLower(rune(letter)))
			}
			text = append(text, letter)
		}
		text = append(text, layout.rowEnd...)
		text = append(text, '\n')
	}
	s.write(string(text))
}

// height returns the row in which a disc lands in a column, or grid.Rows if there is no room.
func (s *standIn) height(x int) int {
	if y := slices.Index(s.cells[x][:], grid.Nobody); y >= 0 {
		return y
	}
	return grid.Rows
}

func (s *standIn) isFull(x int) bool {
	height := s.height(x)
	if height == grid.Rows-1 {
		return s.has("full-at-five")
	}
	return height == grid.Rows
}

// A direction is one in which a stand-in looks for four, perhaps with a fault.
type direction struct {
	name  string
	step  spot
	fault string // "never" for the quirk "across:never", or "" for none
}

// directionsOf returns the four directions, with the faults that some quirks plant in them.
// Their order differs from connect4's, as a student's may.
func directionsOf(quirks []string) []direction {
	directions := []direction{
		{name: "rising", step: spot{1, 1}},
		{name: "falling", step: spot{1, -1}},
		{name: "across", step: spot{1, 0}},
		{name: "down", step: spot{0, 1}},
	}
	for _, quirk := range quirks {
		name, fault, _ := strings.Cut(quirk, ":")
		for i := range directions {
			if directions[i].name == name {
				directions[i].fault = fault
			}
		}
	}
	return directions
}

// lineThrough returns the line that a side would win with by a disc in a cell, or nil.
func (s *standIn) lineThrough(at spot, side grid.Side) []spot {
	const backwards, forwards = -1, 1
	for i := range s.directions {
		d := &s.directions[i]
		var room [grid.Columns]spot // saves an allocation, in the code that the tests of check run most
		run := append(room[:0], at)
		run = s.extend(run, side, d, backwards)
		if d.fault != "one-way" {
			run = s.extend(run, side, d, forwards)
		}
		if d.wins(run, side) {
			return slices.Clone(run)
		}
	}
	return nil
}

// extend adds to a run the side's discs that follow its first cell in a direction.
// A sign of -1 goes against the direction.
func (s *standIn) extend(run []spot, side grid.Side, d *direction, sign int) []spot {
	for steps := 1; steps < grid.Columns; steps++ {
		p := d.stepFrom(run[0], sign, steps)
		if d.fault == "crashes-at-the-edge" && p.x == grid.Columns && len(run) == 3 {
			panic("index out of range")
		}
		if !p.isOnGrid() {
			break
		}
		owner := s.cells[p.x][p.y]
		if d.counts(owner, side) {
			run = append(run, p)
		} else if !d.skips(owner) {
			break
		}
	}
	return run
}

// stepFrom returns the cell some steps away from a start. It may be off the grid,
// unless a fault brings it back in at another edge.
func (d *direction) stepFrom(start spot, sign, steps int) spot {
	p := spot{
		x: start.x + sign*steps*d.step.x,
		y: start.y + sign*steps*d.step.y,
	}
	switch {
	case d.fault == "negative-index" && p.x < 0: // as in Python, where index -1 is the last
		p.x += grid.Columns
	case d.fault == "wraps-at-the-top" && steps < 4:
		p.y = (p.y + grid.Rows) % grid.Rows
	case d.fault == "flat-array": // in which each row runs on into the next
		index := p.y*grid.Columns + p.x
		p.x = index % grid.Columns
		p.y = index / grid.Columns
	}
	return p
}

// counts reports whether a cell with this owner is part of a side's run.
func (d *direction) counts(owner, side grid.Side) bool {
	if d.fault == "any-colour" {
		return owner != grid.Nobody
	}
	return owner == side
}

// skips reports whether a run goes on beyond a cell that is no part of it.
func (d *direction) skips(owner grid.Side) bool {
	if d.fault == "empty-gap" {
		return owner == grid.Nobody
	}
	return d.fault == "any-gap"
}

// wins reports whether a side's run is taken for a win.
func (d *direction) wins(run []spot, side grid.Side) bool {
	if d.fault == "three" {
		return len(run) >= 3
	}
	return len(run) >= 4 && !d.overlooks(run, side)
}

// overlooks reports whether the fault hides a run that is long enough to win.
func (d *direction) overlooks(run []spot, side grid.Side) bool {
	switch d.fault {
	case "never":
		return true
	case "exactly-four":
		return len(run) > 4
	case "at-most-five":
		return len(run) > 5
	case "first-player":
		return side == grid.O
	case "not-the-top":
		return slices.ContainsFunc(run, func(p spot) bool { return p.y == grid.Rows-1 })
	case "not-the-right":
		return slices.ContainsFunc(run, func(p spot) bool { return p.x == grid.Columns-1 })
	case "not-one-cell":
		return slices.Contains(run, spot{0, 2})
	}
	return false
}

// place puts a disc in a column, and returns its row. In a column that is full it
// replaces the top disc or the bottom one (row -1 in Python), or is lost.
func (s *standIn) place(x int, side grid.Side) (y int) {
	if s.has("one-colour") {
		side = grid.X
	}
	y = s.height(x)
	switch {
	case y < grid.Rows:
	case s.has("into-nowhere"):
		return grid.Rows - 1
	case s.has("into-the-bottom"):
		y = 0
	default:
		y = grid.Rows - 1
	}
	s.cells[x][y] = side
	return y
}

// drop plays a disc.
func (s *standIn) drop(x int, side grid.Side) (winner grid.Side, over bool) {
	if s.has("into-a-win") && s.isFull(x) { // The disc is lost, and the search for four starts off the grid.
		return side, true
	}
	y := s.place(x, side)
	s.discs++

	if s.has("hang") && y == grid.Rows-1 {
		time.Sleep(time.Hour)
	}
	if s.has("crashes-in-column-7") && x == grid.Columns-1 {
		panic("index out of range")
	}
	if s.has("draw-on-42") && s.discs == grid.Cells { // even if the last disc makes four
		return grid.Nobody, true
	}

	s.winningLine = s.lineThrough(spot{x, y}, side)
	if s.winningLine != nil {
		return side, true
	}
	return grid.Nobody, s.isDrawn()
}

// isDrawn reports whether a game that nobody has won is over.
func (s *standIn) isDrawn() bool {
	if s.has("no-draw") {
		return false
	}
	lastDisc := grid.Cells
	if s.has("draw-on-41") {
		lastDisc--
	}
	if s.discs >= lastDisc {
		return true
	}
	columns := grid.Columns
	if s.has("draw-forgets-column-7") {
		columns--
	}
	for x := range columns {
		if s.height(x) < grid.Rows {
			return false
		}
	}
	return true
}

// A refusal is why an answer at the column prompt is not taken, if it is not.
type refusal int

const (
	accepted refusal = iota
	notANumber
	outOfRange
	columnFull
)

// readColumn judges an answer. The previous refusal is that of the answer before, in the same turn.
func (s *standIn) readColumn(answer string, side grid.Side, previous refusal) (x int, why refusal) {
	answer = s.misread(answer)
	x, why = s.parseColumn(answer, side, previous)
	if why == accepted && s.isFull(x) && s.checksForRoom(x, previous) {
		if s.has("crashes-when-full") {
			panic("index out of range")
		}
		why = columnFull
	}
	if s.countsAsDisc(why) {
		s.discs++
	}
	if s.lapses("takes", why, side, previous) {
		return s.columnTaken(x, why), accepted
	}
	return x, why
}

// lapses reports whether a quirk such as "takes-full:second" has the stand-in do a
// wrong thing with this answer. After the colon comes when: on the turns of X or of O, at the
// second such answer in a row, after a full column, or after a mistype of another kind.
func (s *standIn) lapses(thing string, why refusal, side grid.Side, previous refusal) bool {
	if why == accepted {
		return false
	}
	quirk := thing + "-mistype:"
	if why == columnFull {
		quirk = thing + "-full:"
	}
	switch {
	case s.has(quirk + side.String()):
		return true
	case previous == accepted:
		return false
	case previous == why:
		return s.has(quirk + "second")
	case previous == columnFull:
		return s.has(quirk + "after-full")
	}
	return s.has(quirk + "after-mistype")
}

// columnTaken returns where the disc goes for an answer that should have been refused.
func (s *standIn) columnTaken(x int, why refusal) int {
	if why == columnFull && !s.has("into-the-next") {
		return x
	}
	for s.isFull(x) {
		x = (x + 1) % grid.Columns
	}
	return x
}

// misread returns the part of an answer that the stand-in looks at.
func (s *standIn) misread(answer string) string {
	switch {
	case s.has("first-character") && answer != "":
		return answer[:1]
	case s.has("cuts-fractions"):
		whole, _, _ := strings.Cut(answer, ".")
		return whole
	case s.has("drops-the-sign"):
		return strings.TrimPrefix(answer, "-")
	case s.has("crashes-on-12"):
		// The student's check is whether the answer is in "1234567", as "12" is.
		if len(answer) == 2 && strings.Contains("1234567", answer) {
			panic("index out of range")
		}
	}
	return answer
}

// parseColumn returns the column that an answer names, whether or not it has room.
func (s *standIn) parseColumn(answer string, side grid.Side, previous refusal) (x int, why refusal) {
	number, err := strconv.Atoi(answer)
	if err != nil {
		if s.crashesOnAWord(side, previous) {
			panic("not a number")
		}
		return 0, notANumber
	}
	// The menu's dialogue takes one digit only, so "04" and "+4" are no columns there.
	if len(answer) > 1 && !s.has("named") && !s.has("any-integer") {
		return 0, notANumber
	}
	switch {
	case number == 9 && s.has("accepts-9"):
		return 1, accepted // counting on round the edge, 9 is the second column
	case number == 0 && s.has("accepts-0"):
		return grid.Columns - 1, accepted
	case number == 7 && s.has("refuses-7"):
		return 0, outOfRange
	case number < 1 || number > grid.Columns:
		return 0, outOfRange
	}
	return number - 1, accepted
}

// crashesOnAWord reports whether the stand-in forgets, just now, that an answer may be no number.
func (s *standIn) crashesOnAWord(side grid.Side, previous refusal) bool {
	switch {
	case s.has("crashes-on-words"):
		return true
	case s.has("second-player-unchecked") && side == grid.O:
		return true
	case s.has("asks-again-once") && previous == outOfRange:
		return true
	case s.has("unchecked-after-full") && previous == columnFull:
		return true
	case s.has("unchecked-later") && s.discs > 9:
		return true
	}
	return false
}

// checksForRoom reports whether the stand-in remembers, just now, that a column may be full.
func (s *standIn) checksForRoom(x int, previous refusal) bool {
	switch {
	case s.has("overwrites-the-top"):
		return false
	case s.has("full-checked-once") && previous == columnFull:
		return false
	case s.has("column-7-never-full") && x == grid.Columns-1:
		return false
	}
	return true
}

// countsAsDisc reports whether an answer that was refused adds to the count of discs all the same.
func (s *standIn) countsAsDisc(why refusal) bool {
	switch why {
	case columnFull:
		return s.has("counts-full-columns")
	case notANumber:
		return s.has("counts-mistypes")
	}
	return false
}

// losesTurn reports whether an answer that was refused passes the turn to the other player.
func (s *standIn) losesTurn(why refusal, side grid.Side, previous refusal) bool {
	if s.lapses("loses-turn-on", why, side, previous) {
		return true
	}
	switch why {
	case columnFull:
		return s.has("lost-turn")
	case notANumber:
		return s.has("word-loses-turn")
	}
	return false
}

// choose returns the computer's column: a win, else a block, else the most central that is safe.
func (s *standIn) choose(me grid.Side) int {
	preferred := []int{3, 2, 4, 1, 5, 0, 6}
	if s.has("right-before-left") {
		preferred = []int{3, 2, 4, 1, 5, 6, 0}
	}
	preferred = slices.DeleteFunc(preferred, s.isFull)

	win, canWin := s.winningColumn(me, preferred)
	block, canBlock := s.winningColumn(me.Other(), preferred)
	switch {
	case canBlock && s.has("block-first"):
		return block
	case canWin:
		return win
	case canBlock:
		return block
	}

	looksAhead := s.looksAhead(me)
	for _, x := range preferred {
		givesAWin := s.letsOpponentWin(x, me, preferred)
		if !givesAWin || !looksAhead {
			return x
		}
	}
	if s.has("last-resort-is-last") {
		return preferred[len(preferred)-1]
	}
	return preferred[0]
}

// winningColumn returns the first of some columns in which a side would win at once.
func (s *standIn) winningColumn(side grid.Side, columns []int) (x int, found bool) {
	if s.has("wins-from-the-left") {
		columns = []int{0, 1, 2, 3, 4, 5, 6}
	}
	for _, x := range columns {
		if s.isFull(x) {
			continue
		}
		if s.lineThrough(spot{x, s.height(x)}, side) != nil {
			return x, true
		}
	}
	return 0, false
}

// looksAhead reports whether the computer avoids a disc after which its opponent wins.
func (s *standIn) looksAhead(me grid.Side) bool {
	if s.has("no-look-ahead") {
		return false
	}
	return me == grid.O || !s.has("looks-ahead-as-O")
}

// letsOpponentWin reports whether, after a disc in column x, the opponent wins in one of some columns.
func (s *standIn) letsOpponentWin(x int, me grid.Side, columns []int) bool {
	y := s.height(x)
	s.cells[x][y] = me
	_, opponentWins := s.winningColumn(me.Other(), columns)
	s.cells[x][y] = grid.Nobody
	return opponentWins
}

// A menuScore is what the menu remembers of its games.
type menuScore struct {
	wins       [3]int // by side, with the draws as Nobody's
	lastWinner grid.Side
}

// menu plays the dialogue that starts from a menu.
func (s *standIn) menu() {
	s.print("== Connect Four ==\nDrop discs into the columns; four in a row wins - across, down or diagonally.\n")
	var score menuScore
	for {
		switch s.askChoice() {
		case "1":
			s.playAndScore(grid.Nobody, &score)
		case "2":
			s.playAndScore(grid.O, &score)
		case "3":
			s.playAndScore(grid.X, &score)
		case "4":
			s.showScore(&score)
		case "5":
			s.print("Bye.\n")
			if !s.has("never-quits") {
				return
			}
		default:
			s.print("Pick a number from 1 to 5.\n")
		}
	}
}

// askChoice shows the menu, and returns what the stand-in takes the answer to be.
func (s *standIn) askChoice() string {
	s.print("\n1) two players 2) you first against the computer 3) the computer first 4) score 5) quit\n")
	choice := s.ask("choice> ")
	if choice == "" && s.has("crashes-on-no-choice") {
		panic("index out of range")
	}
	if choice != "" && s.has("first-character-of-choice") {
		choice = choice[:1]
	}
	if choice == "6" && s.has("quits-on-6") {
		return "5"
	}
	return choice
}

// playAndScore plays a game from the menu, and counts it unless it was left.
func (s *standIn) playAndScore(computer grid.Side, score *menuScore) {
	winner, finished := s.menuGame(computer)
	if s.has("computer-counts-as-O") && computer == grid.X && winner != grid.Nobody {
		winner = winner.Other()
	}
	if s.has("left-counts-again") && !finished && score.lastWinner != grid.Nobody {
		winner = score.lastWinner
		finished = true
	}
	score.lastWinner = winner
	if !finished && !s.has("left-is-drawn") {
		return
	}
	score.wins[winner]++
	if s.has("one-draw-at-most") {
		score.wins[grid.Nobody] = min(score.wins[grid.Nobody], 1)
	}
}

func (s *standIn) showScore(score *menuScore) {
	if s.has("crashes-on-score") {
		panic("cannot add a number to a text")
	}
	s.print("X wins: %d, O wins: %d, draws: %d.\n", score.wins[grid.X], score.wins[grid.O], score.wins[grid.Nobody])
	if s.has("score-resets") {
		clear(score.wins[:])
	}
}

// menuGame plays one game, until it is finished or left. The computer is Nobody in a game for two players.
func (s *standIn) menuGame(computer grid.Side) (winner grid.Side, finished bool) {
	s.startMenuGame(computer)
	for side := grid.X; !finished; side = side.Other() {
		var x int
		if side == computer {
			x = s.computersTurn(side)
		} else {
			var left bool
			x, side, left = s.playersTurn(side, computer)
			if left {
				s.print("Game left.\n")
				return grid.Nobody, false
			}
		}
		winner, finished = s.drop(x, side)
		isDraw := finished && winner == grid.Nobody
		if isDraw && s.has("draw-is-won") {
			winner = side
		}
	}
	if !s.has("no-last-grid") {
		s.showMenuGrid()
	}
	s.sayMenuResult(winner, computer)
	return winner, true
}

func (s *standIn) startMenuGame(computer grid.Side) {
	s.discs = 0
	s.winningLine = nil
	if !s.has("keeps-the-grid") {
		clear(s.cells[:])
	}
	switch computer {
	case grid.X:
		s.print("The computer plays X and goes first; you play O.\n")
	case grid.O:
		s.print("You play X and go first.\n")
	}
}

// computersTurn announces the computer's column, and returns it.
func (s *standIn) computersTurn(side grid.Side) int {
	if s.has("more-grids") {
		s.showMenuGrid()
	}
	x := s.choose(side)
	s.print("The computer drops in column %d.\n", x+1)
	return x
}

// playersTurn asks until it has a column, or the player leaves the game. It also returns
// the side that gave the column, which is the other one if a refusal has cost the turn.
func (s *standIn) playersTurn(side, computer grid.Side) (x int, mover grid.Side, left bool) {
	s.showMenuGrid()
	why := accepted
	for {
		answer := s.ask(side.String() + ", column (1 to 7)> ")
		if answer == "" && !s.has("cannot-leave") {
			return 0, side, true
		}
		previous := why
		x, why = s.readColumn(answer, side, previous)
		switch why {
		case accepted:
			return x, side, false
		case columnFull:
			s.print("Column %d is full.\n", x+1)
		default:
			s.print("Type a column from 1 to 7.\n")
		}
		if s.losesTurn(why, side, previous) && computer == grid.Nobody {
			side = side.Other()
			why = accepted // A new turn starts.
		}
		if s.has("more-grids") {
			s.showMenuGrid()
		}
	}
}

func (s *standIn) showMenuGrid() {
	layout := gridLayout{header: "  1 2 3 4 5 6 7", rowStart: "  ", between: " ", letters: ".XO"}
	if s.has("published-header") {
		layout.header = " 1 2 3 4 5 6 7"
	}
	if s.has("trailing-space") {
		layout.rowEnd = " "
	}
	s.show(layout)
}

func (s *standIn) sayMenuResult(winner, computer grid.Side) {
	if winner == grid.Nobody {
		s.print("The grid is full: a draw.\n")
		return
	}
	var whoWins string
	switch computer {
	case grid.Nobody:
		whoWins = winner.String() + " wins"
	case winner:
		whoWins = "The computer wins"
	default:
		whoWins = "You win"
	}
	s.print("%s with disc %d - the winning line is in lower case.\n", whoWins, s.discs)
}

// How the named dialogue draws its board.
const (
	namedHeader  = "1 2 3 4 5 6 7  column numbers"
	namedLetters = ".rb"
)

// named plays the dialogue of one game between two players with names.
func (s *standIn) named() {
	s.print("%s\n", namedIntroduction)
	var names [3]string // by side
	names[grid.X] = s.ask("\nPlayer 1 enter your name: ")
	names[grid.O] = s.ask("\nPlayer 2 enter your name: ")

	winner, over := grid.Nobody, false
	beforeLastDisc := s.cells
	for side := grid.X; !over; side = side.Other() {
		x, lostTurn := s.namedTurn(side, names[side])
		if lostTurn {
			continue
		}
		beforeLastDisc = s.cells
		winner, over = s.drop(x, side)
	}

	s.sayNamedResult(winner, names)
	switch {
	case s.has("stale-final-board"):
		s.cells = beforeLastDisc
		s.showFinalBoard()
	case winner == grid.Nobody:
		s.showBoardAfterDraw()
	default:
		s.showFinalBoard()
	}
}

// namedTurn asks a player until it has a column, or a refusal costs the turn.
func (s *standIn) namedTurn(side grid.Side, name string) (x int, lostTurn bool) {
	s.showNamedBoard("Current Board")
	s.print("\n%s it is your turn.\nYour pieces are the %c's.\n", name, namedLetters[side])
	why := accepted
	for {
		answer := s.ask(name + ", enter the column to drop your checker: ")
		previous := why
		x, why = s.readColumn(answer, side, previous)
		switch why {
		case accepted:
			return x, false
		case notANumber:
			s.print("\n%s is not an integer.\n", answer)
		case outOfRange:
			s.print("\n%s is not a valid column.\n", answer)
		case columnFull:
			s.print("\n%s is not a legal column. That column is full\n", answer)
		}
		if s.losesTurn(why, side, previous) {
			return 0, true
		}
	}
}

func (s *standIn) sayNamedResult(winner grid.Side, names [3]string) {
	switch {
	case winner != grid.Nobody:
		s.print("\n%s wins!!\n", names[winner])
	case s.has("draw-is-won"):
		s.print("\n%s wins!!\n", names[grid.O])
	case !s.has("silent-draw"):
		withNames := strings.NewReplacer("NAME1", names[grid.X], "NAME2", names[grid.O])
		s.write(withNames.Replace(s.drawWords()))
	}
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

func (s *standIn) showBoardAfterDraw() {
	switch {
	case s.has("no-board-after-draw"):
		return
	case s.has("only-a-heading-after-draw"):
		s.print("\nFinal Board\n%s\n", namedHeader)
		return
	case s.has("empty-board-after-draw"):
		clear(s.cells[:])
	}
	s.showFinalBoard()
}

func (s *standIn) showFinalBoard() {
	if !s.has("stops-at-the-dot") {
		s.showNamedBoard("Final Board")
		return
	}
	// The output is to end with the last cell, so the board is drawn aside and trimmed first.
	out := s.out
	var board strings.Builder
	s.out = &board
	s.showNamedBoard("Final Board")
	io.WriteString(out, strings.TrimRight(board.String(), " \n"))
	s.out = out
}

func (s *standIn) showNamedBoard(title string) {
	s.show(gridLayout{
		header:  "\n" + title + "\n" + namedHeader,
		between: " ",
		rowEnd:  " ",
		letters: namedLetters,
	})
}
