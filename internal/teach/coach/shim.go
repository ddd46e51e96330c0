package coach

import "connect4/internal/grid"

func FinalBind(game *grid.Game) *Bind { return finalBind(game) }
