package check

import (
	"cmp"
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
	var words []string
	for _, word := range command(path) {
		words = append(words, quoteForShell(word))
	}
	text := "To repeat just this test, whose input is now in a file:\n  " + strings.Join(words, " ") + "\n"
	if strings.HasPrefix(words[0], `"`) { // as it can only on Windows
		text += "In PowerShell, put & before it.\n"
	}
	return text
}

// saveInput names a temporary file after its contents, so that checking again
// gives the same report and no more files.
func saveInput(input string) (path string, err error) {
	file, err := os.CreateTemp("", "connect4-*.in")
	if err != nil {
		return "", err
	}
	_, writeErr := file.WriteString(input)
	if err := cmp.Or(writeErr, file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}

	name := fmt.Sprintf("connect4-%08x.in", crc32.ChecksumIEEE([]byte(input)))
	path = filepath.Join(os.TempDir(), name)
	if err := os.Rename(file.Name(), path); err != nil { // Another user has that name.
		return file.Name(), nil
	}
	return path, nil
}

// quoteForShell returns a word as it must be typed to sh, or on Windows to cmd.
func quoteForShell(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:+"
	isPlain := word != "" && strings.Trim(filepath.ToSlash(word), plain) == ""
	switch {
	case isPlain:
		return word
	case runtime.GOOS == "windows":
		return quoteForCmd(word)
	}
	return quoteForSh(word)
}

func quoteForCmd(word string) string {
	return `"` + console.Visible(strings.ReplaceAll(word, `"`, `""`)) + `"`
}

// quoteForSh has printf make the bytes of a word that could drive the terminal.
func quoteForSh(word string) string {
	hasControls := console.Visible(word) != word
	var quoted strings.Builder
	for _, char := range []byte(word) {
		isHarmless := char == '\n' || ' ' <= char && char <= '~'
		switch {
		case char == '\'':
			quoted.WriteString(`'\''`)
		case hasControls && !isHarmless:
			fmt.Fprintf(&quoted, `'"$(printf '\%03o')"'`, char)
		default:
			quoted.WriteByte(char)
		}
	}
	return "'" + quoted.String() + "'"
}
