package plan

import (
	"reflect"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

// columns reads columns as players write them.
func columns(digits string) (list []grid.Column) {
	for _, digit := range digits {
		list = append(list, grid.Column(digit-'1'))
	}
	return list
}

func TestAHabitIsTheShortestWayToSayThePlansWords(t *testing.T) {
	const all = "1234567"
	at := func(digits string) Place { return Place{Columns: columns(digits)} }
	allBut := func(digits string) Place { return Place{Columns: columns(digits), AllBut: true} }
	for _, test := range []struct {
		words, open string // the words are as in brief
		want        Habit
	}{
		{"aaaaaaa", all, Habit{Answering: AnswersAll}},
		{"sssssss", all, Habit{Answering: AnswersNone}},
		{"asasaaa", all, Habit{Answering: AnswersAll, Places: []Place{at("24")}}},
		{"aa-aaaa", all, Habit{Answering: AnswersExcept, Named: columns("3"), Places: []Place{allBut("3")}}},
		{"aa-aaaa", "124", Habit{Answering: AnswersAll}}, // a full column goes without saying
		{"sa-aaaa", all, Habit{Answering: AnswersExcept, Named: columns("3"), Places: []Place{at("1"), allBut("3")}}},
		{"ssass-s", all, Habit{Answering: AnswersIn, Named: columns("3"), Places: []Place{allBut("36"), at("3")}}},
		{"ss-ssss", all, Habit{Answering: AnswersNone, Places: []Place{allBut("3")}, Insists: true}},
		{"ss-ssss", "123", Habit{Answering: AnswersNone, Places: []Place{at("12")}, Insists: true}},
		{"aassaaa", "1234", Habit{Answering: AnswersAll, Places: []Place{at("34")}}},
	} {
		var words [grid.Columns]Word
		for c, letter := range test.words {
			words[c] = map[rune]Word{'a': Answer, 's': Spare, '-': Avoid}[letter]
		}
		if got := habitOf(words, columns(test.open)); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s in %s: got %+v, want %+v", test.words, test.open, got, test.want)
		}
	}
}

func TestAnOutlineHasTheFirstMovesAndWhatComesThen(t *testing.T) {
	s := solvertest.Shared(t)
	for _, test := range []struct {
		moves, first   string
		opponentStarts bool
		then           Sequel
	}{
		{"444541155", "5", false, KeepsHabit},
		{"43655353356", "", false, KeepsHabit}, // the habit says what to do about the opponent's disc
		{"414141", "", false, MakesFour},
		{"4455", "3", false, MakesFour},
		{"44553", "", true, MakesFour},
	} {
		game := gridtest.Game(test.moves)
		got := OutlineOf(For(s, &game, Find))
		first := append([]grid.Column(nil), got.First...)
		if !reflect.DeepEqual(first, columns(test.first)) || got.OpponentStarts != test.opponentStarts || got.Then != test.then {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

func TestAnOutlineCanEndWithTheOpponentFillingTheGrid(t *testing.T) {
	got := OutlineOf(&Plan{Game: gridtest.Game(gridtest.Draw[:41]), Side: grid.X, Goal: Draw})
	if !got.OpponentStarts || got.First != nil || got.Then != FillsGrid {
		t.Errorf("got %+v", got)
	}
}

func TestAnOutlineSaysWhereToBeginIfThereIsNoDiscToAnswer(t *testing.T) {
	p := &Plan{Side: grid.X, Columns: Spare.Everywhere()}
	if got := OutlineOf(p).Choice; got != nil {
		t.Errorf("any column will do, but the choice is %v", got)
	}
	p.Columns = [grid.Columns]Word{Answer, Spare, Answer, Spare, Answer, Answer, Answer}
	if got := OutlineOf(p).Choice; !reflect.DeepEqual(got, columns("24")) {
		t.Errorf("the choice is %v", got)
	}
}
