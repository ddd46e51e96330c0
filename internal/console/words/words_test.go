package words

import "testing"

var (
	jump = Word{Name: "jump", Operand: "[N]", Does: "go there"}
	list = List{Hint, jump}
)

func TestFind(t *testing.T) {
	for _, test := range []struct {
		answer  string
		word    Word
		operand string
	}{
		{"hint", Hint, ""}, {"H", Hint, ""}, {"HELP", Help, ""}, {"?", Help, ""}, {"j  3", jump, "3"},
		{"hint 3", Word{}, ""}, {"hi", Word{}, ""}, {"undo", Word{}, ""}, {"", Word{}, ""},
	} {
		if word, operand := list.Find(test.answer); word != test.word || operand != test.operand {
			t.Errorf("%q is %v with %q", test.answer, word, operand)
		}
	}
}

func TestHelpLinesUp(t *testing.T) {
	if got, want := list.Help(), "  hint      "+Hint.Does+"\n  jump [N]  go there\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
