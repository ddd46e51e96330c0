package check

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/console"
	"connect4/internal/lines"
	"connect4/internal/session"
)

// ReadCases makes cases of session files. The notes tell of whatever in them is
// not sent as it stands, because the specification does not settle it.
func (d Dialogue) ReadCases(paths []string) (cases []Case, notes []string, err error) {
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
		if len(args) > 0 && (d == Menu || !slices.Equal(args, []string{"-named"})) {
			note("skipped, as it is a session of connect4 " + strings.Join(args, " ") + ".")
			continue
		}
		in := d.follow(given)
		if len(in.changed) > 0 {
			note("the specification does not say what happens at " + lineNumbers(in.changed) + ", so that is tidied or left out.")
		}
		if !in.ended {
			note("it stops before the program does, so an ending is added.")
		}
		cases = append(cases, Case{console.Visible(path), anyTopics, in.finish()})
	}
	return cases, notes, nil
}

func readLines(path string) (all []string, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return lines.All(f)
}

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
