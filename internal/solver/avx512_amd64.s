//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Lane c of every register belongs to column c. Z0 to Z4 are the macros' scratch.

#define LANES(name, a, b, c, d, e, f, g, h) \
	DATA name+0(SB)/8, a;  DATA name+8(SB)/8, b;  \
	DATA name+16(SB)/8, c; DATA name+24(SB)/8, d; \
	DATA name+32(SB)/8, e; DATA name+40(SB)/8, f; \
	DATA name+48(SB)/8, g; DATA name+56(SB)/8, h; \
	GLOBL name(SB), RODATA|NOPTR, $64

#define WORD64(name, value) DATA name(SB)/8, value; GLOBL name(SB), RODATA|NOPTR, $8

LANES(columnCells<>, $0x3f, $0x3f00, $0x3f0000, $0x3f000000, $0x3f00000000, $0x3f0000000000, $0x3f000000000000, $0)
LANES(columnNumbers<>, $0, $1, $2, $3, $4, $5, $6, $7)

// A byte shuffle that reverses the seven low bytes of each lane.
#define EVEN_LANE $0x0700010203040506
#define ODD_LANE $0x0f08090a0b0c0d0e
LANES(mirror<>, EVEN_LANE, ODD_LANE, EVEN_LANE, ODD_LANE, EVEN_LANE, ODD_LANE, EVEN_LANE, ODD_LANE)

WORD64(bottomRow<>, $const_bottomRow)
WORD64(thirdRow<>, $const_thirdRow)
WORD64(allCells<>, $const_allCells)
WORD64(oddRows<>, $const_oddRows)
WORD64(evenRows<>, $const_evenRows)
WORD64(hashMultiplier<>, $const_hashMultiplier)
WORD64(basePriority<>, $const_basePriority)
WORD64(boundMask<>, $const_boundMask)
WORD64(infinite<>, $const_infinite)

#define BOTTOM Z30
#define CELLS Z31

// Truth tables for VPTERNLOGQ $table, c, b, a, which leaves its result in a.
#define A_AND_B_AND_C $0x80
#define A_OR_B_OR_C $0xfe
#define A_OR_BC $0xf8         // a | b&c
#define A_AND_B_OR_C $0xe0    // a & (b|c)
#define A_OR_B_AND_C $0xa8    // (a|b) & c
#define A_XOR_B_AND_C $0x28   // (a^b) & c
#define A_OR_B_NOT_C $0xf4    // a | b&^c

// out |= b.Gaps(step)
#define GAPS(b, step, out) \
	VPSLLQ $(step), b, Z0;               \
	VPSRLQ $(step), b, Z1;               \
	VPSLLQ $(2*step), b, Z2;             \
	VPSLLQ $(3*step), b, Z3;             \
	VPTERNLOGQ A_OR_B_AND_C, Z0, Z1, Z3; \
	VPTERNLOGQ A_OR_BC, Z3, Z2, out;     \
	VPSRLQ $(2*step), b, Z2;             \
	VPSRLQ $(3*step), b, Z3;             \
	VPTERNLOGQ A_OR_B_AND_C, Z1, Z0, Z3; \
	VPTERNLOGQ A_OR_BC, Z3, Z2, out

// out = b.Threats(empty)
#define THREATS(b, empty, out) \
	VPSLLQ $1, b, out;                     \
	VPSLLQ $2, b, Z0;                      \
	VPSLLQ $3, b, Z1;                      \
	VPTERNLOGQ A_AND_B_AND_C, Z1, Z0, out; \
	GAPS(b, const_falling, out);           \
	GAPS(b, const_across, out);            \
	GAPS(b, const_rising, out);            \
	VPANDQ empty, out, out

// Z0 & Z1 = b.Fours(step)
#define HALF_FOURS(b, step) \
	VPSRLQ $(step), b, Z0; \
	VPANDQ b, Z0, Z0;      \
	VPSRLQ $(2*step), Z0, Z1

// out = b.Fours(step)
#define FOURS(b, step, out) HALF_FOURS(b, step); VPANDQ Z0, Z1, out

// out |= b.Fours(step)
#define OR_FOURS(b, step, out) HALF_FOURS(b, step); VPTERNLOGQ A_OR_BC, Z1, Z0, out

