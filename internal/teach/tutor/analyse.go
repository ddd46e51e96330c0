package tutor

import (
	"connect4/internal/notation"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/progress"
)

// This file is the board as a command of its own, whose games and spars return to it.

// Analyse opens the analysis board on a position. Games played from it start from the given state.
func (t *Tutor) Analyse(p notation.Position, reader notation.Reader, state sitting.State) error {
	b := &board{Tutor: t, study: newStudy(&p.Game, p.SetUp), reader: reader, level: state.Level}
	games := sitting.New(state)
	spars := progress.Of(nil) // the board keeps no journal, so this lasts only as long as it does
	b.startGame = func(match sitting.Match, level string) error {
		if err := games.StartFrom(match, level); err != nil {
			return err
		}
		if save.IsSpar(level) {
			return b.sparAndReturn(&sparring{Tutor: t, sitting: games, progress: spars, note: spars.Add})
		}
		return b.playAndReturn(games)
	}
	return t.finish(b.run())
}

const backAtBoard = "You are back at the analysis board: type undo to look at the game again."

// playAndReturn plays a sitting's game, and then puts its discs on the board.
func (b *board) playAndReturn(games *sitting.Sitting) error {
	if err := b.play(games); err != nil {
		return err
	}
	played := games.Match()
	b.playOn(played.Game())
	if !played.Over() {
		b.showPosition()
		return nil
	}
	b.teach(played, afterGame)
	b.say(backAtBoard)
	return nil
}

// sparAndReturn is playAndReturn for a spar.
func (b *board) sparAndReturn(sp *sparring) error {
	if err := sp.run(); err != nil {
		return err
	}
	played := sp.sitting.Match()
	sp.note(&save.Game{Level: save.Spar, Match: *played})
	sp.sumUp()
	b.playOn(played.Game())
	b.say(backAtBoard)
	return nil
}
