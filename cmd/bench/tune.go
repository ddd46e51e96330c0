package main

import (
	"fmt"
	"go/format"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver"
)

const (
	learningRate = 0.05 // in the first round; it falls evenly towards 0
	writeEvery   = 1000 // rounds
)

// Each round solves some random positions, with a number of discs in this range.
const (
	positionsPerRound = 4
	fewestDiscs       = 11
	mostDiscs         = 16
)

// startingWeights are rounded from earlier runs. Those that are 0 stay so: the first row
// and column are what the others are measured from, and a shallow search has no history.
var startingWeights = solver.Tuning{
	"threat":       {75, 50, 60, 80},
	"timely":       {100, 110, 100, 115},
	"imminent":     {190, 200, 235, 190},
	"stacked":      {145, 115, 170, 65},
	"reply":        {-25, -50, -35, -80},
	"two":          {70, 55, 55, 50},
	"nearTwo":      {40, 35, 35, 35},
	"theirLine":    {-20, -45, -20, -50},
	"theirUpright": {65, 35, 70, 20},
	"row1":         {0, 0, 0, 0},
	"row2":         {35, 55, 50, 5},
	"row3":         {-15, 55, -55, 40},
	"row4":         {70, 35, 40, 15},
	"row5":         {-80, -30, -50, -75},
	"row6":         {55, 20, 40, 5},
	"column1":      {0, 0, 0, 0},
	"column2":      {5, 50, -45, 30},
	"column3":      {25, 60, -20, 35},
	"column4":      {40, 165, -10, 180},
	"byCell":       {95, 45, 0, 0},
	"byThreats":    {105, 90, 0, 0},
	"byNeighbours": {65, 50, 0, 0},
	"routine":      {25, 20, 0, 0},
	"surprise":     {65, 55, 0, 0},
	"blame":        {75, 65, 0, 0},
}

// tune runs a tuner, and rewrites the file that has the solver's weights.
func tune(b *bench) {
	command := fmt.Sprintf("go run ./cmd/bench tune -rounds %d -seed %d", b.rounds, b.seed)
	t := newTuner(startingWeights, rand.New(rand.NewPCG(b.seed, 0)))
	defer t.close()
	for round := range b.rounds {
		shareLeft := 1 - float64(round)/float64(b.rounds)
		t.step(learningRate * shareLeft)

		done := round + 1
		if done%writeEvery == 0 || done == b.rounds {
			b.say("round %d of %d, %d nodes so far", done, b.rounds, t.plus.Nodes()+t.minus.Nodes())
			must(writeTuning(b.weightsFile, t.nudged(0), command))
		}
	}
}

// A tuner improves the solver's weights by simultaneous perturbation (Spall's
// SPSA). Each round nudges all of them at random, solves the same random
// positions with the nudge added and subtracted, and moves towards the cheaper.
// It counts nodes and not time, so a seed gives the same weights on any run.
type tuner struct {
	random  *rand.Rand
	weights []weight       // in the order of their names, and then of their roles
	plus    *solver.Solver // searches with the nudges added
	minus   *solver.Solver // searches with the nudges subtracted
}

// A weight is the value of one name for one role.
type weight struct {
	name  string
	role  int
	value float64
	nudge float64 // the change that this round tries
}

func newTuner(from solver.Tuning, random *rand.Rand) *tuner {
	t := &tuner{random: random, plus: newSmallSolver(), minus: newSmallSolver()}
	for _, name := range sortedNames(from) {
		for role, value := range from[name] {
			t.weights = append(t.weights, weight{name: name, role: role, value: float64(value)})
		}
	}
	return t
}

// newSmallSolver returns a solver with one thread, so that its nodes are the same on every run.
func newSmallSolver() *solver.Solver {
	s, err := solver.New(solver.Config{Threads: 1, MemoryMB: 2})
	must(err)
	return s
}

func (t *tuner) close() {
	t.plus.Close()
	t.minus.Close()
}

// step does one round. The rate says how far the weights move for a given gain.
func (t *tuner) step(rate float64) {
	t.drawNudges()
	t.plus.Tune(t.nudged(1))
	t.minus.Tune(t.nudged(-1))

	gain := 0.0 // how much cheaper it is to add the nudges than to subtract them
	for range positionsPerRound {
		discs := fewestDiscs + t.random.IntN(mostDiscs-fewestDiscs+1)
		game := gridtest.Quiet(t.random, discs)
		gain += cost(t.minus, &game) - cost(t.plus, &game)
	}
	for i, w := range t.weights {
		t.weights[i].value += rate * gain * w.nudge
	}
}

// drawNudges gives each weight a new random nudge. The roles of one name share
// a part of theirs, because they have much in common and learn that sooner together.
func (t *tuner) drawNudges() {
	var shared float64
	for i, w := range t.weights {
		if w.role == 0 {
			shared = t.randomSign()
		}
		staysZero := startingWeights[w.name][w.role] == 0
		if staysZero {
			continue
		}
		t.weights[i].nudge = nudgeSize(w.name) * (shared/2 + t.randomSign())
	}
}

// randomSign returns -1 or 1.
func (t *tuner) randomSign() float64 { return float64(2*t.random.IntN(2) - 1) }

// nudgeSize is small for the weight of something that a position has many of, and large for something rare.
func nudgeSize(name string) float64 {
	switch name {
	case "reply", "two", "nearTwo", "theirLine", "routine":
		return 6
	case "imminent", "stacked":
		return 30
	}
	return 15
}

// nudged returns the weights with their nudges added (1), subtracted (-1) or left out (0).
func (t *tuner) nudged(direction float64) solver.Tuning {
	tuning := solver.Tuning{}
	for _, w := range t.weights {
		values := tuning[w.name]
		values[w.role] = int64(math.Round(w.value + direction*w.nudge))
		tuning[w.name] = values
	}
	return tuning
}

// cost is what the tuner minimises. It is the logarithm of a search's nodes, so that
// one slow position cannot outweigh the rest, and nearly flat for searches that are quick anyway.
func cost(s *solver.Solver, game *grid.Game) float64 {
	const quickNodes = 30_000
	_, nodes := s.ScoreAndCost(game)
	return math.Log(float64(nodes) + quickNodes)
}

// tunedFile is the source of tuned.go. It takes the command that made it, and a line for each weight.
const tunedFile = `// Code generated by %q. DO NOT EDIT.

package solver

// Tuned returns the weights that a Solver starts with.
func Tuned() Tuning {
	return Tuning{
%s	}
}
`

// writeTuning writes the weights as a Go file of package solver.
func writeTuning(path string, tuning solver.Tuning, command string) error {
	var entries strings.Builder
	for _, name := range sortedNames(tuning) {
		var values []string
		for _, value := range tuning[name] {
			values = append(values, strconv.FormatInt(value, 10))
		}
		fmt.Fprintf(&entries, "%q: {%s},\n", name, strings.Join(values, ", "))
	}
	source, err := format.Source(fmt.Appendf(nil, tunedFile, command, &entries))
	if err != nil {
		return err
	}
	return os.WriteFile(path, source, 0o666)
}

func sortedNames(tuning solver.Tuning) []string {
	var names []string
	for name := range tuning {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}