// out = b.UpToLowest(). Subtracting bytewise keeps the borrows in their columns.
#define UP_TO_LOWEST(b, out) \
	VPSUBB BOTTOM, b, out; \
	VPTERNLOGQ A_XOR_B_AND_C, CELLS, b, out

// out = b.Twos(step)
#define TWOS(b, step, out) \
	VPSRLQ $(step), b, Z0;     \
	VPANDQ b, Z0, Z1;          \
	VPORQ b, Z0, Z0;           \
	VPSRLQ $(2*step), Z1, out; \
	VPORQ Z1, out, out;        \
	VPSRLQ $(2*step), Z0, Z1;  \
	VPTERNLOGQ A_OR_BC, Z1, Z0, out

#define MOVE Z16
#define MINE Z17
#define THEIRS Z18
#define ALL Z19
#define EMPTY Z20
#define PLAYABLE Z21
#define MY_THREATS Z22

// From the parent's discs in MINE and ALL, and MOVE, derive the children's.
#define PLAY \
	VPBROADCASTQ bottomRow<>(SB), BOTTOM; \
	VPBROADCASTQ allCells<>(SB), CELLS;   \
	VPXORQ MINE, ALL, THEIRS;             \
	VPORQ MOVE, MINE, MINE;               \
	VPORQ MOVE, ALL, ALL;                 \
	VPANDNQ CELLS, ALL, EMPTY;            \
	VPADDQ BOTTOM, ALL, PLAYABLE;         \
	VPANDQ CELLS, PLAYABLE, PLAYABLE

#define BURIED Z23
#define REACHED Z24
#define CLAIMED Z25
#define MY_ROWS Z26
#define LINES Z27

// func surveyAVX512(k *children, own, all bitboard.Set, discs int, moves bitboard.Set)
TEXT ·surveyAVX512(SB), NOSPLIT, $0-40
	MOVQ k+0(FP), DI
	MOVQ own+8(FP), AX
	MOVQ all+16(FP), BX
	MOVQ discs+24(FP), CX
	MOVQ moves+32(FP), DX
	VPBROADCASTQ AX, MINE
	VPBROADCASTQ BX, ALL
	VPBROADCASTQ DX, MOVE
	VPANDQ columnCells<>(SB), MOVE, MOVE
	VPTESTMQ MOVE, MOVE, K1 // K1: the columns
	KMOVB K1, AX
	MOVQ AX, children_safe(DI)
	VMOVDQU64 MOVE, children_move(DI)
	PLAY

	// The hashes.
	VPADDQ MINE, ALL, Z5
	VPSHUFB mirror<>(SB), Z5, Z6
	VPMINUQ Z5, Z6, Z5
	VPMULLQ.BCST hashMultiplier<>(SB), Z5, Z5
	VMOVDQU64 Z5, children_hash(DI)

	// The threats, and the safe replies.
	THREATS(MINE, EMPTY, MY_THREATS)
	VMOVDQU64 MY_THREATS, children_threats(DI)
	VPANDQ PLAYABLE, MY_THREATS, Z5 // forced
	VPTESTMQ Z5, Z5, K2
	VPBLENDMQ Z5, PLAYABLE, K2, Z6
	VPTERNLOGQ $0xff, Z7, Z7, Z7
	VPADDQ Z5, Z7, Z7
	VPTESTNMQ Z5, Z7, K2            // at most one is forced
	VPSRLQ $1, MY_THREATS, Z5
	VPANDNQ.Z Z6, Z5, K2, Z6
	VMOVDQU64 Z6, children_replies(DI)
	VPTESTNMQ Z6, Z6, K1, K2
	KMOVB K2, AX
	MOVQ AX, children_crushing(DI)

	// Following up. K3: the columns in which I can claim cells.
	VPXORQ PLAYABLE, EMPTY, BURIED
	VPANDQ BURIED, MY_THREATS, Z5
	VPBROADCASTQ evenRows<>(SB), MY_ROWS
	VPANDQ MY_ROWS, Z5, Z6
	UP_TO_LOWEST(Z6, REACHED)
	KMOVB K1, K3
	TESTQ $1, CX
	JNZ claim // I am the second player

	VPTERNLOGQ.BCST A_AND_B_AND_C, oddRows<>(SB), REACHED, Z5 // odd threats
	VPTESTMQ Z5, Z5, K3
	VPTESTMQ.BCST thirdRow<>(SB), Z5, K2
	VPANDQ.BCST thirdRow<>(SB), Z5, K2, Z5
	VPXORQ Z6, Z6, Z6
	VPSUBQ Z5, Z6, Z6
	VPANDQ Z6, Z5, Z5                                         // the chosen one
	VPTESTMB Z5, Z5, K2                                       // its column
	VPSUBB MY_ROWS, CELLS, K2, MY_ROWS
	UP_TO_LOWEST(Z5, Z6)
	VPANDQ Z6, REACHED, Z6
	VPBLENDMQ Z6, CELLS, K3, REACHED

