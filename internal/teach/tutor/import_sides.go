package tutor

import (
	"slices"
	"strings"

	"connect4/internal/console"
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/notation"
	"connect4/internal/sitting"
)

// importWords are the words of the question about sides, and also end a paste of games.
var importWords = words.List{words.AsX, words.AsO, words.Each, words.Skip, words.Menu, words.Quit}

// A sideFinder learns which side the player had in imported games, by as few questions as it can.
type sideFinder struct {
	*Tutor
	games []notation.Position

	inAll    grid.Side // the player's side in all the games that are left, or Nobody
	name     string    // the player's, as some games' tags have it, or ""
	oneByOne bool      // whether a side that the player gives is for one game only
}

// askSides returns games as matches of the player's, less those that they skip.
// With an error it returns the matches that were answered for until then.
func (t *Tutor) askSides(games []notation.Position) ([]sitting.Match, error) {
	finder := &sideFinder{Tutor: t, games: games, oneByOne: len(games) == 1}
	var matches []sitting.Match
	for i := range games {
		game := &games[i]
		side, err := finder.sideIn(game)
		if err != nil {
			return matches, err
		}
		if side != grid.Nobody {
			matches = append(matches, sitting.NewMatch(side.Other(), game.Game, game.SetUp))
		}
	}
	return matches, nil
}

// sideIn returns the player's side in a game, or Nobody to skip it. It asks only if earlier answers do not tell.
func (f *sideFinder) sideIn(game *notation.Position) (grid.Side, error) {
	for {
		if f.inAll != grid.Nobody {
			return f.inAll, nil
		}
		if side := sideOf(f.name, game); side != grid.Nobody {
			return side, nil
		}
		a, err := f.askAbout(game)
		if err != nil {
			return grid.Nobody, err
		}
		switch a.word {
		case words.AsX:
			return f.takeSide(grid.X), nil
		case words.AsO:
			return f.takeSide(grid.O), nil
		case words.Skip:
			return grid.Nobody, nil
		case words.Each:
			f.oneByOne = true
		default:
			f.takeName(a.text)
		}
	}
}

func (f *sideFinder) askAbout(game *notation.Position) (answer, error) {
	f.say("%s Moves: %v", console.Visible(f.voice(grid.Nobody).Listed(game)), &game.Game)
	if f.oneByOne {
		f.say("Which side were you in this game? X moved first.")
	} else {
		f.say("Which side were you in these games? X moved first. Type each if it varied.")
	}
	return f.ask(prompt{text: "X, O, your name or skip> ", takes: "your name, as the games' tags have it", words: importWords})
}

// takeSide notes a side that the player has given, and returns it.
func (f *sideFinder) takeSide(side grid.Side) grid.Side {
	if !f.oneByOne {
		f.inAll = side
	}
	return side
}

// takeName notes the player's name, if any game has it. The games that do not are then asked about one by one.
func (f *sideFinder) takeName(name string) {
	hasName := func(game notation.Position) bool { return sideOf(name, &game) != grid.Nobody }
	if !slices.ContainsFunc(f.games, hasName) {
		f.say("No game has just that name in its tags. Type all of it, as they spell it.")
		return
	}
	f.name = name
	f.oneByOne = true
}

// sideOf returns the side that a game's tags give a name, or Nobody.
func sideOf(name string, game *notation.Position) grid.Side {
	switch {
	case name == "":
		return grid.Nobody
	case strings.EqualFold(name, game.Players[0]):
		return grid.X
	case strings.EqualFold(name, game.Players[1]):
		return grid.O
	}
	return grid.Nobody
}
