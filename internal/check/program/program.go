// Package program runs somebody's program on one input, and tells what it did.
// Whatever the program starts is stopped with it.
package program

import "context"

// A Func runs a program to its end on one input. The output is cut at a limit,
// in bytes. An error means that the program could not be started.
type Func func(ctx context.Context, input string, limit int) (Run, error)

// FloodMargin is how many bytes a limit should allow beyond the right output.
const FloodMargin = 1 << 20

// A Run is what a program did.
type Run struct {
	Output  string
	Stderr  string // the end of it
	Trouble Trouble
	Detail  string // the exit status, or the limit that was passed
}

// Trouble is a bad way for a run to end.
type Trouble uint8

// The ways in which a run ends.
const (
	NoTrouble Trouble = iota
	Crashed
	TimedOut
	Flooded
)

// EndedWell reports whether the program ended by itself, with status 0.
func (r Run) EndedWell() bool { return r.Trouble == NoTrouble }

// LostOutput reports whether the program seems to have died with output in its
// buffer. What it wrote before is then a whole number of blocks.
func (r Run) LostOutput() bool {
	const smallestBlock = 1024
	died := r.Trouble == Crashed || r.Trouble == TimedOut
	return died && len(r.Output)%smallestBlock == 0
}
