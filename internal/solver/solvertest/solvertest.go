// Package solvertest gives tests the solver that the program uses.
package solvertest

import (
	"testing"

	"connect4/internal/solver"
)

// New returns a solver with the opening book, for the length of the test.
func New(t testing.TB) *solver.Solver {
	t.Helper()
	s, err := solver.NewWithOpeningBook(solver.DefaultConfig())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}
