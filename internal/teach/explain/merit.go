package explain

import (
	"fmt"

	"connect4/internal/lines"
	"connect4/internal/teach/coach"
)

// effect says what a merit's column does, as the end of "column 4".
func (v Voice) effect(merit coach.Merit) string {
	opponent := v.person(merit.Side.Other())
	switch merit.Effect {
	case coach.MakesFour:
		return "makes four"
	case coach.SetsTrap:
		return "sets the trap"
	case coach.BlocksFour:
		return "blocks the four"
	case coach.OutrunsTrap:
		return fmt.Sprintf("threatens four, which leaves %v no time to start a trap in column %v", opponent, merit.Danger.Key)
	case coach.StopsTrap:
		return fmt.Sprintf("stops a trap: %v could have played %v, and won in %d", opponent, merit.Danger.Key, merit.Danger.In)
	case coach.AvoidsFour:
		return fmt.Sprintf("is safe, while a disc in %s lets %v make four on top of it", lines.Or(merit.Worse), opponent)
	case coach.AvoidsTrap:
		return fmt.Sprintf("is safe, while a disc in %s lets %v set a trap", lines.Or(merit.Worse), opponent)
	case coach.WinsShortly:
		return fmt.Sprintf("wins in %d", merit.In)
	case coach.KeepsWin:
		return fmt.Sprintf("wins in %d with perfect play", merit.In)
	case coach.KeepsDraw:
		return "draws with perfect play"
	case coach.HoldsOut:
		return fmt.Sprintf("holds out, though %v can still win in %d", opponent, merit.In)
	case coach.AvoidsQuickLoss:
		return fmt.Sprintf("gives %v no quick win", opponent)
	}
	panic(fmt.Sprintf("explain: no words for the effect %d", merit.Effect))
}
