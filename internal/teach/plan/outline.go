package plan

import (
	"slices"

	"connect4/internal/grid"
)

// An Outline is a plan as a person would tell it: some first moves, and what comes then.
type Outline struct {
	Side grid.Side
	Goal Goal

	// First are the player's moves for as long as neither side has a choice, short of a four.
	First []grid.Column

	// Choice is where the very first disc may go, if the plan has no First and rules some columns out.
	Choice []grid.Column

	// OpponentStarts is whether those moves, or the end of the game, come only after one of the opponent's.
	OpponentStarts bool

	Then  Sequel
	Habit Habit // for KeepsHabit
}

// A Sequel is what comes after a plan's first moves.
type Sequel uint8

// A plan goes on by its habit, or as a pairing, unless it has ended the game by then.
const (
	KeepsHabit Sequel = iota
	KeepsPairing
	MakesFour
	FillsGrid
)

// A Habit is a plan's words for the columns with room, in the form that is shortest to say.
type Habit struct {
	Answering Answering
	Named     []grid.Column // the columns that AnswersIn and AnswersExcept name

	// Places are where a disc goes that answers nothing, the first choice first. With none it may go anywhere.
	Places []Place

	// Insists is whether the places are all that the habit says, and it matters that the other columns are shunned.
	Insists bool
}

// Answering is which of the opponent's discs a habit answers by playing on top.
type Answering uint8

// A spare column may always be answered too, so only one to avoid makes an exception.
const (
	AnswersNone Answering = iota
	AnswersIn
	AnswersExcept
	AnswersAll
)

// A Place is some columns, or all the others.
type Place struct {
	Columns []grid.Column
	AllBut  bool
}

// OutlineOf returns a plan as a person would tell it.
func OutlineOf(p *Plan) Outline {
	opening := p.Opening()
	outline := Outline{Side: p.Side, Goal: p.Goal}
	for disc := p.Game.Discs(); disc < opening.Discs(); disc++ {
		if grid.TurnAfter(disc) == p.Side {
			outline.First = append(outline.First, opening.Move(disc))
		}
	}
	playerStarts := p.Game.Turn() == p.Side
	outline.OpponentStarts = !playerStarts && (outline.First != nil || opening.Over())

	switch {
	case p.IsPairing:
		outline.Then = KeepsPairing
	case opening.Winner() == p.Side:
		outline.Then = MakesFour
		// Leave out the column of the four, as that may depend on the last reply.
		outline.First = outline.First[:len(outline.First)-1]
	case opening.Over():
		outline.Then = FillsGrid
	default:
		outline.Habit = habitOf(p.Columns, opening.OpenColumns())
	}

	// With no disc to answer yet, the habit would not say where to begin.
	if playerStarts && opening == p.Game {
		allowed, _ := p.Next(&opening)
		if len(allowed) < len(opening.OpenColumns()) {
			outline.Choice = allowed
		}
	}
	return outline
}

// habitOf returns the habit that a plan's words come to in the open columns.
func habitOf(words [grid.Columns]Word, open []grid.Column) Habit {
	columnsWith := map[Word][]grid.Column{}
	for _, c := range open {
		columnsWith[words[c]] = append(columnsWith[words[c]], c)
	}
	answered, spare, avoided := columnsWith[Answer], columnsWith[Spare], columnsWith[Avoid]

	habit := Habit{Places: placesOf(spare, answered, avoided)}
	switch {
	case answered == nil:
		habit.Answering = AnswersNone
		habit.Insists = spare != nil && avoided != nil
	case len(answered) < len(spare)+len(avoided):
		habit.Answering = AnswersIn
		habit.Named = answered
	case avoided != nil:
		habit.Answering = AnswersExcept
		habit.Named = avoided
	default:
		habit.Answering = AnswersAll
	}
	return habit
}

// placesOf takes groups of columns in the order in which a waiting move prefers them, and
// returns a place for each. The last group that has a column goes without saying.
func placesOf(groups ...[]grid.Column) []Place {
	var places []Place
	for i, group := range groups {
		worse := slices.Concat(groups[i+1:]...)
		slices.Sort(worse)
		if len(group) == 0 || len(worse) == 0 {
			continue
		}
		const lengthOfAllBut = 1 // those words take about as long to say as a column
		if len(worse)+lengthOfAllBut < len(group) {
			places = append(places, Place{Columns: worse, AllBut: true})
		} else {
			places = append(places, Place{Columns: group})
		}
	}
	return places
}
