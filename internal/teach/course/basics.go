package course

import (
	"connect4/internal/teach/coach"
)

// FourAndBlock is about the very next four.
var FourAndBlock = &Chapter{
	Name:  "four-and-block",
	Title: "Four and block",
	Rule:  "Make four if you can. If not, block the cell where your opponent would.",
	rate:  byCell(fourOrBlock),
	screen: screen{
		examples: []example{
			{caption: "Three with a gap", moves: "22335"},
			{caption: "Three on a diagonal", moves: "455674375443"},
		},
		text: "A threat is an empty cell that would give a side four in a row. Pictures mark it with *, and " +
			"show its three discs in small letters. The last disc is in [ ].\n" +
			"A threat can be played when it is the lowest empty cell of its column. Those in a gap and on " +
			"a diagonal are the easiest to miss. On the left, O must block in column 4. On the right, X " +
			"wins in column 6.",
	},
	drills: drillShape{
		task:      "Make four, or stop one.",
		minDiscs:  6,
		maxDiscs:  20,
		hasHalves: true,
	},
	topics: topics{kinds: []coach.Kind{coach.MissedWin, coach.MissedBlock}},
}

// CellAbove is about not giving a four away.
var CellAbove = &Chapter{
	Name:  "cell-above",
	Title: "The cell above",
	Rule:  "Look at the cell above yours: do not play right under your opponent's threat.",
	rate:  byCell(notUnderTheirs),
	screen: screen{
		examples: []example{
			{caption: "O's threat must wait", moves: "2154544221"},
			{caption: "X plays 3, and loses", moves: "21545442213"},
		},
		text: "A threat (*) is an empty cell that would give a side four. One with an empty cell under it " +
			"cannot be played yet, so it needs no block.\n" +
			"But whoever fills the cell under it lets the other side play there. On the left, O's threat " +
			"waits in column 3. On the right, X has played under it, and O makes four on top.",
	},
	drills: drillShape{
		task:     "Find a column that gives no four away.",
		minDiscs: 10,
		maxDiscs: 30,
	},
	topics: topics{kinds: []coach.Kind{coach.UnderThreat}},
}

// TwoAtOnce is about traps. One that is a few discs long goes with the short ones.
var TwoAtOnce = &Chapter{
	Name:  "two-at-once",
	Title: "Two at once",
	Rule:  "Look for two threats at once, now or a few discs ahead. Make yours, and spoil your opponent's.",
	rate:  byCell(makeAndDeny(setsTrap)),
	screen: screen{
		examples: []example{
			{caption: "Two side by side", moves: "44335"},
			{caption: "One above the other", moves: "3444373346"},
		},
		text: "One threat (*) is easily blocked. Two at once are a trap, and win the game.\n" +
			"On the left, O can block only one end. O had to take column 2 or 5 a turn earlier, while X " +
			"had only two in the row. On the right, X must block in column 5, and O makes four on top of " +
			"that block.\n" +
			"A longer trap starts with a threat that forces a block, and ends like these.",
	},
	drills: drillShape{
		task:      "Set a trap, or spoil one.",
		minDiscs:  3,
		maxDiscs:  18,
		hasHalves: true,
	},
	feedback: feedback{breaks: breaksTwoAtOnce},
	topics:   topics{kinds: []coach.Kind{coach.AllowedTrap, coach.MissedTrap}},
}

// breaksTwoAtOnce speaks only of a trap that was missed. One that was allowed is better shown played out.
func breaksTwoAtOnce(_ *Chapter, b breach) Finding {
	if b.Kind == coach.MissedTrap {
		return Finding{Point: MissesTrap}
	}
	return Finding{}
}
