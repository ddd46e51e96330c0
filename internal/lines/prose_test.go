package lines

import (
	"strings"
	"testing"
)

func TestSingleSpaced(t *testing.T) {
	if got := SingleSpaced(" a  b\t\r\nc\n"); got != "a b c" {
		t.Errorf("got %q", got)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"":                "",
		"ab éd ef":        "ab éd|ef",
		" a  toolongby b": "a|toolongby|b",
	} {
		if got := strings.Join(Wrap(text, 5), "|"); got != want {
			t.Errorf("Wrap(%q) = %q, want %q", text, got, want)
		}
	}
}
