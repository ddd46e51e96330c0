package tutor

import (
	"connect4/internal/console/words"
	"connect4/internal/grid"
	"connect4/internal/save"
	"connect4/internal/teach/course"
)

// This file starts the spars of learn, and follows them up.

// startSpar starts one from the empty grid or, if the operand says so, from the next ending.
func (l *learner) startSpar(operand string) error {
	if operand == "" {
		return l.start(sparFrom(&grid.Game{}), save.Spar)
	}
	return l.startEnding()
}

func (l *learner) startEnding() error {
	won := l.progress.Spars.EndingsWon()
	ending := think(l.Tutor, func() grid.Game { return course.Ending(l.Solver, l.journal.Seed, won) })
	return l.start(sparFrom(&ending), save.EndingSpar)
}

// sparAndSumUp goes on with the spar in progress.
func (l *learner) sparAndSumUp() error {
	sp := &sparring{Tutor: l.Tutor, sitting: l.sitting, progress: l.progress, note: l.note}
	if err := sp.run(words.Aside); err != nil {
		return err
	}
	sp.sumUp()
	if !l.sitting.Match().Over() { // the player has left it
		return errMenu
	}
	return l.askAfterSpar(l.progress.Spars.Latest().Record)
}

func (l *learner) askAfterSpar(ended *save.Game) error {
	a, err := l.ask(prompt{
		text:  "again, mistakes, analyse or menu> ",
		words: words.List{words.Analyse, words.Again, words.Spar, words.Menu, words.Mistakes, words.Progress, words.Quit},
	})
	if err != nil {
		return err
	}
	switch a.word {
	case words.Analyse:
		return l.openBoard(newStudy(ended.Match.Game(), ended.Match.SetUp()))
	case words.Spar:
		return l.startSpar(a.text)
	case words.Mistakes:
		return l.mistakes("")
	case words.Progress:
		return l.showProgress("")
	}
	return l.sparAgain(ended)
}

// sparAgain starts a spar like one that has ended.
func (l *learner) sparAgain(ended *save.Game) error {
	if ended.Level == save.EndingSpar {
		return l.startEnding()
	}
	start := ended.Match.Game().Until(ended.Match.SetUp())
	return l.start(sparFrom(&start), save.Spar)
}
