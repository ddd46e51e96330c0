package check

import (
	"fmt"
	"strings"

	"connect4/internal/check/program"
)

// trouble tells how the program ended, if that was wrong too.
func (t *trial) trouble() string {
	if t.fault.WentOn { // It is then in another game than ours, so how that ends tells nothing.
		return ""
	}
	if !t.Run.EndedWell() {
		return t.badEnding() + t.endOfStderr() + t.adviceOnReading()
	}
	if t.Match.Rest == "" && !t.Match.IsAtDraw() {
		return "Your program ended too early.\n" + t.endOfStderr()
	}
	return ""
}

func (t *trial) badEnding() string {
	subject := "Your program"
	hasWrongLine := t.Match.Want != "" && t.Match.Rest != ""
	if t.fault.IsDifference() && hasWrongLine {
		subject = "Mend that first: what follows may only be its result.\nLater your program"
	}

	switch t.Run.Trouble {
	case program.TimedOut:
		return fmt.Sprintf("%s was still running after %s, and was stopped.\n", subject, t.Run.Detail) +
			"Look for a loop that never ends, or a wait for input that never comes.\n" +
			"If it is only slow, allow more time with -timeout.\n"
	case program.Flooded:
		return fmt.Sprintf("%s printed %s too much, and was stopped.\n", subject, t.Run.Detail) +
			"Look for a loop that never ends.\n"
	}
	return fmt.Sprintf("%s crashed (%s).\n", subject, t.Run.Detail)
}

func (t *trial) endOfStderr() string {
	const mostLines = 12
	return excerpt("Its error output ends with", t.Run.Stderr, mostLines)
}

// adviceOnReading explains the errors with which Java and Python meet the end of the input.
func (t *trial) adviceOnReading() string {
	ranOutOfInput := strings.Contains(t.Run.Stderr, "NoSuchElementException") || strings.Contains(t.Run.Stderr, "EOFError")
	if !ranOutOfInput {
		return ""
	}
	text := "That error means that it asked for an answer and none was left to read.\n"

	// If all is right until it stops, then it has swallowed answers and not asked for too many.
	stopsEarly := t.Match.Want != "" && t.Match.Rest == ""
	if stopsEarly {
		text += "The answers arrive all at once, so read them all in one way (in Java, make\nonly one Scanner).\n"
	}
	return text
}
