package sitting

import (
	"cmp"
	"fmt"
	"strconv"

	"connect4/internal/console/words"
	"connect4/internal/grid"
)

// A Manner is what dialogues differ in when they obey. The other sentences here
// are in the recorded sessions of -coach, and must not change.
type Manner struct {
	MovesLabel string // before the moves
	Left       string // the reply to leave, if any
}

// Obey carries out undo or redo, with a number of turns or without, moves or
// leave. It returns a line to say, and whether the game has changed.
func (s *Sitting) Obey(word words.Word, operand string, manner Manner) (reply string, changed bool, err error) {
	step, did := s.Undo, "Took back"
	switch word.Name {
	case words.Moves.Name:
		return manner.Moves(&s.match.game, s.match.setUp), false, nil
	case words.Leave.Name:
		return manner.Left, true, s.Leave()
	case words.Redo.Name:
		step, did = s.Redo, "Put back"
	}
	wanted, err := strconv.Atoi(cmp.Or(operand, "1"))
	if err != nil || wanted < 1 {
		return fmt.Sprintf("Type %s, or a number of discs after it, such as %[1]s 2.", word.Name), false, nil
	}
	turns := 0
	for ; turns < wanted; turns++ {
		if moved, err := step(); err != nil {
			return "", true, err
		} else if !moved {
			break
		}
	}
	switch {
	case turns == 0 && word.Name == words.Undo.Name && s.match.setUp > 0:
		return "There is nothing to undo: these discs were set up.", false, nil
	case turns == 0:
		return "There is nothing to " + word.Name + ".", false, nil
	case s.match.computer != grid.Nobody:
		return did + " your disc and the computer's.", true, nil
	case turns == 1:
		return did + " one disc.", true, nil
	}
	return fmt.Sprintf("%s %d discs.", did, turns), true, nil
}

// Moves returns a line with a game's moves, of which the first setUp were not played.
func (m Manner) Moves(game *grid.Game, setUp int) string {
	switch {
	case game.Discs() == 0:
		return "No disc has been dropped yet."
	case setUp > 0:
		return fmt.Sprintf("%s%v (the first %d were set up)", m.MovesLabel, game, setUp)
	}
	return m.MovesLabel + game.String()
}
