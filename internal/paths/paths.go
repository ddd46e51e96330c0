// Package paths does for the name of a file what a shell would have done, where none has:
// at a prompt of ours, and on Windows, whose shells pass *.txt on as it is.
package paths

import (
	"os"
	"path/filepath"
	"strings"
)

// Find returns the files that a typed or pasted name stands for. If there are none, it
// returns the name without its quotes, so that opening it gives the error to report.
func Find(typed string) (names []string, found bool) {
	spellings := spellingsOf(typed)
	for _, name := range spellings {
		if _, err := os.Stat(name); err == nil {
			return []string{name}, true
		}
	}
	for _, pattern := range spellings {
		if matches := Expand(pattern); matches != nil {
			return matches, true
		}
	}
	return spellings[len(spellings)-1:], false
}

// spellingsOf returns what a name may stand for, from the name as it is to the one with all its quoting undone.
// Terminals quote a file that is dragged to them, and each in its own way.
func spellingsOf(typed string) []string {
	spellings := []string{typed}
	name := strings.TrimPrefix(typed, "& ") // with which PowerShell would run the file

	bare := strings.Trim(name, `"'`)
	switch {
	case bare != name:
		apostrophes := strings.NewReplacer(`'\''`, `'`, `'"'"'`, `'`, `''`, `'`)
		spellings = append(spellings, inHome(bare), inHome(apostrophes.Replace(bare)))
	case filepath.Separator == '\\' || strings.HasPrefix(name, `~\`):
		spellings = append(spellings, inHome(name))
	default:
		spellings = append(spellings, inHome(withoutEscapes(name)))
	}
	return spellings
}

// withoutEscapes takes out each backslash that protects the character after it.
func withoutEscapes(name string) string {
	var plain strings.Builder
	for i := 0; i < len(name); i++ {
		if name[i] == '\\' && i+1 < len(name) {
			i++
		}
		plain.WriteByte(name[i])
	}
	return plain.String()
}

// inHome puts the home directory for the ~ of ~/ or ~\.
func inHome(name string) string {
	if strings.HasPrefix(name, `~\`) {
		name = strings.ReplaceAll(name, `\`, "/")
	}
	rest, isInHome := strings.CutPrefix(name, "~/")
	home, err := os.UserHomeDir()
	if !isInHome || err != nil {
		return name
	}
	return filepath.Join(home, rest)
}

// Expand returns the files whose names fit a pattern in either case, in order, or nil.
// The pattern has * or ? in its last part. As in a shell, hidden files need a dot to be asked for.
func Expand(pattern string) []string {
	folder, wanted := filepath.Split(pattern)
	if !strings.ContainsAny(wanted, "*?") {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Clean(folder)) // one that cannot be read has no matches
	wanted = strings.ReplaceAll(strings.ToLower(wanted), "[", "[[]")

	var matches []string
	for _, entry := range entries {
		fits, _ := filepath.Match(wanted, strings.ToLower(entry.Name()))
		isHidden := strings.HasPrefix(entry.Name(), ".") && !strings.HasPrefix(wanted, ".")
		if fits && !isHidden && !entry.IsDir() {
			matches = append(matches, folder+entry.Name())
		}
	}
	return matches
}

// ExpandArguments expands the patterns of a command line. It leaves what follows "--",
// which may be another program's, and a * alone, which is the result of an unfinished game.
func ExpandArguments(args []string) []string {
	var expanded []string
	for i, arg := range args {
		if arg == "--" {
			return append(expanded, args[i:]...)
		}
		if matches := Expand(arg); matches != nil && arg != "*" {
			expanded = append(expanded, matches...)
		} else {
			expanded = append(expanded, arg)
		}
	}
	return expanded
}
