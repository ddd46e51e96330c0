//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// A register has four lanes, and most positions have no more safe moves than
// that. So the moves are packed into the lowest lanes, and each function goes
// round a second time only for a fifth. Y0 to Y3 are the macros' scratch.

#define LANES(name, a, b, c, d) \
	DATA name+0(SB)/8, a;  DATA name+8(SB)/8, b;  \
	DATA name+16(SB)/8, c; DATA name+24(SB)/8, d; \
	GLOBL name(SB), RODATA|NOPTR, $32

#define EACH_LANE(name, value) LANES(name, value, value, value, value)

EACH_LANE(bottomRow<>, $const_bottomRow)
EACH_LANE(thirdRow<>, $const_thirdRow)
EACH_LANE(allCells<>, $const_allCells)
EACH_LANE(oddRows<>, $const_oddRows)
EACH_LANE(evenRows<>, $const_evenRows)
EACH_LANE(hashMultiplier<>, $const_hashMultiplier)
EACH_LANE(basePriority<>, $const_basePriority)
EACH_LANE(boundMask<>, $const_boundMask)
EACH_LANE(infinite<>, $const_infinite)
EACH_LANE(laneCount<>, $const_lanes)
EACH_LANE(lowNibbles<>, $0x0f0f0f0f0f0f0f0f)
LANES(laneNumbers<>, $0, $1, $2, $3)

// Byte shuffles: one reverses the seven low bytes of each lane, and one counts a nibble's bits.
LANES(mirror<>, $0x0700010203040506, $0x0f08090a0b0c0d0e, $0x0700010203040506, $0x0f08090a0b0c0d0e)
LANES(bitCounts<>, $0x0302020102010100, $0x0403030203020201, $0x0302020102010100, $0x0403030203020201)

#define MINE Y4
#define THEIRS Y5
#define EMPTY Y6
#define PLAYABLE Y7
#define MY_THREATS Y8
#define ZERO Y15

// out |= b.Gaps(step)
#define GAPS(b, step, out) \
	VPSLLQ $(step), b, Y0;   \
	VPAND b, Y0, Y0;         \
	VPSLLQ $(3*step), b, Y1; \
	VPSRLQ $(step), b, Y2;   \
	VPOR Y1, Y2, Y1;         \
	VPAND b, Y2, Y2;         \
	VPSLLQ $(step), Y0, Y0;  \
	VPAND Y0, Y1, Y0;        \
	VPOR Y0, out, out;       \
	VPSRLQ $(3*step), b, Y1; \
	VPSLLQ $(step), b, Y0;   \
	VPOR Y1, Y0, Y1;         \
	VPSRLQ $(step), Y2, Y2;  \
	VPAND Y2, Y1, Y1;        \
	VPOR Y1, out, out

// out = b.Threats(EMPTY)
#define THREATS(b, out) \
	VPSLLQ $1, b, out;           \
	VPSLLQ $2, b, Y0;            \
	VPSLLQ $3, b, Y1;            \
	VPAND Y0, out, out;          \
	VPAND Y1, out, out;          \
	GAPS(b, const_falling, out); \
	GAPS(b, const_across, out);  \
	GAPS(b, const_rising, out);  \
	VPAND EMPTY, out, out

// out = b.Fours(step)
#define FOURS(b, step, out) \
	VPSRLQ $(step), b, Y0;     \
	VPAND b, Y0, Y0;           \
	VPSRLQ $(2*step), Y0, out; \
	VPAND Y0, out, out

// b = b.UpToLowest(). Subtracting bytewise keeps the borrows in their columns.
#define UP_TO_LOWEST(b) \
	VPSUBB bottomRow<>(SB), b, Y0; \
	VPXOR Y0, b, b;                \
	VPAND allCells<>(SB), b, b

