package lines

import "testing"

func TestEscapesGoAndTheTextStays(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[38;5;166;1;4mX\x1b[0m .": "X .",
		"\x1b[38:5:32mO\x1b[m":         "O",
		"\x1b[?25l\x1b[2J\x1b[Hmenu":   "menu",
		"[0m is text":                  "[0m is text",
	} {
		if got := WithoutEscapes(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
