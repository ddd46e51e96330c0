package explain

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/sitting"
	"connect4/internal/teach/reason"
)

// LessonHeight is the most lines that a lesson takes. It leaves two of a
// screen's 24 for what comes next.
const LessonHeight = 22

// Manner is how the teacher gives a game's moves, and lets a game go.
var Manner = sitting.Manner{MovesLabel: "Moves: ", Left: "Game left. It counts for no one."}

// A Layout is how much room a lesson has, and for whom it is.
type Layout struct {
	Height int // in lines

	// ShowsEnd is for a player who has not seen the game's last grid. It is drawn if no other picture has its four.
	ShowsEnd bool
}

// picturesInARow is how many fit side by side.
const picturesInARow = 3

// Lesson returns the lesson of a game that the reader knows, in all the room that a lesson may take.
func (v Voice) Lesson(l *reason.Lesson) string { return v.LessonIn(Layout{Height: LessonHeight}, l) }

// LessonIn returns a lesson. The main story is always told in full, and of the asides only those that fit.
func (v Voice) LessonIn(layout Layout, l *reason.Lesson) string {
	main := v.storyOf(l)
	headline := Paragraph(v.outcome(&l.Game), main.headline)
	text := Paragraph(main.text)
	moves := Strip(l.Moves, l.Slips) + Manner.Moves(&l.Game, l.SetUp) + "\n"
	pictures := main.pictures
	end := lastGrid(layout, pictures, &l.Game)

	roomForPictures := picturesInARow - len(end)
	room := layout.Height - Height(headline, v.draw(slices.Concat(pictures, end)...), text, moves)
	asides := ""
	for _, aside := range v.asides(l, main) {
		fits := func(s showing) bool {
			return Height(asides, Paragraph(s.text)) <= room && len(pictures)+len(s.pictures) <= roomForPictures
		}
		if i := slices.IndexFunc(aside, fits); i >= 0 {
			asides += Paragraph(aside[i].text)
			pictures = append(pictures, aside[i].pictures...)
		}
	}

	// Blank lines go between the sections only if there would still be room for help below.
	const roomForHelp = 2
	return spaced(LessonHeight-roomForHelp, headline+v.draw(slices.Concat(pictures, end)...), text, asides, moves)
}

// lastGrid returns a picture of where a game has got to, or none if that would add nothing to some others.
func lastGrid(layout Layout, others []picture, game *grid.Game) []picture {
	showsFour := func(p picture) bool { return p.smallLetters()&game.WinningLine() == game.WinningLine() }
	isNews := layout.ShowsEnd && game.Winner() != grid.Nobody && !slices.ContainsFunc(others, showsFour)
	if !isNews && len(others) > 0 {
		return nil
	}
	return []picture{{caption: "The last disc is in [ ]", game: game, bracket: true}}
}

// An aside is a remark in one or more forms, the fullest first. A lesson tells the first that fits, if any.
type aside []showing

func remark(text string) aside { return aside{show(text)} }

// asides returns what else a lesson may say, the most useful first. Some are empty.
func (v Voice) asides(l *reason.Lesson, main story) []aside {
	asides := []aside{main.sequel}
	for _, slip := range l.Others {
		asides = append(asides, remark(v.slipInBrief(slip)))
	}
	return append(asides, remark(ruleOfWin(l)), remark(v.ruleOfOpening(l)), remark(main.afterword), remark(main.praise))
}

// outcome says in a few words how a game ended, or that it has not.
func (v Voice) outcome(game *grid.Game) string {
	winner := game.Winner()
	switch {
	case !game.Over():
		return "The game is not over."
	case winner == grid.Nobody:
		return "A draw."
	case winner.Other() == v.Player:
		return "You lost."
	}
	return sentence("%v won.", v.person(winner))
}

// Result says how a game ended, beside a picture of it. The game must be over.
func (v Voice) Result(game *grid.Game) string {
	if game.Winner() == grid.Nobody {
		return "A draw: the grid is full."
	}
	return sentence("%v won with disc %d: four %s, shown in lower case.",
		v.person(game.Winner()), game.Discs(), direction(game.WinningLine()))
}
