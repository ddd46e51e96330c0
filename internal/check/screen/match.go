package screen

import (
	"slices"
	"strings"

	"connect4/internal/check/script"
	"connect4/internal/grid"
	"connect4/internal/session"
)

// A Match is how far an output is what the specification asks for.
type Match struct {
	session.Match
	DrawLacks Lack // if it ends at a named game's draw; Want then describes that
}

// IsAtDraw reports whether all agrees but the end of a drawn named game.
func (m Match) IsAtDraw() bool { return m.DrawLacks != LacksNothing }

// Compare matches an output with our transcript, as far as the specification settles that.
// The end is the state after the last answer. If loose, spacing is overlooked.
func Compare(ours session.Transcript, end *script.State, output string, loose bool) Match {
	leeway := session.Leeway{Spacing: loose}
	switch {
	case end.Dialogue == script.Menu:
		leeway.Other = publishedHeader
		return Match{Match: ours.Match(output, leeway)}
	case end.IsDrawn():
		return compareNamedDraw(ours, end, output, leeway)
	}
	return compareNamedWin(ours, output, leeway)
}

// publishedHeader is the menu game's header as its listing has it, on a page that has lost spaces.
var publishedHeader = map[string]string{grid.Standard(false).Header + "\n": " 1 2 3 4 5 6 7\n"}

// compareNamedWin allows any white space after the last cell, where the specification's transcript stops.
func compareNamedWin(ours session.Transcript, output string, leeway session.Leeway) Match {
	const whiteSpace = " \n"
	lastScreen := ours.Screens[len(ours.Screens)-1]
	ours = withLastScreen(ours, strings.TrimRight(lastScreen, whiteSpace))
	match := ours.Match(output, leeway)
	if match.Want == "" {
		match.Rest = strings.TrimLeft(match.Rest, whiteSpace)
	}
	return Match{Match: match}
}

// compareNamedDraw allows any fit ending, as the specification shows none.
func compareNamedDraw(ours session.Transcript, end *script.State, output string, leeway session.Leeway) Match {
	ours = withLastScreen(ours, "")
	match := Match{Match: ours.Match(output, leeway)}
	if match.Want != "" {
		return match
	}
	turns := ours.Screens[len(script.PlayerNames):]
	draw := Draw{End: end, Turns: strings.Join(turns, "\n"), Text: match.Rest}
	match.DrawLacks, match.Rest = draw.Lacks()
	match.Want = match.DrawLacks.String()
	return match
}

func withLastScreen(t session.Transcript, screen string) session.Transcript {
	t.Screens = slices.Clone(t.Screens)
	t.Screens[len(t.Screens)-1] = screen
	return t
}
