package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/save"
	"connect4/internal/sitting"
	"connect4/internal/teach/coach"
	"connect4/internal/teach/explain"
	"connect4/internal/teach/reason"
)

var debriefWords = words.List{
	words.Retry, words.NextGame, words.PlayOn, words.Play, words.Analyse, words.Undo, words.Level, words.Lesson,
	words.Plan, words.Seat, words.SparSlip, words.Course, words.Menu, words.Moves, words.Quit,
}

// A debriefing is the dialogue after a finished game's lesson.
type debriefing struct {
	*learner
	match  sitting.Match
	level  string // to play on against
	lesson *reason.Lesson
	layout explain.Layout
	news   string // whole lines that follow the lesson

	untried    []coach.Move // the lesson's slips that have had no retry, in the lesson's order
	mended     *grid.Game   // the position after the last retry, or nil
	seatsTaken uint64       // so that each meets another defence
}

// debrief gives a finished game's lesson, then some news, and lets the player act on it.
func (l *learner) debrief(finished *save.Game, layout explain.Layout, news string) error {
	d := &debriefing{learner: l, match: finished.Match, level: finished.Level, layout: layout, news: news}
	if d.level == save.Imported {
		d.level = l.journal.Level
	}
	d.lesson = l.teach(&d.match, layout)
	l.show(news)

	if lead := d.lesson.Lead; lead != nil {
		d.untried = append(d.untried, lead.Move)
	}
	if lastChance := d.lesson.LastChance; lastChance != nil {
		d.untried = append(d.untried, *lastChance)
	}
	for _, other := range d.lesson.Others {
		d.untried = append(d.untried, other.Move)
	}
	return d.run()
}

// run obeys the player until a word leads elsewhere.
func (d *debriefing) run() error {
	lessonIsOnScreen := true
	for {
		p := prompt{text: d.promptText(), words: debriefWords}
		if lessonIsOnScreen {
			p.brief = d.briefHelp
		}
		a, err := d.ask(p)
		if err != nil {
			return err
		}
		if err := d.obey(a); err != nil {
			return err
		}
		lessonIsOnScreen = a.word == words.Lesson
	}
}

func (d *debriefing) obey(a answer) error {
	voice := d.voice(d.lesson.Side)
	switch a.word {
	case words.Retry:
		return d.retry(a.text)
	case words.NextGame:
		return d.nextGame()
	case words.PlayOn:
		return d.playOn()
	case words.Play:
		return d.playAs(a.text)
	case words.Analyse:
		return d.analyseGame()
	case words.Undo:
		return d.undo()
	case words.Level:
		return d.chooseLevel(a.text)
	case words.Seat:
		return d.seat()
	case words.SparSlip:
		return d.spar(a.text)
	case words.Course:
		return d.openCourse(a.text)
	case words.Lesson:
		d.show(voice.LessonIn(d.layout, d.lesson))
	case words.Plan:
		d.show(voice.PlanOfGame(d.plan()))
	case words.Moves:
		d.Console.Say(explain.Manner.Moves(d.match.Game(), d.match.SetUp()))
	}
	return nil
}

// promptText names the words that are most of use now.
func (d *debriefing) promptText() string {
	var offers []string
	if d.canPlayOn() {
		offers = append(offers, "play on")
	} else if d.lesson.Plan != nil {
		offers = append(offers, "seat")
	}
	if len(d.untried) > 0 {
		offers = append(offers, fmt.Sprintf("retry disc %d", d.untried[0].Disc()))
	}
	if d.lesson.TurningSlip() != nil {
		offers = append(offers, "spar")
	}
	if ch := d.lesson.Chapter; ch != nil {
		offers = append(offers, fmt.Sprint("course ", ch.Number()))
	}
	offers = append(offers, "analyse", "next", "menu")
	return lines.Or(offers) + "> "
}

// briefHelp names the words in two lines. If even those would push the top of
// the lesson off the screen, the lesson comes again above them, a line shorter.
func (d *debriefing) briefHelp() string {
	voice := d.voice(d.lesson.Side)
	help := explain.Paragraph("Type", debriefWords.Names()+".", "Another help says what each does.")
	if explain.Height(voice.LessonIn(d.layout, d.lesson), d.news, help) <= explain.LessonHeight {
		return help
	}
	shorter := d.layout
	shorter.Height--
	return voice.LessonIn(shorter, d.lesson) + help
}

// retry asks for a better column than that of the slip that an operand names, or else of the next one.
func (d *debriefing) retry(operand string) error {
	slip, found := d.slipToRetry(operand)
	if !found {
		return nil
	}
	d.say("Just before disc %d. You are %v, and played %v here. Find a better column.", slip.Disc(), slip.Side(), slip.Column)
	mended, err := d.solve(d.retryOf(&slip), &slip.Before, unrecorded())
	if err != nil {
		return err
	}
	d.mended = mended
	d.untried = slices.DeleteFunc(d.untried, func(m coach.Move) bool { return m == slip })
	return nil
}

