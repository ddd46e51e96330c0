package tutor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/course"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/plan"
)

var debriefWords = words.List{
	words.Retry, words.NextGame, words.PlayOn, words.Play, words.Analyse, words.Undo, words.Level, words.Lesson,
	words.Plan, words.Seat, words.Course, words.Menu, words.Moves, words.Quit,
}

// debrief gives a finished game's lesson, then some news, and lets the player act on it.
func (l *learner) debrief(g *save.Game, news string) error {
	match, level := &g.Match, g.Level
	if level == save.Imported {
		level = l.journal.Level
	}
	lesson, player := l.teach(match), match.Computer().Other()
	l.show(news)
	var untried []coach.Move
	if lesson.Lead != nil {
		untried = append(untried, lesson.Lead.Move)
	}
	for _, e := range lesson.Others {
		untried = append(untried, e.Move)
	}
	var mended *grid.Game // the position after the last retry
	for seats, onScreen := uint64(0), true; ; {
		p := prompt{text: debriefPrompt(lesson, untried, mended), words: debriefWords}
		if onScreen {
			p.brief = func() string { return l.briefHelp(lesson, news) }
		}
		a, err := l.ask(p)
		onScreen = a.word == words.Lesson
		switch a.word {
		case words.Retry:
			if slip := l.slipToRetry(lesson, untried, a.text); slip != nil {
				mended, err = l.retry(slip)
				untried = slices.DeleteFunc(slices.Clone(untried), func(m coach.Move) bool { return m == *slip })
			}
		case words.Play:
			return l.playAs(a.text)
		case words.NextGame, words.PlayOn:
			if a.word == words.NextGame || mended == nil || mended.Over() {
				return l.start(sitting.NewMatch(match.Computer(), grid.Game{}, 0), l.journal.Level)
			}
			return l.start(practice(mended, player), level)
		case words.Analyse:
			return l.analyseLesson(lesson, mended)
		case words.Undo:
			if reopened := *match; reopened.Undo() {
				return l.takeUp(&save.Game{Level: level, Match: reopened, Reopened: true})
			}
			l.say("There is nothing to undo.")
		case words.Level:
			err = l.chooseLevel(a.text)
		case words.Lesson:
			l.show(l.voice(player).Lesson(lesson))
		case words.Plan, words.Seat:
			if p := l.planOf(lesson); p == nil || a.word == words.Plan {
				l.show(l.voice(player).PlanOfGame(l.explainPlan(p)))
			} else {
				_, err = l.takeSeat(p, l.chance()+seats, unrecorded())
				seats++
			}
		case words.Course:
			if ch := lesson.Chapter; ch != nil && a.text == "" {
				a.text = strconv.Itoa(ch.Number())
			}
			return l.course(a.text)
		case words.Moves:
			l.Console.Say(explain.Manner.Moves(match.Game(), match.SetUp()))
		}
		if err != nil {
			return err
		}
	}
}

// briefHelp names the words in two lines. If even those would push the top of
// the lesson off the screen, it comes again above them, a line shorter.
func (t *Tutor) briefHelp(lesson *course.Lesson, news string) string {
	v, help := t.voice(lesson.Side), explain.Paragraph("Type", debriefWords.Names()+".", "Another help says what each does.")
	if strings.Count(v.Lesson(lesson)+news+help, "\n") > explain.LessonHeight {
		return v.LessonWithin(explain.LessonHeight-1, lesson) + help
	}
	return help
}

// debriefPrompt names the words that are most of use now.
func debriefPrompt(lesson *course.Lesson, untried []coach.Move, mended *grid.Game) string {
	var offers []string
	if mended != nil && !mended.Over() {
		offers = append(offers, "play on")
	} else if lesson.Plan != nil {
		offers = append(offers, "seat (try the plan)")
	}
	if len(untried) > 0 {
		offers = append(offers, fmt.Sprintf("retry (disc %d)", untried[0].Disc()))
	}
	if ch := lesson.Chapter; ch != nil {
		offers = append(offers, fmt.Sprint("course ", ch.Number()))
	}
	return strings.Join(append(offers, "analyse", "next game"), ", ") + " or menu> "
}

// slipToRetry returns the slip that an operand names, or else the next. If there is none it says why.
func (l *learner) slipToRetry(lesson *course.Lesson, untried []coach.Move, operand string) *coach.Move {
	switch {
	case len(lesson.Slips) == 0:
		l.say("You made no slip in this game, so there is nothing to retry.")
		return nil
	case operand == "" && len(untried) > 0:
		return &untried[0]
	case operand == "":
		return cmp.Or(coach.Decider(&lesson.Game, lesson.Moves, lesson.Side), &lesson.Slips[len(lesson.Slips)-1])
	}
	var discs []string
	for i, m := range lesson.Slips {
		if discs = append(discs, strconv.Itoa(m.Disc())); discs[i] == strings.TrimPrefix(strings.Trim(operand, "()"), "disc ") {
			return &lesson.Slips[i]
		}
	}
	l.say("Type retry, or retry and the disc of one of your slips: %s.", strings.Join(discs, ", "))
	return nil
}

// retry asks for a better column than a slip's, and returns the game with that one in it.
func (l *learner) retry(slip *coach.Move) (*grid.Game, error) {
	l.say("Just before disc %d. You are %v, and played %v here. Find a better column.", slip.Disc(), slip.Side(), slip.Column)
	exercise := retry{perfectPlay: perfectPlay{l.Tutor}, mustCureDeep: slip.Kind == coach.Deep}
	return l.solve(exercise, &slip.Before, unrecorded())
}

// analyseLesson opens a game on the board: after the column of the last retry,
// if there was one, or else just before its leading slip.
func (l *learner) analyseLesson(lesson *course.Lesson, mended *grid.Game) error {
	s := newStudy(&lesson.Game, lesson.SetUp)
	if mended != nil {
		s.goTo(mended.Discs() - 1)
		s.playOn(mended)
	} else if slip := lesson.Lead; slip != nil {
		s.goTo(slip.Before.Discs())
		l.say("Just before disc %d, where you played %v. Undo and redo move through the game.", slip.Disc(), slip.Column)
	}
	return l.openBoard(s)
}

// planOf returns the plan of a lesson or, if it has none, the winner's. It may be nil.
func (t *Tutor) planOf(lesson *course.Lesson) *plan.Plan {
	if lesson.Plan != nil {
		return lesson.Plan.Plan
	} else if lesson.Lead != nil && lesson.Lead.Plan != nil {
		return lesson.Lead.Plan.Plan
	}
	return t.winnersPlan(&lesson.Game, lesson.SetUp)
}

func (t *Tutor) winnersPlan(game *grid.Game, setUp int) *plan.Plan {
	return think(t, func() *plan.Plan { return coach.WinnersPlan(t.Solver, game, coach.Moves(t.Solver, game, setUp)) })
}