// From the parent's discs, derive those of the children that the moves in Y3
// lead to. All their discs are left in Y2.
#define PLAY \
	VPBROADCASTQ own+8(FP), MINE;             \
	VPBROADCASTQ all+16(FP), Y2;              \
	VPXOR MINE, Y2, THEIRS;                   \
	VPOR Y3, MINE, MINE;                      \
	VPOR Y3, Y2, Y2;                          \
	VPANDN allCells<>(SB), Y2, EMPTY;         \
	VPADDQ bottomRow<>(SB), Y2, PLAYABLE;     \
	VPAND allCells<>(SB), PLAYABLE, PLAYABLE

// set |= the lanes in which mask is true. CX is the number of the first lane.
#define NOTE(mask, set) VMOVMSKPD mask, AX; SHLQ CX, AX; ORQ AX, set

// AX = the slot in the cache of a lane's hash.
#define SLOT(lane) MOVL (children_hash+8*lane+4)(DI)(CX*8), AX; SHRL $(32-const_cacheBits), AX

#define BURIED Y9
#define REACHED Y10
#define CLAIMED Y11
#define NO_CLAIM Y12
#define LINES Y13

// func surveyAVX2(k *children, own, all bitboard.Set, discs int, moves bitboard.Set, c *cache)
TEXT ·surveyAVX2(SB), NOSPLIT, $0-48
	MOVQ k+0(FP), DI
	MOVQ c+40(FP), SI
	MOVQ moves+32(FP), DX
	POPCNTQ DX, CX
	MOVQ $-1, R8
	BZHIQ CX, R8, R8 // the lanes in use
	XORL R9, R9      // crushing
	XORL R10, R10    // holding
	XORL CX, CX
	VPXOR ZERO, ZERO, ZERO

four:
	// Lane i gets the moves without the first i, and keeps the first of those.
	VMOVQ DX, X0
	BLSRQ DX, DX
	VPINSRQ $1, DX, X0, X0
	BLSRQ DX, DX
	VMOVQ DX, X1
	BLSRQ DX, DX
	VPINSRQ $1, DX, X1, X1
	VINSERTI128 $1, X1, Y0, Y0
	VPSUBQ Y0, ZERO, Y3
	VPAND Y0, Y3, Y3
	VMOVDQU Y3, children_move(DI)(CX*8)
	PLAY

	// The hashes. A product of 64 bits takes three of 32. Their slots arrive in time for sift.
	VPADDQ MINE, Y2, Y0
	VPSHUFB mirror<>(SB), Y0, Y1
	VPCMPGTQ Y1, Y0, Y2
	VBLENDVPD Y2, Y1, Y0, Y0
	VMOVDQU hashMultiplier<>(SB), Y3
	VPSRLQ $32, Y0, Y1
	VPMULUDQ Y3, Y1, Y1
	VPSRLQ $32, Y3, Y2
	VPMULUDQ Y0, Y2, Y2
	VPMULUDQ Y3, Y0, Y0
	VPADDQ Y1, Y2, Y1
	VPSLLQ $32, Y1, Y1
	VPADDQ Y1, Y0, Y0
	VMOVDQU Y0, children_hash(DI)(CX*8)
	SLOT(0); PREFETCHT0 (SI)(AX*8)
	SLOT(1); PREFETCHT0 (SI)(AX*8)
	SLOT(2); PREFETCHT0 (SI)(AX*8)
	SLOT(3); PREFETCHT0 (SI)(AX*8)

	// The threats, and the safe replies.
	THREATS(MINE, MY_THREATS)
	VMOVDQU MY_THREATS, children_threats(DI)(CX*8)
	VPAND PLAYABLE, MY_THREATS, Y0 // forced
	VPCMPEQQ ZERO, Y0, Y1
	VBLENDVPD Y1, PLAYABLE, Y0, Y1
	VPSUBQ Y0, ZERO, Y2
	VPANDN Y0, Y2, Y2
	VPCMPEQQ ZERO, Y2, Y2          // at most one is forced
	VPSRLQ $1, MY_THREATS, Y0
	VPANDN Y1, Y0, Y1
	VPAND Y2, Y1, Y1
	VMOVDQU Y1, children_replies(DI)(CX*8)
	VPCMPEQQ ZERO, Y1, Y1
	NOTE(Y1, R9)

	// Following up. CLAIMED starts as my rows.
	VPXOR PLAYABLE, EMPTY, BURIED
	VPAND BURIED, MY_THREATS, Y3
	VMOVDQU evenRows<>(SB), CLAIMED
	VPAND CLAIMED, Y3, REACHED
	UP_TO_LOWEST(REACHED)
	VPXOR NO_CLAIM, NO_CLAIM, NO_CLAIM
	TESTQ $1, discs+24(FP)
	JNZ claim // I am the second player

	VPAND oddRows<>(SB), Y3, Y3
	VPAND REACHED, Y3, Y3 // odd threats
	VPCMPEQQ ZERO, Y3, NO_CLAIM
	VPAND thirdRow<>(SB), Y3, Y1
	VPCMPEQQ ZERO, Y1, Y2
	VBLENDVPD Y2, Y3, Y1, Y3
	VPSUBQ Y3, ZERO, Y1
	VPAND Y1, Y3, Y3      // the chosen one
	VPCMPGTB ZERO, Y3, Y1 // its column, where the other rows are mine
	VPXOR Y1, CLAIMED, CLAIMED
	VPANDN CLAIMED, NO_CLAIM, CLAIMED
	UP_TO_LOWEST(Y3)
	VPOR NO_CLAIM, REACHED, REACHED
	VPAND Y3, REACHED, REACHED

