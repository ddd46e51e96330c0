package script

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"connect4/internal/console"
)

// settle returns the answer to send in place of a given line, if there is any.
func (s *State) settle(line string) (answer string, isUsable bool) {
	switch {
	case s.Dialogue == Menu:
		return line, isPrintable(line)
	case s.IsPlaying:
		return settleColumn(line)
	}
	return s.settleName(line), true
}

// settleName keeps to the transcript, whose names are one word each, and differ.
func (s *State) settleName(line string) string {
	name, _, _ := strings.Cut(strings.Trim(line, " "), " ")
	if name == "" || !isPrintable(line) {
		name = PlayerNames[len(s.Names)]
	}
	isTaken := len(s.Names) > 0 && strings.EqualFold(name, s.Names[0])
	if isTaken {
		return name + "2"
	}
	return name
}

// settleColumn keeps to the named transcript, which has plain numbers and single words.
func settleColumn(line string) (answer string, isUsable bool) {
	answer = strings.Trim(line, " ")
	number, err := strconv.ParseInt(answer, 10, 32)
	if err == nil {
		return strconv.FormatInt(number, 10), true
	}
	if errors.Is(err, strconv.ErrRange) { // Java's Scanner takes it for no integer, and Python for one.
		return "", false
	}
	isOneWord := answer != "" && !strings.Contains(answer, " ")
	return answer, isOneWord && isPrintable(answer)
}

func isPrintable(line string) bool {
	isUnprintable := func(char rune) bool { return !unicode.IsPrint(char) }
	return console.Visible(line) == line && !strings.ContainsFunc(line, isUnprintable)
}
