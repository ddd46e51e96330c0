package progress

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/robot"
	"connect4/internal/save"
)

// A Tally counts the player's results against the computer.
type Tally struct{ Won, Drawn, Lost int }

// add counts one finished game.
func (t *Tally) add(record *save.Game) {
	switch record.Match.Game().Winner() {
	case grid.Nobody:
		t.Drawn++
	case record.Match.Computer():
		t.Lost++
	default:
		t.Won++
	}
}

// Games returns how many games have been counted.
func (t *Tally) Games() int { return t.Won + t.Drawn + t.Lost }

// Results returns the results at one level, apart for the games played without help and with it.
func (p *Progress) Results(level string) (unaided, aided Tally) {
	for _, record := range p.Games {
		if record.Level != level {
			continue
		}
		if record.Match.Aided() {
			aided.add(record)
		} else {
			unaided.add(record)
		}
	}
	return unaided, aided
}

// Another level is suggested once enoughGames of the last gamesJudged were won, or were lost.
const (
	enoughGames = 3
	gamesJudged = 4
)

// Suggest returns the level to move to, or "" to stay, and the results that speak
// for that: one level up for a player who keeps winning, one down for one who keeps losing.
func (p *Progress) Suggest(level string) (to string, lately Tally) {
	lately = p.recentResults(level)
	levels := robot.LevelNames() // the easiest first
	current := slices.Index(levels, level)
	if lately.Won >= enoughGames && current+1 < len(levels) {
		return levels[current+1], lately
	}
	if lately.Lost >= enoughGames && current > 0 {
		return levels[current-1], lately
	}
	return "", lately
}

// recentResults counts the last few games at a level, passing over the aided and
// the imported. It looks back no further than a game at another level, so that
// old results never send a player back and forth.
func (p *Progress) recentResults(level string) Tally {
	var tally Tally
	for i := len(p.Games) - 1; i >= 0; i-- {
		record := p.Games[i]
		if record.Match.Aided() || record.Level == save.Imported {
			continue
		}
		if record.Level != level || tally.Games() == gamesJudged {
			break
		}
		tally.add(record)
	}
	return tally
}