claim:
	VPAND BURIED, CLAIMED, CLAIMED
	VPAND REACHED, CLAIMED, CLAIMED
	VMOVDQU CLAIMED, children_claimed(DI)(CX*8)
	VMOVDQU REACHED, children_reached(DI)(CX*8)
	VPAND EMPTY, REACHED, Y1
	VPANDN Y1, CLAIMED, Y1
	VPOR Y1, THEIRS, THEIRS
	VPOR CLAIMED, MINE, Y1
	FOURS(Y1, const_across, LINES)
	UP_TO_LOWEST(LINES)
	FOURS(THEIRS, const_across, Y1)
	VPAND Y1, LINES, LINES
	FOURS(THEIRS, const_falling, Y1)
	FOURS(THEIRS, const_rising, Y2)
	FOURS(THEIRS, const_upward, Y3)
	VPANDN Y3, NO_CLAIM, Y3
	VPOR Y1, Y2, Y1
	VPOR Y1, Y3, Y1
	VPOR Y1, LINES, LINES
	VPCMPEQQ ZERO, LINES, LINES
	NOTE(LINES, R10)

	ADDQ $4, CX
	BLSRQ DX, DX
	JNZ four

	ANDQ R8, R9
	ANDQ R8, R10
	MOVQ R8, children_safe(DI)
	MOVQ R9, children_crushing(DI)
	MOVQ R10, children_holding(DI)
	VZEROUPPER
	RET

#define WORTH Y9
#define TWOS Y10
#define FOUND Y11
#define NEAR Y12
#define BIT_COUNTS Y13
#define LOW_NIBBLES Y14

// Y0 = total(b)
#define TOTAL(b) \
	VPSRLQ $4, b, Y1;           \
	VPAND LOW_NIBBLES, b, Y0;   \
	VPAND LOW_NIBBLES, Y1, Y1;  \
	VPSHUFB Y0, BIT_COUNTS, Y0; \
	VPSHUFB Y1, BIT_COUNTS, Y1; \
	VPADDB Y0, Y1, Y0;          \
	VPSADBW ZERO, Y0, Y0

// WORTH += weight * total(b). Only the low half of each lane of WORTH matters.
#define ADD(weight, b) \
	TOTAL(b);                    \
	VPBROADCASTQ weight(SI), Y1; \
	VPMULDQ Y1, Y0, Y0;          \
	VPADDD Y0, WORTH, WORTH

