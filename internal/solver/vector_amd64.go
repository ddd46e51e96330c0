//go:build !purego

package solver

// With AVX-512, one register holds a bitboard for every column. Each function
// in vector_amd64.s computes what its portable twin does, and a test compares them.

var useAVX512 = hasAVX512()

// Path names the search code that this processor runs: "AVX-512", "AVX2" or "portable".
func Path() string {
	if useAVX512 {
		return "AVX-512"
	}
	return "portable"
}

func (k *children) survey(p position, moves bitboard) {
	if useAVX512 {
		surveyAVX512(k, p.own, p.all, p.discs, moves)
	} else {
		k.surveyPortable(p, moves)
	}
}

func (k *children) rank(p position, columns columnSet, w *weights) {
	if useAVX512 {
		rankAVX512(k, p.own, p.all, columns, w)
	} else {
		k.rankPortable(p, columns, w)
	}
}

func (c *cache) sift(k *children, target Score) (columnSet, Score) {
	if useAVX512 {
		return siftAVX512(c, k, target)
	}
	return c.siftPortable(k, target)
}

func hasAVX512() bool {
	const (
		osSavesState = 1 << 27               // leaf 1, ECX
		vectorState  = 0b1110_0110           // XCR0: the mask registers and all of ZMM
		subsets      = 1<<16 | 1<<17 | 1<<30 // leaf 7, EBX: F, DQ and BW
		popcount     = 1 << 14               // leaf 7, ECX: VPOPCNTDQ
	)
	lastLeaf, _, _ := cpuid(0)
	if _, _, ecx := cpuid(1); lastLeaf < 7 || ecx&osSavesState == 0 || xcr0()&vectorState != vectorState {
		return false
	}
	_, ebx, ecx := cpuid(7)
	return ebx&subsets == subsets && ecx&popcount != 0
}

//go:noescape
func surveyAVX512(k *children, own, all bitboard, discs int, moves bitboard)

//go:noescape
func rankAVX512(k *children, own, all bitboard, columns columnSet, w *weights)

//go:noescape
func siftAVX512(c *cache, k *children, target Score) (open columnSet, best Score)

//go:noescape
func prefetch(b *bucket)

func cpuid(leaf uint32) (eax, ebx, ecx uint32)

func xcr0() uint32
