// Package solvertest gives tests the solver that the program uses.
package solvertest

import (
	"sync"
	"testing"

	"connect4/internal/solver"
)

var shared = sync.OnceValues(func() (*solver.Solver, error) { return solver.NewWithOpeningBook(solver.DefaultConfig()) })

// Shared returns one solver for all of a package's tests, so that none searches what another has.
func Shared(t testing.TB) *solver.Solver {
	s, err := shared()
	if err != nil {
		t.Fatal(err)
	}
	return s
}
