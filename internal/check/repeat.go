package check

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"connect4/internal/console"
)

// howToRepeat saves the trial's input, and shows the command for that file in a form that can be pasted.
func (t *trial) howToRepeat(command func(path string) []string) string {
	path, err := saveInput(t.input())
	if err != nil {
		return "To repeat it, type those answers. They could not be saved: " + console.Visible(err.Error()) + "\n"
	}
	text := "To repeat just this test, whose input is now in a file:\n "
	words := command(path)
	for _, word := range words {
		text += " " + quoteForShell(word)
	}
	if runtime.GOOS == "windows" && quoteForShell(words[0]) != words[0] {
		text += "\nIn PowerShell, put & before it."
	}
	return text + "\n"
}

// saveInput names a temporary file after its contents, so that checking again
// gives the same report and no more files.
func saveInput(input string) (path string, err error) {
	f, err := os.CreateTemp("", "connect4-*.in")
	if err != nil {
		return "", err
	}
	_, err = f.WriteString(input)
	if err = errors.Join(err, f.Close()); err != nil {
		os.Remove(f.Name())
		return "", err
	}
	path = filepath.Join(os.TempDir(), fmt.Sprintf("connect4-%08x.in", crc32.ChecksumIEEE([]byte(input))))
	if os.Rename(f.Name(), path) != nil { // another user has that name
		return f.Name(), nil
	}
	return path, nil
}

// quoteForShell returns a word as it must be typed to sh, or on Windows to cmd.
func quoteForShell(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:+"
	switch {
	case word != "" && strings.Trim(filepath.ToSlash(word), plain) == "":
		return word
	case runtime.GOOS == "windows":
		return `"` + console.Visible(strings.ReplaceAll(word, `"`, `""`)) + `"`
	}
	quoted := "'"
	for _, char := range []byte(word) {
		switch {
		case char == '\'':
			quoted += `'\''`
		case char != '\n' && (char < ' ' || char > '~') && console.Visible(word) != word:
			quoted += fmt.Sprintf(`'"$(printf '\%03o')"'`, char) // it must not drive the terminal
		default:
			quoted += string([]byte{char})
		}
	}
	return quoted + "'"
}
