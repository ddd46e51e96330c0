package scan

import (
	"fmt"
	"strings"
	"testing"
)

var kindNames = map[Kind]string{
	LineEnd: "end", Number: "number", Negative: "negative", Word: "word", Mixed: "mixed",
	Date: "date", Tag: "tag", Link: "link", Object: "object", Mark: "mark",
}

var examples = map[string]string{
	"4453":                        "number",
	"4, 4\n5":                     "number mark number end number",
	"4-4 -5 - 3":                  "number mark number negative mark number",
	"1.d1 X4 Café":                "number mark mixed mixed word",
	"Connect4 Xd1 44x3":           "word number mixed mixed",
	"2024-03-05 5.3.2024 4-4-5":   "date date number mark number mark number",
	`[X "Ann \"A\" Lee"] [4]`:     "tag mark number mark",
	`[X "Ann] 4`:                  "mark word mark word mark number",
	"<https://a.b/?pos=44>":       "mark link mark",
	"a.org/?pos=44 4?":            "word mark word mark link number mark",
	"{\"moves\":\n[4]} {so} 4":    "object mark word mark number",
	`{"4"}`:                       "mark mark number mark mark",
	"Caf\xe9 \xcf\xe0 4\xa04":     "word word number mark number",
	"[X \"\x83\x5c\"]":            "tag",
	"\x1b[1m４\u200b４\x1b[0m\r\n5": "number end number",
}

func TestKinds(t *testing.T) {
	for text, want := range examples {
		var kinds []string
		for _, token := range Text(Clean(text), 1) {
			kinds = append(kinds, kindNames[token.Kind])
		}
		if got := strings.Join(kinds, " "); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestATagHasANameAndAValue(t *testing.T) {
	name, value := Text(`[ Red "Ann [2]" ]`, 1)[0].NameAndValue()
	if got := fmt.Sprint(name, "/", value); got != "red/Ann [2]" {
		t.Errorf("got %s", got)
	}
}

// FuzzScan checks that the tokens are all of the text, each in its place.
func FuzzScan(f *testing.F) {
	for text := range examples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		text := Clean(raw)
		tokens := Text(text, 1)
		lost, isStart := strings.CutPrefix(text, tokens.String())
		if !isStart || strings.Trim(lost, " \t") != "" {
			t.Fatalf("the tokens give %q", tokens.String())
		}
		for _, token := range tokens {
			line := 1 + strings.Count(text[:token.Offset], "\n")
			if token.Text == "" || token.Line != line || !strings.HasPrefix(text[token.Offset:], token.Text) {
				t.Fatalf("%+v is out of place", token)
			}
			if token.Kind == Mark && strings.ContainsAny(token.Text, digits) {
				t.Fatalf("%+v hides a digit", token)
			}
			if token.Kind == Tag {
				token.NameAndValue()
			}
		}
	})
}
