//go:build !purego

package solver

import "connect4/internal/grid/bitboard"

// A vector register holds a bitboard for each of several children. Every function
// in the assembly computes what its portable twin does, and a test compares them.

// A vectorPath is one version of survey, rank and sift. A processor that runs one runs those before it.
type vectorPath int

const (
	portable vectorPath = iota
	avx2
	avx512
)

func (v vectorPath) String() string { return [...]string{"portable", "AVX2", "AVX-512"}[v] }

var pathInUse = fastestPath()

// Path names the search code that this processor runs: "AVX-512", "AVX2" or "portable".
func Path() string { return pathInUse.String() }

func (k *children) survey(p position, moves bitboard.Set, c *cache) {
	switch pathInUse {
	case avx512:
		surveyAVX512(k, p.Own, p.All, p.Discs, moves)
	case avx2:
		surveyAVX2(k, p.Own, p.All, p.Discs, moves, c)
	default:
		k.surveyPortable(p, moves)
	}
}

func (k *children) rank(p position, open laneSet, w *weights) {
	switch pathInUse {
	case avx512:
		rankAVX512(k, p.Own, p.All, open, w)
	case avx2:
		rankAVX2(k, p.Own, p.All, open, w)
	default:
		k.rankPortable(p, open, w)
	}
}

func (c *cache) sift(k *children, target Score) (laneSet, Score) {
	switch pathInUse {
	case avx512:
		return siftAVX512(c, k, target)
	case avx2:
		return siftAVX2(c, k, target)
	}
	return c.siftPortable(k, target)
}

func fastestPath() vectorPath {
	const (
		basics      = 1<<23 | 1<<27 | 1<<28 // leaf 1, ECX: POPCNT, OSXSAVE and AVX
		state256    = 0b0000_0110           // XCR0: the system saves all of YMM
		state512    = 0b1110_0110           // and the mask registers and all of ZMM
		subsets256  = 1<<3 | 1<<5 | 1<<8    // leaf 7, EBX: BMI1, AVX2 and BMI2
		subsets512  = 1<<16 | 1<<17 | 1<<30 // F, DQ and BW
		popcount512 = 1 << 14               // leaf 7, ECX: VPOPCNTDQ
	)
	lastLeaf, _, _ := cpuid(0)
	if _, _, ecx := cpuid(1); lastLeaf < 7 || ecx&basics != basics {
		return portable
	}
	switch _, ebx, ecx := cpuid(7); {
	case xcr0()&state256 != state256 || ebx&subsets256 != subsets256:
		return portable
	case xcr0()&state512 != state512 || ebx&subsets512 != subsets512 || ecx&popcount512 == 0:
		return avx2
	}
	return avx512
}

//go:noescape
func surveyAVX2(k *children, own, all bitboard.Set, discs int, moves bitboard.Set, c *cache)

//go:noescape
func rankAVX2(k *children, own, all bitboard.Set, open laneSet, w *weights)

//go:noescape
func siftAVX2(c *cache, k *children, target Score) (open laneSet, best Score)

//go:noescape
func surveyAVX512(k *children, own, all bitboard.Set, discs int, moves bitboard.Set)

//go:noescape
func rankAVX512(k *children, own, all bitboard.Set, open laneSet, w *weights)

//go:noescape
func siftAVX512(c *cache, k *children, target Score) (open laneSet, best Score)

//go:noescape
func prefetch(b *bucket)

func cpuid(leaf uint32) (eax, ebx, ecx uint32)

func xcr0() uint32
