package tutor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"connect4/internal/grid"
	"connect4/internal/save"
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
	plans   int // how many it has carried out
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

// playBestColumn returns the game after it.
func (p *pupil) playBestColumn(game *grid.Game) *grid.Game {
	_, best := p.solver.ColumnScores(game).Best()
	p.play(best[0])
	p.right++
	return game.After(best[0])
}

// carryOut follows a plan to the end of the game, against the defence that a seed gives.
func (p *pupil) carryOut(winning *plan.Plan, seed uint64) {
	p.plans++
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
		game := &drill.Start
		for {
			if number == 0 {
				p.playEveryWrongColumn(chapter, game)
			}
			game = p.playBestColumn(game)
			reply, goesOn := drill.Reply(p.solver, game)
			if !goesOn {
				break
			}
			game = game.After(reply)
		}
		if winning := drill.PlanAfter(p.solver, game); winning != nil {
			p.carryOut(winning, uint64(number)) // the tutor varies the defence by the drill's number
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
	talk.wantLast("You have passed the whole course.", "type spar", "course (9 of 9 done)")
	for text, want := range map[string]int{
		"\nNot ":                  p.wrong,
		"\nRight: ":               p.right,
		"first try: 3 of 4.":      9,
		"You have passed chapter": 9,
		"with a plan that wins":   p.plans,
	} {
		if got := strings.Count(talk.screen, text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
	talk.wantEachReplyToFit()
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
		"course 1/menu/progress": "Next: the chapter Four and block. Type course 1.",
	} {
		learnFrom(t, newJournal(), answers).wantLast(want)
	}
}

func TestADrillWithAPlanCountsOnlyOnceThatIsCarriedOut(t *testing.T) {
	journal := newJournal()
	drill := course.AnswerOnTop.Drill(solvertest.Shared(t), journal.Seed, 0)
	key := course.AnswerOnTop.Columns(&drill.Start)[0]

	learnFrom(t, journal, "course 9//"+key.String()).wantLast("Right: column", "with a plan that wins")
	if entries := journal.Entries(); len(entries) != 0 {
		t.Errorf("the journal has %v already", entries)
	}
}

func TestADrillPlaysTheColumnThatItAccepts(t *testing.T) {
	s := solvertest.Shared(t)
	for _, chapter := range []*course.Chapter{course.Opening, course.RunningOut, course.AnswerOnTop} {
		seed, start, column := drillWithAnotherRightColumn(s, chapter)
		journal := newJournal()
		journal.Seed = seed
		journal.Add(save.Drill{Chapter: chapter.Name}) // so that the second drill comes
		talk := learnFrom(t, journal, fmt.Sprintf("course %d//%v", chapter.Number(), column))
		talk.wantOnScreen("Right: column " + column.String())

		shown := talk.shownGrid()
		cells := shown.Grid()
		if played := start.After(column).LastCell(); cells.At(played) != start.Turn() {
			t.Errorf("%s: the drill goes on without the disc in %v:\n%s", chapter.Name, played, talk.screen)
		}
	}
}

// drillWithAnotherRightColumn finds a seed for which a chapter's second drill
// accepts a column that is not the rule's, and goes on after it.
func drillWithAnotherRightColumn(s *solver.Solver, chapter *course.Chapter) (seed uint64, start grid.Game, column grid.Column) {
	for ; ; seed++ {
		drill := chapter.Drill(s, seed, 1)
		for _, c := range drill.Start.OpenColumns() {
			move := coach.Judge(s, &drill.Start, c)
			if !chapter.Accepts(&move) || slices.Contains(chapter.Columns(&drill.Start), c) {
				continue
			}
			if _, goesOn := drill.Reply(s, move.After()); goesOn || drill.PlanAfter(s, move.After()) != nil {
				return seed, drill.Start, c
			}
		}
	}
}