// slipToRetry returns the slip that an operand names, or else the next. If there is none it says why.
func (d *debriefing) slipToRetry(operand string) (slip coach.Move, found bool) {
	if len(d.lesson.Slips) == 0 {
		d.say("You made no slip in this game, so there is nothing to retry.")
		return coach.Move{}, false
	}
	if operand == "" {
		return d.nextSlip(), true
	}

	// The prompt offers "retry disc 12", and some people put brackets around the disc.
	wanted := strings.TrimPrefix(strings.Trim(operand, "()"), "disc ")
	var discs []string
	for _, slip := range d.lesson.Slips {
		disc := strconv.Itoa(slip.Disc())
		if disc == wanted {
			return slip, true
		}
		discs = append(discs, disc)
	}
	d.say("Type retry, or retry and the disc of one of your slips: %s.", strings.Join(discs, ", "))
	return coach.Move{}, false
}

// nextSlip returns the slip for a plain retry. The player must have made one.
func (d *debriefing) nextSlip() coach.Move {
	switch {
	case len(d.untried) > 0:
		return d.untried[0]
	case d.lesson.Lead != nil:
		return d.lesson.Lead.Move
	}
	return d.lesson.Slips[len(d.lesson.Slips)-1]
}

// nextGame starts one in which the player has the same side.
func (d *debriefing) nextGame() error {
	return d.start(sitting.NewMatch(d.match.Computer(), grid.Game{}, 0), d.journal.Level)
}

func (d *debriefing) canPlayOn() bool { return d.mended != nil && !d.mended.Over() }

// playOn goes on from the last retry. A bare "play" comes here too, so with no retry it starts a new game.
func (d *debriefing) playOn() error {
	if !d.canPlayOn() {
		return d.nextGame()
	}
	return d.start(practice(d.mended, d.lesson.Side), d.level)
}

// undo takes the game's end back, and goes on with it.
func (d *debriefing) undo() error {
	match := d.match
	if !match.Undo() {
		d.say("There is nothing to undo.")
		return nil
	}
	return d.reopen(match, d.level)
}

// analyseGame opens the game on the board: after the column of the last retry,
// if there was one, or else just before its leading slip.
func (d *debriefing) analyseGame() error {
	game := newStudy(&d.lesson.Game, d.lesson.SetUp)
	slip := d.lesson.Lead
	switch {
	case d.mended != nil:
		game.goTo(d.mended.Discs() - 1)
		game.playOn(d.mended)
	case slip != nil:
		game.goTo(slip.Before.Discs())
		d.say("Just before disc %d, where you played %v. Undo and redo move through the game.", slip.Disc(), slip.Column)
	}
	return d.openBoard(game)
}

// spar starts one from the disc that let the win or the draw go, unless the operand asks for an ending.
func (d *debriefing) spar(operand string) error {
	slip := d.lesson.TurningSlip()
	switch {
	case operand != "" || d.sitting.Playing():
		return d.startSpar(operand)
	case slip == nil:
		d.say("You let no win or draw go in this game, so this spar starts from the empty grid.")
		return d.startSpar("")
	}
	d.say("Just before disc %d, where you played %v.", slip.Disc(), slip.Column)
	return d.start(sparFrom(&slip.Before), save.Spar)
}

// seat puts the player in the winner's seat, to carry the game's plan out.
func (d *debriefing) seat() error {
	p := d.plan()
	if p == nil {
		d.show(d.voice(d.lesson.Side).PlanOfGame(nil))
		return nil
	}
	_, err := d.takeSeat(p.Plan, d.freshSeed()+d.seatsTaken, unrecorded())
	d.seatsTaken++
	return err
}

// plan returns the plan that the lesson shows or, if it shows none, the winner's. It may be nil.
func (d *debriefing) plan() *coach.ExplainedPlan {
	lesson := d.lesson
	switch {
	case lesson.Plan != nil:
		return lesson.Plan
	case lesson.OfLead != nil && lesson.OfLead.Plan != nil:
		return lesson.OfLead.Plan
	}
	return d.explainPlan(d.winnersPlan(&lesson.Game, lesson.SetUp))
}

// openCourse opens the chapter that an operand names, or else the lesson's.
func (d *debriefing) openCourse(operand string) error {
	if ch := d.lesson.Chapter; operand == "" && ch != nil {
		operand = strconv.Itoa(ch.Number())
	}
	return d.course(operand)
}
