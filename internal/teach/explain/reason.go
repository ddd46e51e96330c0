package explain

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// effect says what a reason's column does, as the end of "column 4". For no effect it is empty.
func (v Voice) effect(r coach.Reason) string {
	opponent := v.person(r.Side.Other())
	switch r.Effect {
	case coach.MakesFour:
		return "makes four"
	case coach.SetsTrap:
		return "sets the trap"
	case coach.BlocksFour:
		return "blocks the four"
	case coach.OutrunsTrap:
		return fmt.Sprintf("threatens four, which leaves %v no time to start a trap in column %v", opponent, r.Danger.Key)
	case coach.StopsTrap:
		return fmt.Sprintf("stops a trap: %v could have played %v, and won in %d", opponent, r.Danger.Key, r.Danger.In)
	case coach.MakesThreat:
		return fmt.Sprintf("makes a threat: %v would give %v four", r.Threat, v.person(r.Side))
	case coach.DeniesThreat:
		return fmt.Sprintf("takes the cell with which %v would make a threat in %v", opponent, r.Threat)
	case coach.ForcesBlock:
		return fmt.Sprintf("threatens four, so that %v must block in %v", opponent, r.Block)
	case coach.ForcesHelpfulBlock:
		return fmt.Sprintf("threatens four, so that %v must block in %v, and a disc on top of that makes a lasting threat", opponent, r.Block)
	case coach.AvoidsFour:
		return fmt.Sprintf("is safe, while a disc in %s lets %v make four on top of it", lines.Or(r.Worse), opponent)
	case coach.AvoidsTrap:
		return fmt.Sprintf("is safe, while a disc in %s lets %v set a trap", lines.Or(r.Worse), opponent)
	case coach.SpoilsFour:
		return fmt.Sprintf("takes a cell of the four that %s otherwise", opponent.does("make"))
	case coach.TakesWantedCell:
		return fmt.Sprintf("takes the cell that %s next", opponent.does("want"))
	case coach.TakesStrongerCell:
		return "has more say in the fours that are still possible"
	case coach.WinsShortly:
		return fmt.Sprintf("wins in %d", r.In)
	case coach.KeepsWin:
		return fmt.Sprintf("keeps the game in hand: with perfect play it wins in %d", r.In)
	case coach.KeepsDraw:
		return "keeps the game in hand: with perfect play it draws"
	case coach.HoldsOut:
		return fmt.Sprintf("holds out, though %v can still win in %d", opponent, r.In)
	case coach.AvoidsQuickLoss:
		return fmt.Sprintf("gives %v no quick win", opponent)
	}
	return ""
}

// whyBetter says in a sentence why a reason's column beats a slip. For no effect it is empty.
func (v Voice) whyBetter(r coach.Reason) string {
	switch r.Effect {
	case coach.NoEffect:
		return ""
	case coach.KeepsThreat: // these two are true of every better column, so they name none
		return "The threat would have stayed."
	case coach.KeepsCellShut:
		return fmt.Sprintf("Column %s gave %v the cell on top of it.", lines.Or(r.Worse), v.person(r.Side.Other()))
	}
	return fmt.Sprintf("Column %v %s.", r.Column, v.effect(r))
}