claim:
	VMOVDQA64 BURIED, CLAIMED
	VPTERNLOGQ.Z A_AND_B_AND_C, MY_ROWS, REACHED, K3, CLAIMED
	VMOVDQU64 CLAIMED, children_claimed(DI)
	VMOVDQU64 REACHED, children_reached(DI)
	VPANDQ EMPTY, REACHED, Z5
	VPTERNLOGQ A_OR_B_NOT_C, CLAIMED, Z5, THEIRS
	VPORQ CLAIMED, MINE, Z5
	FOURS(Z5, const_across, Z5)
	UP_TO_LOWEST(Z5, LINES)
	HALF_FOURS(THEIRS, const_across)
	VPTERNLOGQ A_AND_B_AND_C, Z1, Z0, LINES
	FOURS(THEIRS, const_falling, Z5)
	OR_FOURS(THEIRS, const_rising, Z5)
	HALF_FOURS(THEIRS, const_upward)
	VPTERNLOGQ A_OR_BC, Z1, Z0, K3, Z5
	VPORQ Z5, LINES, LINES
	VPTESTNMQ LINES, LINES, K1, K2
	KMOVB K2, AX
	MOVQ AX, children_holding(DI)
	VZEROUPPER
	RET

#define WORTH Z23
#define OPEN Z24
#define NEAR Z25
#define TWOS_ACROSS Z26
#define TWOS_FALLING Z27
#define TWOS_RISING Z28

// WORTH += weight * Z4
#define ADD_Z4(weight) VPMULDQ.BCST weight(SI), Z4, Z4; VPADDQ Z4, WORTH, WORTH

// WORTH += weight * total(b)
#define ADD(weight, b) VPOPCNTQ b, Z4; ADD_Z4(weight)

// WORTH += weight * totalLines(...), for the lines in b that start in the given sets.
#define ADD_LINES(weight, b, acrossStarts, fallingStarts, risingStarts) \
	FOURS(b, const_falling, Z2);                  \
	VPANDQ fallingStarts, Z2, Z2;                 \
	FOURS(b, const_rising, Z3);                   \
	VPTERNLOGQ A_OR_BC, risingStarts, Z3, Z2;     \
	HALF_FOURS(b, const_across);                  \
	VPTERNLOGQ A_AND_B_AND_C, acrossStarts, Z1, Z0; \
	VPOPCNTQ Z0, Z0;                              \
	VPOPCNTQ Z2, Z2;                              \
	VPADDQ Z0, Z2, Z4;                            \
	ADD_Z4(weight)