// WORTH += table[index], once the table's eight words are cut to their low halves.
#define ADD_FROM(table, index) \
	VMOVDQU table(SI), Y1;                 \
	VSHUFPS $0x88, (table+32)(SI), Y1, Y1; \
	VPERMQ $0xd8, Y1, Y1;                  \
	VPERMD Y1, index, Y1;                  \
	VPADDD Y1, WORTH, WORTH

// FOUND = linesIn(b)
#define ALL_LINES(b) \
	FOURS(b, const_falling, FOUND); \
	FOURS(b, const_rising, Y1);     \
	VPOR Y1, FOUND, FOUND;          \
	VPSLLQ $32, FOUND, FOUND;       \
	FOURS(b, const_across, Y1);     \
	VPOR Y1, FOUND, FOUND

// out = MINE.Twos(step) & Y3.Fours(step)
#define OPEN_TWOS(step, out) \
	VPSRLQ $(step), MINE, Y0;  \
	VPAND MINE, Y0, Y1;        \
	VPOR MINE, Y0, Y0;         \
	VPSRLQ $(2*step), Y1, out; \
	VPOR Y1, out, out;         \
	VPSRLQ $(2*step), Y0, Y1;  \
	VPAND Y0, Y1, Y1;          \
	VPOR Y1, out, out;         \
	FOURS(Y3, step, Y1);       \
	VPAND Y1, out, out

// Y3 = the numbers of this round's lanes, and Y2 is true in those of the set.
#define LANES_IN(set) \
	VMOVQ CX, X3;                     \
	VPBROADCASTQ X3, Y3;              \
	VPADDQ laneNumbers<>(SB), Y3, Y3; \
	VPBROADCASTQ set, Y2;             \
	VPSRLVQ Y3, Y2, Y2;               \
	VPSLLQ $63, Y2, Y2

// func rankAVX2(k *children, own, all bitboard.Set, open laneSet, w *weights)
TEXT ·rankAVX2(SB), NOSPLIT, $0-40
	MOVQ k+0(FP), DI
	MOVQ open+24(FP), DX
	MOVQ w+32(FP), SI
	XORL CX, CX
	VPXOR ZERO, ZERO, ZERO
	VMOVDQU bitCounts<>(SB), BIT_COUNTS
	VMOVDQU lowNibbles<>(SB), LOW_NIBBLES
	VMOVDQU ZERO, (children_priority+32)(DI)

four:
	VMOVDQU children_move(DI)(CX*8), Y3
	VMOVDQU children_threats(DI)(CX*8), MY_THREATS
	PLAY

	// The cell played: the number of bits below it is 8*column + row.
	VMOVDQU basePriority<>(SB), WORTH
	VPCMPEQQ Y2, Y2, Y2
	VPADDQ Y2, Y3, Y3
	TOTAL(Y3)
	ADD_FROM(weights_row, Y0)
	VPSRLQ $3, Y0, Y0
	ADD_FROM(weights_column, Y0)
	VMOVDQU children_replies(DI)(CX*8), Y3
	ADD(weights_reply, Y3)

	// My threats.
	ADD(weights_threat, MY_THREATS)
	VPSLLQ $1, PLAYABLE, NEAR
	VPAND NEAR, MY_THREATS, Y3
	ADD(weights_imminent, Y3)
	VPSRLQ $1, MY_THREATS, Y3
	VPAND MY_THREATS, Y3, Y3
	ADD(weights_stacked, Y3)
	THREATS(THEIRS, Y3)
	UP_TO_LOWEST(Y3)
	VPAND MY_THREATS, Y3, Y3
	ADD(weights_timely, Y3)

	// My twos.
	VPOR EMPTY, MINE, Y3
	OPEN_TWOS(const_falling, TWOS)
	OPEN_TWOS(const_rising, Y2)
	VPOR Y2, TWOS, TWOS
	VPSLLQ $32, TWOS, TWOS
	OPEN_TWOS(const_across, Y2)
	VPOR Y2, TWOS, TWOS
	ADD(weights_two, TWOS)
	VPOR PLAYABLE, NEAR, NEAR
	VPAND EMPTY, NEAR, NEAR
	VPOR MINE, NEAR, NEAR
	ALL_LINES(NEAR)
	VPAND TWOS, FOUND, FOUND
	ADD(weights_nearTwo, FOUND)

	// Their lines.
	VPOR EMPTY, THEIRS, Y3
	ALL_LINES(Y3)
	ADD(weights_theirLine, FOUND)
	FOURS(Y3, const_upward, FOUND)
	ADD(weights_theirUpright, FOUND)

	LANES_IN(open+24(FP))
	VPMULUDQ laneCount<>(SB), WORTH, WORTH
	VPADDQ Y3, WORTH, WORTH
	VBLENDVPD Y2, WORTH, ZERO, WORTH
	VMOVDQU WORTH, children_priority(DI)(CX*8)
	ADDQ $4, CX
	SHRQ $4, DX
	JNZ four
	VZEROUPPER
	RET

