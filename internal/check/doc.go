// Package check holds another program to the transcript of one of our dialogues.
//
// A [Checker] gives each case to our own dialogue and to the other program.
// [Checker.Check] stops at the first on which they differ, and shortens it.
// [Checker.CheckAll] goes on, and gives a [Verdict] for each topic.
//
// # From the screen to a topic
//
// Take a program that calls three across a win. A case made for "across" starts a game
// for two and drops in columns 1, 7, 2, 7 and 3, after which the program prints
//
//	. . . . . . O
//	x x x . . . O
//	X wins with disc 5 - the winning line is in lower case.
//
// That is not our transcript, so the session is diagnosed:
//
//  1. The answers are cut into stages, one for each grid that is due. The program
//     shows the first five rightly, as the case of a letter does not count.
//  2. At the fifth, two facts are observed: it announces a win, and it does not get to
//     the sixth grid.
//  3. The rules are tried in order. "playing on" needs a game that is over, and "false
//     draw" a word for a draw. "false win" is the first that is broken.
//  4. Its suspects are the directions in which the disc comes near a line. Here that is
//     across alone, which therefore gets the blame.
//
// The same fault also ends games that were meant to be drawn, and makes the computer block
// where nothing threatens. That breaks the rule "other column", which blames "computer" but
// has a false win among its excuses. Once all sessions are played, the faults with the
// fewest possible causes are blamed first, and one whose excuse has been blamed is dropped.
// So "across" is wrong, and "computer", which has passed few of its tests, is not judged.
//
// Three sets of topics meet here, and each has its own name. A case Covers what it was
// made to test. A fault has a Blame, and Excuses: the other faults that would explain it.
//
// # The parts
//
// Each imports only those after it.
//
//	blame    stages, facts, and the table of rules
//	screen   reads grids, results and scores off any output, and compares it with ours
//	cases    the fixed inputs, random ones, and those of files
//	script   what each answer does, and which answers the specification settles
//	fours    what a disc makes, or nearly makes, in each direction
//	topic    the topics, and sets of them
//	program  runs the other program
package check
