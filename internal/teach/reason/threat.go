package reason

import (
	"slices"

	"connect4/internal/grid"
	"connect4/internal/grid/bitboard"
	"connect4/internal/solver"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// Reach is how many discs of best play after a column a person is asked to follow.
const Reach = 6

// A DecidingThreat is one that wins the game in best play after one of two columns, and plays no part after the other.
type DecidingThreat struct {
	coach.Threat
	Role Role
	Fate Fate

	// Shown is best play after the column that the fate names, up to the disc that settles it.
	Shown *grid.Game

	// Lower is for a threat that is lost: those that have made it useless. With none, it is blocked.
	Lower []coach.Threat
}

// A Role is how a threat brings a win about.
type Role uint8

// The loser cannot play right under a threat. That wins a game in one of these ways.
const (
	noRole        Role = iota
	Squeezes           // in the end the loser has no other cell
	JoinsTrap          // in the end it is one of two threats at once
	WinsCellUnder      // the winner takes that cell at leisure, and needs it for the four that wins
	WinsCellAbove      // the winner then forces the block, and needs the cell on top of that
)

// A Fate is what a column does about a threat.
type Fate uint8

// The first three are about the player's own threat, and the others about the opponent's.
const (
	Made      Fate = iota // by the better column, whose disc is part of it
	Opened                // after the better column, the opponent has nothing better than to open the cell that makes it
	GivenAway             // by the worse column
	Allowed               // by the worse column
	Removed               // by the better column
)

// byThreat looks for the threat that decides the game after a better column, and else for the one that does after the slip.
func byThreat(s *solver.Solver, slip *coach.Explanation, better []grid.Column) *Reason {
	for _, c := range better {
		afterBetter := slip.Before.After(c)
		var threat *DecidingThreat
		if slip.Best > 0 {
			threat = decidingThreat(s, afterBetter, slip.Line)
		}
		if threat == nil && slip.Played < 0 {
			threat = decidingThreat(s, slip.After(), coach.BestLine(s, afterBetter))
		}
		if threat != nil {
			r := &Reason{Slip: slip, Column: c, Step: ByThreat, Threat: threat}
			r.restOn(s, chapterOnThreat(threat))
			return r
		}
	}
	return nil
}

// chapterOnThreat returns the chapter that teaches what happens to a threat, or nil.
func chapterOnThreat(t *DecidingThreat) *course.Chapter {
	isOnOwnRow := bitboard.At(t.Column, t.Row)&bitboard.OwnRows(t.Side) != 0
	switch {
	case t.Fate == GivenAway:
		return course.KeepYourThreat
	case isOnOwnRow && t.Fate != Removed:
		return course.OddAndEven
	}
	return nil
}

// bestPlayWithinReach returns a won game as it can go on if both sides play perfectly.
// The results differ in which of equally good columns the winner takes.
func bestPlayWithinReach(s *solver.Solver, game *grid.Game) []*grid.Game {
	games := []*grid.Game{game}
	for range Reach {
		var longer []*grid.Game
		for _, game := range games {
			longer = append(longer, bestDiscs(s, game)...)
		}
		games = longer
	}
	return games
}

// bestDiscs returns a won game after each best column of the winner's, or after one of the loser's.
func bestDiscs(s *solver.Solver, game *grid.Game) []*grid.Game {
	score := s.Score(game)
	if score < 0 {
		return []*grid.Game{game.After(coach.BestColumn(s, game))}
	}
	var games []*grid.Game
	for _, c := range s.ColumnsReaching(game, score) {
		games = append(games, game.After(c))
	}
	return games
}

// decidingThreat compares the game that is won after one column with the line
// after another. It returns the deciding threat that is soonest shown, or nil.
func decidingThreat(s *solver.Solver, won, other *grid.Game) *DecidingThreat {
	candidates := threatsThatDiffer(s, won, other)
	slices.SortStableFunc(candidates, func(a, b candidate) int { return a.Shown.Discs() - b.Shown.Discs() })

	// Playing a game out is what takes time, so that comes last, and once for each.
	playedOut := map[*grid.Game]*grid.Game{}
	for _, c := range candidates {
		if playedOut[c.bestPlay] == nil {
			playedOut[c.bestPlay] = coach.BestLine(s, c.bestPlay)
		}
		if c.Role = roleOf(c.Threat, playedOut[c.bestPlay]); c.Role != noRole {
			return c.DecidingThreat
		}
	}
	return nil
}

// A candidate is a threat with a fate, which may yet prove to have no role.
type candidate struct {
	*DecidingThreat
	bestPlay *grid.Game // in which it stands
}

// threatsThatDiffer returns the winner's waiting threats within reach that tell a won game from the other line.
func threatsThatDiffer(s *solver.Solver, won, other *grid.Game) []candidate {
	winner := s.Outcome(won).Favorite(won.Turn())
	start := won.Discs() - 1
	var candidates []candidate
	for _, bestPlay := range bestPlayWithinReach(s, won) {
		for discs := start; discs <= bestPlay.Discs(); discs++ {
			position := bestPlay.Until(discs)
			for _, threat := range coach.Threats(&position) {
				if !mayDecide(threat, winner) {
					continue
				}
				seen := DecidingThreat{Threat: threat, Shown: &position}
				if differing := seen.withFate(other, start); differing != nil {
					candidates = append(candidates, candidate{DecidingThreat: differing, bestPlay: bestPlay})
				}
			}
		}
	}
	return candidates
}

// mayDecide reports whether a threat is the winner's, waits, and is of use.
func mayDecide(threat coach.Threat, winner grid.Side) bool {
	return threat.Side == winner && threat.Wait > 0 && !threat.Useless
}

// roleOf returns how a threat that waits at some point of a won game brings that win about, if it does.
func roleOf(threat coach.Threat, won *grid.Game) Role {
	if !mayDecide(threat, won.Winner()) {
		return noRole
	}
	end := coach.FinalBind(won)
	standsAtEnd := slices.ContainsFunc(end.Threats, func(t coach.Threat) bool { return t.Cell == threat.Cell })
	under := grid.Cell{Column: threat.Column, Row: threat.Row - 1}
	above := grid.Cell{Column: threat.Column, Row: threat.Row + 1}
	cells := end.Game.Grid()
	isInWinningFour := func(cell grid.Cell) bool {
		return cell.OnGrid() && cells.At(cell) == threat.Side && end.Fours().Contains(cell)
	}

	switch {
	case standsAtEnd && end.Squeezes():
		return Squeezes
	case standsAtEnd:
		return JoinsTrap
	case isInWinningFour(under):
		return WinsCellUnder
	case isInWinningFour(above):
		return WinsCellAbove
	}
	return noRole
}

// withFate adds what becomes of a threat in the line after the other column.
// It returns nil if the threat does not tell the two columns apart.
func (t DecidingThreat) withFate(other *grid.Game, start int) *DecidingThreat {
	isOwn := t.Side == grid.TurnAfter(start)
	lastSeen, isInOtherLine := lastUsable(t.Threat, other, start)
	if !isInOtherLine && isOwn {
		return t.withMaking(start)
	}
	if !isInOtherLine {
		t.Fate = Allowed
		return &t
	}

	// A threat that both lines make is no reason, even if one of them loses it again.
	stoodAlready := t.Shown.Discs() == start
	isLostWithinReach := lastSeen <= start+Reach
	if !stoodAlready || !isLostWithinReach {
		return nil
	}
	lost := other.Until(lastSeen + 1)
	t.Shown = &lost
	t.Lower = slices.DeleteFunc(coach.Threats(&lost), func(other coach.Threat) bool {
		return other.Column != t.Column || other.Row >= t.Row
	})
	t.Fate = Removed
	if isOwn {
		t.Fate = GivenAway
	}
	return &t
}

// withMaking adds how the better column, which follows start discs, brings the player's
// threat about. It returns nil if the threat merely comes later, with no link to be seen.
func (t DecidingThreat) withMaking(start int) *DecidingThreat {
	afterColumn := t.Shown.Until(start + 1)
	if t.Line.Contains(afterColumn.LastCell()) {
		t.Fate = Made
		return &t
	}
	discs := t.Shown.Discs()
	isMadeOnTopOfReply := t.Line.Contains(t.Shown.LastCell()) && t.Shown.Move(discs-1) == t.Shown.Move(discs-2)
	discsInFour := bitboard.Set(t.Line) & bitboard.Of(&afterColumn).All
	lackedOnlyThatCell := discsInFour.Count() == 2
	if !isMadeOnTopOfReply || !lackedOnlyThatCell {
		return nil
	}
	t.Fate = Opened
	return &t
}

// lastUsable returns the most discs of a line, from start on, with which a threat stands and is of any use.
func lastUsable(threat coach.Threat, line *grid.Game, start int) (discs int, isSeen bool) {
	isSame := func(t coach.Threat) bool { return t.Side == threat.Side && t.Cell == threat.Cell && !t.Useless }
	for discs := line.Discs() - 1; discs >= start; discs-- {
		position := line.Until(discs)
		if slices.ContainsFunc(coach.Threats(&position), isSame) {
			return discs, true
		}
	}
	return 0, false
}
