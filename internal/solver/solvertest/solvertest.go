// Package solvertest gives tests the solver that the program uses.
package solvertest

import (
	"sync"
	"testing"

	"connect4/internal/solver"
)

var shared = sync.OnceValues(func() (*solver.Solver, error) {
	return solver.NewWithOpeningBook(solver.DefaultConfig())
})

// Shared returns the same solver to all of a package's tests, so that no test repeats another's searches.
func Shared(t testing.TB) *solver.Solver {
	s, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	return s
}
