package tutor

import (
	"regexp"
	"strings"
	"testing"

	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
)

// The first drill of each chapter gets every wrong column first, so it takes five to pass.
func TestEveryChapterCanBePassed(t *testing.T) {
	s, journal := solvertest.Shared(t), newJournal()
	answers, wrong, right := "course", 0, 0
	for _, ch := range course.Chapters {
		answers += "//" // Enter for the next chapter, and for its drills
		for number := range 5 {
			d := ch.Drill(s, journal.Seed, number)
			for _, game := range d.Positions {
				for _, c := range game.OpenColumns() {
					if m := coach.Judge(s, &game, c); number == 0 && !ch.Accepts(&m) {
						answers, wrong = answers+"/"+c.String(), wrong+1
					}
				}
				_, best := s.ColumnScores(&game).Best()
				answers, right = answers+"/"+best[0].String(), right+1
			}
			if d.Plan != nil {
				for game := d.Plan.Game; !game.Over(); {
					game.MustPlay(d.Plan.Defence(&game, uint64(number)))
					columns, _ := d.Plan.Next(&game)
					game.MustPlay(columns[0])
					if answers += "/" + columns[0].String(); !game.Over() {
						right++
					}
				}
			}
			answers += "/"
		}
	}
	k := learnFrom(t, journal, answers)
	k.wantLast("You have passed the whole course.", "course (9 of 9 done)")
	for text, want := range map[string]int{"\nNot ": wrong, "\nRight: ": right, "first try: 3 of 4.": 9, "You have passed chapter": 9, "with a plan that wins": 10} {
		if got := strings.Count(k.screen, text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
	for _, screen := range regexp.MustCompile(`(?m)> .*\n`).Split(k.screen, -1) {
		if strings.Count(screen, "\n") >= 24 || regexp.MustCompile(`.{80}`).MatchString(screen) {
			t.Errorf("this does not fit 80 by 24:\n%s", screen)
		}
	}
}

func TestAChapterIsOpenedByItsNumber(t *testing.T) {
	for answers, want := range map[string]string{
		"course 4":               "== Chapter 4: Strong cells ==",
		"9/7":                    "== Chapter 7: Odd and even rows ==",
		"c/course 2":             "== Chapter 2: The cell above ==",
		"course 10":              "The chapters are numbered from 1 to 9.",
		"course/banana":          "The chapters are numbered from 1 to 9.",
		"course 4//hint":         "The cells count ",
		"course 5//hint/hint":    "The rule gives column 4.",
		"course 1//answer":       "first try: 0 of 1.",
		"course 5//1":            "Not 1: it leaves the centre to O.",
		"course 5//1/m/c 5/":     "Drill 2: you are O.",
		"course 1/menu/progress": "Course: 0 of 9 passed. Next is Four and block: type course 1.",
	} {
		if k := learnFrom(t, newJournal(), answers); !strings.Contains(k.last(), want) {
			t.Errorf("%s: %q is missing from\n%s", answers, want, k.screen)
		}
	}
}

func TestADrillWithAPlanCountsOnlyOnceThatIsCarriedOut(t *testing.T) {
	journal := newJournal()
	drill := course.AnswerOnTop.Drill(solvertest.Shared(t), journal.Seed, 0)
	key := course.AnswerOnTop.Columns(&drill.Positions[0])[0]

	learnFrom(t, journal, "course 9//"+key.String()).wantLast("Right: column", "with a plan that wins")
	if entries := journal.Entries(); len(entries) != 0 {
		t.Errorf("the journal has %v already", entries)
	}
}
