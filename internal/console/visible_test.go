package console

import "testing"

func TestVisible(t *testing.T) {
	for text, want := range map[string]string{
		"Zoë\t100%d 李😀": "Zoë\t100%d 李😀",
		"\x1b[2J":       "^[[2J",
		"\x00\a\b\x7f":  "^@^G^H^?",
		"a\u009bb":      "a\ufffdb",
		"\xff\xc3":      "\ufffd\ufffd",
	} {
		if got := Visible(text); got != want {
			t.Errorf("Visible(%q) = %q, want %q", text, got, want)
		}
	}
}
