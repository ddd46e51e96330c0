package console

import (
	"strings"
	"testing"
	"time"
)

func TestNoticeCoversWhatItReplaces(t *testing.T) {
	var terminal strings.Builder
	n := Notice{Terminal: &terminal}
	Streams{Err: &terminal, ErrIsTerminal: true, Patience: time.Hour}.Think(func() {}) // too quick to be shown
	n.Show("long")
	n.Show("ab")
	n.Clear()
	n.Clear()
	if want := "\rlong\rab  \r    \r"; terminal.String() != want {
		t.Errorf("wrote %q, want %q", &terminal, want)
	}
}
