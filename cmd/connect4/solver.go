package main

import (
	"runtime"

	"connect4/internal/book"
	"connect4/internal/solver"
)

func defaultSolverConfig() solver.Config {
	return solver.Config{Threads: min(runtime.GOMAXPROCS(0), solver.MaxThreads), MemoryMB: solver.DefaultMemoryMB}
}

// newSolver is the one place that allocates a table or unpacks the book.
func newSolver(config solver.Config, useBook bool) (s *solver.Solver, err error) {
	if useBook {
		if config.Book, err = book.Opening(); err != nil {
			return nil, err
		}
	}
	return solver.New(config)
}
