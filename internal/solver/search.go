package solver

import (
	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
)

// Every search asks one question: is this position's score at least target?
// It answers with a score. If that is at least target, the true score is no
// lower; if it is less, the true score is no higher. The parent reaches its
// target exactly when some child falls short of 1-target.
//
// A search requires that the side to move cannot win at once, and is handed
// that side's safe moves, of which there must be one. Playing only safe moves
// keeps the first true for the children.
//
// These do not pay, by the nodes that they save on random positions of 10 to 18
// discs: a neural network in place of the history (8% at best); a key that ignores
// dead discs (6%); trying first the move that answered the previous target (none).
// Two cost more time than they save: a cache four times the size (6 to 9%), and
// follow-up rules that count the moves left, with baseinverse (15%).

// lateDiscs is where late positions start, unless the search is shallow sooner. In
// those a thread searches alone and uses its cache; before, threads help each
// other and share the table and the book.
const lateDiscs = 22

func isLate(p position, target Score) bool { return p.Discs >= lateDiscs || !isDeep(p, target) }

// isDeep reports whether a dozen discs or so can be dropped before a win is too late to change the answer.
func isDeep(p position, target Score) bool {
	return p.Discs+2*int(max(target, 1-target)) <= grid.Cells-10
}

// expand surveys a position's children, and answers without a search if it can.
func (w *worker) expand(p position, moves bitboard.Set, target Score) (score Score, settled bool) {
	w.nodes++
	if worst := -winWith(p.Discs + 4); worst >= target {
		return worst, true
	}
	soonest := winWith(p.Discs + 3)
	if soonest < target {
		return soonest, true
	}
	k := &w.children[p.Discs]
	k.survey(p, moves, w.cache)
	if k.crushing != 0 {
		return soonest, true
	}
	if soonest-1 < target {
		return soonest - 1, true
	}
	if k.holding != 0 {
		score = k.followUpScore(p, target)
		return score, score >= target
	}
	return 0, false
}

// searchLate searches a late position. Most nodes are visited here.
func (w *worker) searchLate(p position, moves bitboard.Set, target Score) Score {
	if score, settled := w.expand(p, moves, target); settled {
		return score
	}
	k := &w.children[p.Discs]
	open, best := w.cache.sift(k, target)
	if best >= target || open == 0 {
		return best
	}
	if open.rest() == 0 {
		return max(best, w.tryLate(k, p, open.first(), target))
	}
	w.order(k, p, open, target)
	for failed := laneSet(0); failed != open; {
		c := k.takeBest()
		score := w.tryLate(k, p, c, target)
		if score >= target {
			if isDeep(p, target) {
				w.learn(k, p, target, c, failed)
			}
			return score
		}
		best, failed = max(best, score), failed|1<<c
	}
	return best
}

// tryLate searches the child in a lane, and returns the score that it gives p.
func (w *worker) tryLate(k *children, p position, c int, target Score) Score {
	score := w.searchLate(p.Play(k.move[c]), k.replies[c], 1-target)
	w.cache.store(k.hash[c], newEntry(k.hash[c], score, 1-target))
	return -score
}

// searchEarly searches an early position. It returns false, and no score, if it
// was interrupted because another thread made the answer needless.
func (w *worker) searchEarly(p position, moves bitboard.Set, target Score) (best Score, finished bool) {
	if score, settled := w.expand(p, moves, target); settled {
		return score, true
	}
	k := &w.children[p.Discs]
	for rest := k.safe; rest != 0; rest = rest.rest() {
		prefetch(w.table.bucketOf(k.hash[rest.first()]))
	}
	w.order(k, p, k.safe, target) // while the buckets arrive

	// A child that is already known may answer the question for nothing.
	var queue [2 * lanes]int // lanes, with room for each to be put off once
	open := 0
	best = -infinite
	for rest := k.safe; rest != 0; rest = rest.rest() {
		c := k.takeBest()
		if score, decided := w.recall(p.Play(k.move[c]), k.hash[c]).decide(1 - target); decided {
			best = max(best, -score)
		} else {
			queue[open] = c
			open++
		}
	}

	var failed laneSet
	for i, end := 0, open; i < end && best < target; i++ {
		c := queue[i]
		child := p.Play(k.move[c])
		// All threads try the first child together, as it usually decides. If
		// it does not, all are likely to be needed, and the threads spread out.
		if 0 < i && i < open && w.isTaken(child, k.hash[c], 1-target) {
			queue[end] = c
			end++
			continue
		}
		score, finished := w.visit(child, k.replies[c], k.hash[c], 1-target)
		if !finished {
			return 0, false
		}
		if best = max(best, -score); best >= target && open > 1 {
			w.learn(k, p, target, c, failed)
		}
		failed |= 1 << c
	}
	return best, true
}

// recall returns what the book or the table knows of a position.
func (w *worker) recall(p position, h hash) entry {
	if p.Discs < w.book.Depth() {
		if known, ok := w.book.Lookup(p.Discs, p.Key()); ok {
			return exactEntry(h, Score(known.Score))
		}
	}
	return w.table.lookup(h)
}

// visit gets a position's answer from the table, or searches and puts it there.
// It returns false if it was interrupted for the sake of an earlier position.
func (w *worker) visit(p position, moves bitboard.Set, h hash, target Score) (score Score, finished bool) {
	w.checkIn()
	for !w.isInterrupted(p.Discs) {
		if score, decided := w.table.lookup(h).decide(target); decided {
			return score, true
		}
		before := w.nodes
		w.show(p, mark(h, target))
		if isLate(p, target) {
			score, finished = w.searchLate(p, moves, target), true
		} else {
			score, finished = w.searchEarly(p, moves, target)
		}
		w.show(p, 0)
		if finished {
			w.table.store(h, newEntry(h, score, target), w.nodes-before)
			w.stores++
			w.overtake(p, h, target)
			return score, true
		}
	}
	return 0, false
}
