// Package save is what is kept on disk. Its files are text. Case, encoding, line
// ends, blank lines and spacing do not matter, so that they survive an editor.
// A file that is damaged, empty, newer or of another kind is refused, and so
// left as it is.
//
// # The saved game, version 1
//
//	connect4 saved game, version 1
//	level: medium
//	seed: 42
//	games started: 7
//	two players: X wins 1, O wins 0, draws 1
//	you first: X wins 2, O wins 1, draws 0
//	computer first: X wins 1, O wins 0, draws 0
//	playing: you first
//	moves: 44353
//	end
//
// The lines come in this order. Between games it says "playing: nothing" and has
// no moves. What redo could put back is not kept.
//
// # The journal, version 1
//
//	connect4 journal, version 1
//	level: classic
//	seed: 42
//	games started: 3
//	game: easy, computer first, unaided, moves 4424341, disc 4 allowed-trap
//	exercise: 442, wrong
//	puzzle: 8, right
//	game: easy, you first, aided, moves 4141414, set up 4
//	playing: classic, you first, unaided, moves 44
//	end
//
// The level at the top is for the next game. Finished games, exercises and puzzles
// follow in the order in which they happened, and all progress is worked out from
// them. A game lists the player's slips; "set up" counts discs that were not played.
// An exercise is named by the moves before the slip. "Right" means at the first
// try, with no help. Between games it says "playing: nothing".
//
// # The journal, version 2
//
// A journal is written as version 1 unless it holds one of these:
//
//	drill: strong-cells, right
//	game: imported, computer first, unaided, moves 442434, disc 4 allowed-trap
//	playing: easy, you first, aided, moves 442, reopened
//
// A drill is named by its chapter of the course. What is passed follows from the drills.
// An imported game was played elsewhere, where "computer" was the opponent, and need not be over.
// A reopened game was taken up again after its end, and is not listed a second time.
//
// # The journal, version 3
//
// A journal is written as version 3 only if it holds a spar:
//
//	take-back: 4444474
//	game: spar, you first, unaided, moves 444447
//	exercise: empty grid, right
//	playing: spar ending, you first, unaided, moves 4444445, set up 4
//
// A take-back has the moves up to the disc that was refused, and belongs to the next spar
// in the journal, or else to the one in progress. A spar that is not over was left.
// "empty grid" stands for the moves before a slip with the first disc.
package save
