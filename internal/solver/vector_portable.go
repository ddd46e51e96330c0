//go:build !amd64 || purego

package solver

import "connect4/internal/grid/bitboard"

func (k *children) survey(p position, moves bitboard.Set, _ *cache) { k.surveyPortable(p, moves) }

func (k *children) rank(p position, open laneSet, w *weights) { k.rankPortable(p, open, w) }

func (c *cache) sift(k *children, target Score) (laneSet, Score) { return c.siftPortable(k, target) }

// prefetch loads the bucket early. Nothing waits for the value, so the loads overlap.
func prefetch(b *bucket) { b[0].Load() }

// Path names the search code that this processor runs: "AVX-512", "AVX2" or "portable".
func Path() string { return "portable" }
