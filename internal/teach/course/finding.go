package course

import (
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// A Finding is how a disc keeps or breaks a chapter's rule. Its Point says which of the other fields are set.
type Finding struct {
	Point Point

	Count  int
	Reach  coach.Reach
	Threat *grid.Cell // the one threat that its picture is to show
	Race   coach.Race

	// Replied is the game after the opponent's reply, where it takes that to show the fault.
	Replied *grid.Game
}

// A Point is one way of keeping or breaking a rule.
type Point uint8

// NoPoint is for a disc of which a rule has nothing to say.
const NoPoint Point = 0

// What a disc does, by the chapter that says so.
const (
	MissesFour Point = iota + 1
	MissesTrap

	TakesStrongestCell // its cell has the Reach, and none is stronger
	TakesWeakerCell    // its cell has the Reach, and the strongest has a Count

	TakesCentre
	LeavesCentre
	TakesFreeSide
	MissesFreeSide
	CapsStack
	MissesStack

	LeavesThreatWaiting
	GivesUpThreat // the Threat

	MakesGoodThreat // the Threat
	MakesNoGoodThreat
	AllowsGoodThreat // the reply makes the Threat
	AllowsNoGoodThreat

	StartsRace     // the Race for the safe cells, which it may win or not
	AllowsLostRace // the reply starts the Race, and wins it
	AllowsNoLostRace

	PairsOff
	LeavesSingleCells // a Count of them
	LowerCellsMakeFour
	UpperCellsMakeNoFour
)
