package solver

import (
	"sync"
	"sync/atomic"

	"connect4/internal/grid"
	"connect4/internal/solver/book"
)

// Threads share one question by all searching the same tree, through the table
// (a form of Weill's ABDADA). Each shows which early positions it is in, so that
// the others can take a different child, and can call it back from a position
// that they have finished. All of this is advice: a thread that is called back
// needlessly searches again, so no timing can change an answer.

// A worker is the state of one thread.
type worker struct {
	children [grid.Cells]children // by discs; first, to be aligned
	history  [2]history           // by side
	cache    *cache
	table    *table
	book     *book.Book
	solver   *Solver

	question *question // the one being searched
	nodes    uint64    // visited so far
	reported uint64    // how many of them the solver's total includes
	stores   uint64    // in the table, since the last report

	_ [64]byte // other threads read what follows, and should not disturb the above

	path [splitDiscs]atomic.Uint64 // by discs: the mark of the search under way, or 0

	_ [64]byte

	overtakenAt atomic.Int32 // discs of a position that another thread has finished, or notOvertaken
}

const notOvertaken = grid.Cells

// splitDiscs is where threads stop showing their paths: from there on a search
// is too short to be worth the traffic between cores.
const splitDiscs = 20

// reportEvery is the number of nodes, about a millisecond's worth, after which
// a worker adds to the total and looks for help. Quicker searches get none.
const reportEvery = 1 << 14

// A question is one search from the root, and the threads that work on it.
type question struct {
	position position
	target   Score
	leader   *worker

	shared   atomic.Bool // whether any helper has joined
	helpers  sync.WaitGroup
	answered atomic.Bool
	answer   Score // set by the thread that sets answered
}

// lead answers one question, with the help of any workers that are idle.
func (w *worker) lead(p position, target Score) Score {
	if isLate(p, target) {
		return w.searchLate(p, p.SafeMoves(), target)
	}
	q := &question{position: p, target: target, leader: w}
	w.work(q)
	q.helpers.Wait()
	return q.answer
}

// work searches until this worker or another has answered q.
func (w *worker) work(q *question) {
	w.question = q
	for p := q.position; !q.answered.Load(); {
		w.overtakenAt.Store(notOvertaken)
		score, finished := w.visit(p, p.SafeMoves(), hashOf(p), q.target)
		if finished && q.answered.CompareAndSwap(false, true) {
			q.answer = score
		}
	}
}

// recruit sets every idle worker to help with the current question.
func (w *worker) recruit() {
	for q := w.question; ; {
		select {
		case helper := <-w.solver.idle:
			q.shared.Store(true)
			q.helpers.Add(1)
			go func() {
				defer q.helpers.Done()
				defer helper.release()
				helper.work(q)
			}()
		default:
			return
		}
	}
}

// release makes the worker idle.
func (w *worker) release() {
	w.report()
	w.solver.idle <- w
}

func (w *worker) report() {
	w.solver.nodes.Add(w.nodes - w.reported)
	w.table.makeRoom(w.solver.stores.Add(w.stores))
	w.reported, w.stores = w.nodes, 0
}

// checkIn now and then reports the nodes visited, and looks for help.
func (w *worker) checkIn() {
	if w.nodes-w.reported >= reportEvery {
		w.report()
		if w.question.leader == w {
			w.recruit()
		}
	}
}

// isInterrupted reports whether the worker should give up the position with
// the given discs on its path, because an earlier one has been finished. A call
// back ends at the position that it was for.
func (w *worker) isInterrupted(discs int) bool {
	if at := w.overtakenAt.Load(); at != notOvertaken {
		if int(at) < discs {
			return true
		}
		w.overtakenAt.CompareAndSwap(at, notOvertaken)
	}
	return w.question.answered.Load()
}

// mark identifies a search: the target fits in the byte that a hash leaves free.
func mark(h hash, target Score) uint64 { return uint64(h) | uint64(target+infinite) }

// show tells the other threads which search of p the worker is in, or 0 for none.
func (w *worker) show(p position, mark uint64) {
	if p.Discs < splitDiscs {
		w.path[p.Discs].Store(mark)
	}
}

// isTaken reports whether another thread is searching p for the same target.
func (w *worker) isTaken(p position, h hash, target Score) bool {
	if p.Discs < splitDiscs && w.question.shared.Load() {
		for _, other := range w.solver.workers {
			if other.path[p.Discs].Load() == mark(h, target) {
				return true
			}
		}
	}
	return false
}

// overtake calls back the threads that are still in a search that w has finished.
func (w *worker) overtake(p position, h hash, target Score) {
	if p.Discs < splitDiscs && w.question.shared.Load() {
		for _, other := range w.solver.workers {
			if other.path[p.Discs].Load() == mark(h, target) && int(other.overtakenAt.Load()) > p.Discs {
				other.overtakenAt.Store(int32(p.Discs))
			}
		}
	}
}
