package course

import (
	"connect4/internal/grid"
	"connect4/internal/teach/coach"
)

// KeepYourThreat is about letting a threat wait.
var KeepYourThreat = &Chapter{
	Name:  "keep-your-threat",
	Title: "Keep your threat",
	Rule:  "Do not play right under your own threat, unless that wins: it would be blocked.",
	rate:  byCell(notUnderOwn),
	screen: screen{
		examples: []example{
			{caption: "O's threat waits", moves: "33454444527"},
			{caption: "O plays 5, X blocks", moves: "3345444452755"},
		},
		text: "A threat (*) with an empty cell under it is worth most while it waits. Your opponent cannot " +
			"play under it without losing, and so has a column less.\n" +
			"Play under it yourself, and it is simply blocked, as on the right. Leave that column alone, " +
			"and play elsewhere: in the end your opponent may have nowhere else to go.",
	},
	drills: drillShape{
		task:     "Find a column that wastes no threat of yours.",
		minDiscs: 18,
		maxDiscs: 32,
	},
	feedback: feedback{keeps: keepsYourThreat, breaks: breaksYourThreat},
	topics:   topics{pattern: coach.OwnThreatAbove},
}

func keepsYourThreat(*Chapter, *grid.Game, grid.Column) Finding {
	return Finding{Point: LeavesThreatWaiting}
}

func breaksYourThreat(_ *Chapter, b breach) Finding {
	above := b.After().LastCell()
	above.Row++
	return Finding{Point: GivesUpThreat, Threat: &above}
}
