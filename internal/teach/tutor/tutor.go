// Package tutor holds the dialogues of learn (learn.go) and analyse (analyse.go).
// All that they print is for people, and the input may end at any of their prompts.
//
// A dialogue gets values from reason, coach and plan (think.go), has explain word
// them, and shows the result. It is left by an error that its callers pass up, so
// that quit, menu and the start of a game work alike at every prompt.
package tutor

import (
	"errors"
	"fmt"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/teach/explain"
)

// A Tutor is what the dialogues talk and think with.
type Tutor struct {
	Console *console.Console
	Style   grid.Style
	Solver  *solver.Solver
	Think   func(work func()) // runs work that may keep the player waiting

	typed  string // the latest line, as it came
	unread string // the line that ended a paste, for the next prompt

	// failure is why the journal could not be kept. It sticks: nothing more is
	// shown, and the next prompt returns it.
	failure error
}

// These unwind a dialogue from whichever prompt the player leaves it at.
var (
	errQuit = errors.New("the player has quit")
	errMenu = errors.New("the player wants the menu")
	errBack = errors.New("the player wants to go back to the spar")
	errPlay = errors.New("there is a game to play")
)

const farewell = "Bye."

// finish turns the error that ended a dialogue into its result.
func (t *Tutor) finish(err error) error {
	if err == errQuit {
		t.Console.Say(farewell)
		return nil
	}
	return err
}

// say writes a paragraph.
func (t *Tutor) say(format string, args ...any) {
	t.show(explain.Paragraph(fmt.Sprintf(format, args...)))
}

// show writes whole lines.
func (t *Tutor) show(text string) {
	if t.failure == nil {
		t.Console.Show([]byte(text))
	}
}

func (t *Tutor) showGrid(game *grid.Game) { t.show(string(t.Style.Draw(nil, game))) }

func (t *Tutor) voice(player grid.Side) explain.Voice {
	return explain.Voice{Style: t.Style, Player: player}
}