// func rankAVX512(k *children, own, all bitboard.Set, open laneSet, w *weights)
TEXT ·rankAVX512(SB), NOSPLIT, $0-40
	MOVQ k+0(FP), DI
	MOVQ own+8(FP), AX
	MOVQ all+16(FP), BX
	MOVQ open+24(FP), CX
	MOVQ w+32(FP), SI
	KMOVB CX, K1
	VPBROADCASTQ AX, MINE
	VPBROADCASTQ BX, ALL
	VMOVDQU64 children_move(DI), MOVE
	VMOVDQU64 children_threats(DI), MY_THREATS

	// The cell played.
	VPANDQ columnCells<>(SB), ALL, Z5
	VPOPCNTQ Z5, Z5
	VPERMQ weights_row(SI), Z5, WORTH
	VPADDQ weights_column(SI), WORTH, WORTH
	VPADDQ.BCST basePriority<>(SB), WORTH, WORTH
	PLAY
	ADD(weights_reply, children_replies(DI))

	// My threats.
	ADD(weights_threat, MY_THREATS)
	VPSLLQ $1, PLAYABLE, NEAR
	VPANDQ NEAR, MY_THREATS, Z5
	ADD(weights_imminent, Z5)
	VPSRLQ $1, MY_THREATS, Z5
	VPANDQ MY_THREATS, Z5, Z5
	ADD(weights_stacked, Z5)
	THREATS(THEIRS, EMPTY, Z5)
	UP_TO_LOWEST(Z5, Z6)
	VPANDQ MY_THREATS, Z6, Z6
	ADD(weights_timely, Z6)

	// My twos.
	VPORQ EMPTY, MINE, OPEN
	VPTERNLOGQ A_OR_B_AND_C, CELLS, PLAYABLE, NEAR
	VPORQ MINE, NEAR, NEAR
	TWOS(MINE, const_across, TWOS_ACROSS)
	TWOS(MINE, const_falling, TWOS_FALLING)
	TWOS(MINE, const_rising, TWOS_RISING)
	ADD_LINES(weights_two, OPEN, TWOS_ACROSS, TWOS_FALLING, TWOS_RISING)
	ADD_LINES(weights_nearTwo, NEAR, TWOS_ACROSS, TWOS_FALLING, TWOS_RISING)

	// Their lines.
	VPORQ EMPTY, THEIRS, OPEN
	ADD_LINES(weights_theirLine, OPEN, CELLS, CELLS, CELLS)
	FOURS(OPEN, const_upward, Z5)
	ADD(weights_theirUpright, Z5)

	VPSLLQ $3, WORTH, WORTH
	VPADDQ.Z columnNumbers<>(SB), WORTH, K1, WORTH
	VMOVDQU64 WORTH, children_priority(DI)
	VZEROUPPER
	RET

// func siftAVX512(c *cache, k *children, target Score) (open laneSet, best Score)
TEXT ·siftAVX512(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), SI
	MOVQ k+8(FP), DI
	MOVQ target+16(FP), AX
	VPBROADCASTQ AX, Z7
	KMOVB children_safe(DI), K1

	// Z2: the entries, zero where there is none.
	VMOVDQU64 children_hash(DI), Z0
	VPSRLQ $(64-const_cacheBits), Z0, Z1
	KMOVB K1, K2
	VPXORQ Z2, Z2, Z2
	VPGATHERQQ (SI)(Z1*8), K2, Z2
	VPSLLQ $8, Z0, Z0
	VPXORQ Z2, Z0, Z0
	VPSRLQ $const_checkShift, Z0, Z0
	VPTESTNMQ Z0, Z0, K2
	VMOVDQA64.Z Z2, K2, Z2

	// The parent gets at least Z3 and at most Z4 from each child.
	VPBROADCASTQ infinite<>(SB), Z5
	VPANDQ.BCST boundMask<>(SB), Z2, Z3
	VPSUBQ Z5, Z3, Z3
	VPSRLQ $const_boundBits, Z2, Z4
	VPANDQ.BCST boundMask<>(SB), Z4, Z4
	VPSUBQ Z4, Z5, Z4
	VPCMPQ $5, Z7, Z3, K1, K2 // at least the target
	VPCMPQ $1, Z7, Z4, K1, K3 // less than the target
	KORB K2, K3, K4
	KANDNB K1, K4, K4
	KMOVB K4, AX
	MOVQ AX, open+24(FP)

	// The best of those that are decided.
	VPXORQ Z0, Z0, Z0
	VPSUBQ Z5, Z0, Z0
	VMOVDQA64 Z3, K2, Z0
	VMOVDQA64 Z4, K3, Z0
	VPMOVQW Z0, X0
	VPCMPEQW X1, X1, X1
	VPSRLW $1, X1, X1
	VPXOR X1, X0, X0 // the greatest signed word becomes the least unsigned one
	VPHMINPOSUW X0, X0
	VPXOR X1, X0, X0
	VMOVD X0, AX
	MOVWQSX AX, AX
	MOVQ AX, best+32(FP)
	VZEROUPPER
	RET
