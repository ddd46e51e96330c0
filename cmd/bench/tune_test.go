package main

import (
	"go/parser"
	"go/token"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"connect4/internal/solver"
)

func TestTuningRepeatsAndNamesItsCommand(t *testing.T) {
	var sources [2]string
	for i := range sources {
		path := filepath.Join(t.TempDir(), "tuned.go")
		if err := run([]string{"tune", "-rounds=3", "-seed=7", "-weights", path}, io.Discard); err != nil {
			t.Fatal(err)
		}
		source, _ := os.ReadFile(path)
		if _, err := parser.ParseFile(token.NewFileSet(), path, source, 0); err != nil {
			t.Fatal(err)
		}
		sources[i] = string(source)
	}
	if sources[0] != sources[1] || !strings.Contains(sources[0], "bench tune -rounds 3 -seed 7") {
		t.Errorf("two runs wrote\n%s\nand\n%s", sources[0], sources[1])
	}
}

func TestTheTunerKnowsEveryWeight(t *testing.T) {
	if !maps.EqualFunc(startingWeights, solver.Tuned(), func(_, _ [solver.Roles]int64) bool { return true }) {
		t.Error("the starting weights and the tuned ones have different names")
	}
}

func TestTuningMendsASpoiltWeight(t *testing.T) {
	spoilt := solver.Tuned()
	spoilt["two"] = [solver.Roles]int64{}
	tuner := newTuner(spoilt, rand.New(rand.NewPCG(1, 0)))
	defer tuner.close()
	for range 60 {
		tuner.step(8 * learningRate)
	}
	if two := tuner.nudged(0)["two"]; two[0]+two[1] < 10 {
		t.Errorf("lines of two are still worth only %v", two)
	}
}
