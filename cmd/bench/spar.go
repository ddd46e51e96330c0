package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// mostSpars is after how many spars a student gives up.
const mostSpars = 40

const givenForFree = `Each student knows the whole course, and is given more than a person has: it makes
no visible slip, counts without error, and never forgets the column that it ended up
with after a take-back, in that position or its mirror image. It reads no reason.`

// benchSpar has simulated students spar from the empty grid, each until a win with no take-back.
func benchSpar(b *bench) {
	var students [][]spar
	for i := range b.students {
		students = append(students, sparUntilClean(b.solver, b.seedOfStudent(i)))
	}
	b.say(givenForFree)
	b.sayTakeBacksByGame(students)
	b.sayReasons(students)

	dir, err := os.MkdirTemp("", "connect4-spar")
	must(err)
	defer os.RemoveAll(dir)
	var waits timings
	for i, spars := range students {
		journalPath := filepath.Join(dir, strconv.Itoa(i))
		must(waits.timeTakeBacks(b.binary, journalPath, b.seedOfStudent(i), spars))
	}
	b.say("\nthe wait for a take-back: %v", waits)
}

func (b *bench) seedOfStudent(i int) uint64 { return b.seed*1000 + uint64(i) }

// A spar is what a student did in one.
type spar struct {
	game      grid.Game
	tries     []coach.Move // every disc of the student's, in the order tried
	takeBacks []coach.Move // the first refused disc of each position
}

// A sparringStudent is one of the course, with a memory.
type sparringStudent struct {
	course.Student
	remembered map[grid.Grid]grid.Column
}

// sparUntilClean returns one student's spars.
func sparUntilClean(s *solver.Solver, seed uint64) []spar {
	student := sparringStudent{
		Student:    course.Student{Solver: s, Seed: seed, Chapters: course.Chapters},
		remembered: map[grid.Grid]grid.Column{},
	}
	var spars []spar
	for number := 1; number <= mostSpars; number++ {
		played := student.spar(number)
		spars = append(spars, played)
		if played.takeBacks == nil {
			break
		}
	}
	return spars
}

func (s sparringStudent) spar(number int) spar {
	perfect := robot.PerfectRobot(s.Solver, s.Seed)
	var played spar
	for !played.game.Over() {
		if played.game.Turn() == grid.O {
			played.game.MustPlay(perfect.Choose(&played.game, number))
			continue
		}
		tries := s.tryUntilRight(&played.game, number)
		played.tries = append(played.tries, tries...)
		right := tries[len(tries)-1].Column
		if len(tries) > 1 {
			played.takeBacks = append(played.takeBacks, tries[0])
			s.remember(&played.game, right)
		}
		played.game.MustPlay(right)
	}
	return played
}

// tryUntilRight returns the student's tries in a position. Only the last one keeps the win.
func (s sparringStudent) tryUntilRight(game *grid.Game, number int) []coach.Move {
	if c, isKnown := s.remembered[game.Grid()]; isKnown {
		return []coach.Move{coach.Judge(s.Solver, game, c)}
	}
	var tries []coach.Move
	var refused []grid.Column
	for {
		try := coach.Judge(s.Solver, game, s.Choose(game, number, refused))
		tries = append(tries, try)
		if !try.ChangesOutcome() {
			return tries
		}
		refused = append(refused, try.Column)
	}
}

func (s sparringStudent) remember(game *grid.Game, right grid.Column) {
	mirrored := game.After(right).Mirror()
	before := mirrored.Until(game.Discs())
	s.remembered[before.Grid()] = mirrored.LastCell().Column
	s.remembered[game.Grid()] = right
}

// timeTakeBacks plays a student's spars again in learn, with a new journal, and adds the wait for each refused disc.
func (t *timings) timeTakeBacks(binary, journalPath string, seed uint64, spars []spar) error {
	learn, err := startConversation(binary, "learn", "-save", journalPath, "-seed", fmt.Sprint(seed))
	if err != nil {
		return err
	}
	for _, played := range spars {
		reply, _, err := learn.answer("spar")
		if err != nil {
			return err
		}
		for _, try := range played.tries {
			var wait time.Duration
			reply, wait, err = learn.answer(try.Column.String())
			if err != nil {
				return err
			}
			if try.ChangesOutcome() {
				*t = append(*t, wait)
			}
		}
		// A spar ends with its moves. With any others, the wrong waits were timed.
		if !strings.Contains(reply, played.game.String()) {
			return fmt.Errorf("learn did not play the spar %v", &played.game)
		}
	}
	return learn.end()
}
