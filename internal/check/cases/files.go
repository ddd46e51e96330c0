package cases

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/console"
	"connect4/internal/lines"
	"connect4/internal/session"
)

// Read makes cases of session files. The notes tell of whatever in them is
// not sent as it stands, because the specification does not settle it.
func Read(dialogue script.Dialogue, paths []string) (all []Case, notes []string, err error) {
	for _, path := range paths {
		given, err := readLines(path)
		if err != nil {
			return nil, nil, fmt.Errorf("cannot read %s: %w", path, console.Cause(err))
		}
		args, err := session.ReadArgs(path)
		if err != nil {
			return nil, nil, err
		}

		note := func(text string) { notes = append(notes, console.Visible(path+": "+text)) }
		if !suit(dialogue, args) {
			note("skipped, as it is a session of connect4 " + strings.Join(args, " ") + ".")
			continue
		}
		s := dialogue.Follow(given...)
		if len(s.Changed) > 0 {
			note("the specification does not say what happens at " + lineNumbers(s.Changed) + ", so that is tidied or left out.")
		}
		if !s.HasEnded {
			note("it stops before the program does, so an ending is added.")
		}
		all = append(all, Case{Title: console.Visible(path), Answers: s.Finish(), Covers: topic.Judged})
	}
	return all, notes, nil
}

// suit reports whether a session's arguments ask for nothing but a dialogue.
func suit(dialogue script.Dialogue, args []string) bool {
	if len(args) == 0 {
		return true
	}
	return dialogue == script.Named && slices.Equal(args, []string{"-named"})
}

func readLines(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return lines.All(file)
}

// lineNumbers returns "line 3" or "lines 3, 4 and 9", and only counts those past the first few.
func lineNumbers(numbers []int) string {
	const most = 8
	if len(numbers) == 1 {
		return fmt.Sprint("line ", numbers[0])
	}
	var words []string
	for _, number := range numbers[:min(most, len(numbers))] {
		words = append(words, strconv.Itoa(number))
	}
	if len(numbers) > most {
		words = append(words, fmt.Sprint(len(numbers)-most, " more"))
	}
	return "lines " + lines.And(words)
}