#define TARGET Y4
#define BEST Y5
#define INFINITE Y6
#define AT_LEAST Y7
#define AT_MOST Y8

// func siftAVX2(c *cache, k *children, target Score) (open laneSet, best Score)
TEXT ·siftAVX2(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), SI
	MOVQ k+8(FP), DI
	MOVQ children_safe(DI), DX
	XORL CX, CX
	XORL R8, R8
	VPXOR ZERO, ZERO, ZERO
	VPBROADCASTQ target+16(FP), TARGET
	VMOVDQU infinite<>(SB), INFINITE
	VPSUBQ INFINITE, ZERO, BEST

four:
	// Y0: the entries, zero where there is none. A gather is slower on many processors.
	SLOT(0); VMOVQ (SI)(AX*8), X0
	SLOT(1); VPINSRQ $1, (SI)(AX*8), X0, X0
	SLOT(2); VMOVQ (SI)(AX*8), X1
	SLOT(3); VPINSRQ $1, (SI)(AX*8), X1, X1
	VINSERTI128 $1, X1, Y0, Y0
	VMOVDQU children_hash(DI)(CX*8), Y1
	VPSLLQ $8, Y1, Y1
	VPXOR Y0, Y1, Y1
	VPSRLQ $const_checkShift, Y1, Y1
	VPCMPEQQ ZERO, Y1, Y1
	LANES_IN(children_safe(DI))
	VBLENDVPD Y2, Y0, ZERO, Y0
	VPAND Y1, Y0, Y0

	// What the parent gets from each child.
	VPAND boundMask<>(SB), Y0, AT_LEAST
	VPSUBQ INFINITE, AT_LEAST, AT_LEAST
	VPSRLQ $const_boundBits, Y0, AT_MOST
	VPAND boundMask<>(SB), AT_MOST, AT_MOST
	VPSUBQ AT_MOST, INFINITE, AT_MOST
	VPCMPGTQ AT_LEAST, TARGET, Y0 // may fall short
	VPCMPGTQ AT_MOST, TARGET, Y1  // does fall short
	VPANDN Y0, Y1, Y2
	NOTE(Y2, R8)

	// Scores are so small that the greater of each half is the greater of the whole.
	VBLENDVPD Y0, BEST, AT_LEAST, Y0
	VBLENDVPD Y1, AT_MOST, Y0, Y0
	VPMAXSD Y0, BEST, BEST
	ADDQ $4, CX
	SHRQ $4, DX
	JNZ four

	ANDQ children_safe(DI), R8
	MOVQ R8, open+24(FP)
	VEXTRACTI128 $1, BEST, X0
	VPMAXSD X5, X0, X0
	VPSHUFD $0xee, X0, X1
	VPMAXSD X1, X0, X0
	VMOVQ X0, best+32(FP)
	VZEROUPPER
	RET
