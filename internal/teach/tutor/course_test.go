package tutor

import (
	"regexp"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/solvertest"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/plan"
)

// A pupil works out the answers to drills, and counts the verdicts that they should get.
type pupil struct {
	solver  *solver.Solver
	answers []string
	wrong   int // how many answers should be refused
	right   int // how many should be praised
}

func (p *pupil) pressEnter() { p.answers = append(p.answers, "") }

func (p *pupil) play(column grid.Column) { p.answers = append(p.answers, column.String()) }

// playEveryWrongColumn tries each column that a chapter does not accept in a position.
func (p *pupil) playEveryWrongColumn(chapter *course.Chapter, game *grid.Game) {
	for _, column := range game.OpenColumns() {
		move := coach.Judge(p.solver, game, column)
		if !chapter.Accepts(&move) {
			p.play(column)
			p.wrong++
		}
	}
}

func (p *pupil) playBestColumn(game *grid.Game) {
	_, best := p.solver.ColumnScores(game).Best()
	p.play(best[0])
	p.right++
}

// carryOut follows a plan to the end of the game, against the defence that a seed gives.
func (p *pupil) carryOut(winning *plan.Plan, seed uint64) {
	game := winning.Game
	for !game.Over() {
		game.MustPlay(winning.Defence(&game, seed))
		allowed, _ := winning.Next(&game)
		game.MustPlay(allowed[0])
		p.play(allowed[0])
		if !game.Over() { // the last disc gets the game's result in place of praise
			p.right++
		}
	}
}

// passChapter answers five drills. It gets the first one wrong in every way, and the other four right.
func (p *pupil) passChapter(chapter *course.Chapter, seed uint64) {
	for number := range 5 {
		drill := chapter.Drill(p.solver, seed, number)
		for _, game := range drill.Positions {
			if number == 0 {
				p.playEveryWrongColumn(chapter, &game)
			}
			p.playBestColumn(&game)
		}
		if drill.Plan != nil {
			p.carryOut(drill.Plan, uint64(number)) // the tutor varies the defence by the drill's number
		}
		p.pressEnter()
	}
}

func TestEveryChapterCanBePassed(t *testing.T) {
	journal := newJournal()
	p := pupil{solver: solvertest.Shared(t), answers: []string{"course"}}
	for _, chapter := range course.Chapters {
		p.pressEnter() // opens the next chapter
		p.pressEnter() // starts its drills
		p.passChapter(chapter, journal.Seed)
	}

	talk := learnFrom(t, journal, strings.Join(p.answers, "/"))
	talk.wantLast("You have passed the whole course.", "course (9 of 9 done)")
	for text, want := range map[string]int{
		"\nNot ":                  p.wrong,
		"\nRight: ":               p.right,
		"first try: 3 of 4.":      9,
		"You have passed chapter": 9,
		"with a plan that wins":   10,
	} {
		if got := strings.Count(talk.screen, text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}

	// All that comes between two answers must fit a terminal of 80 by 24.
	tooWide := regexp.MustCompile(`.{80}`)
	for _, reply := range answeredPrompt.Split(talk.screen, -1) {
		if strings.Count(reply, "\n") >= 24 {
			t.Errorf("this is too tall:\n%s", reply)
		}
		if tooWide.MatchString(reply) {
			t.Errorf("this is too wide:\n%s", reply)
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
		learnFrom(t, newJournal(), answers).wantLast(want)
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
