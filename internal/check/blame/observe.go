package blame

import (
	"slices"
	"strings"

	"connect4/internal/check/screen"
	"connect4/internal/check/script"
	"connect4/internal/check/topic"
	"connect4/internal/lines"
)

// An observer goes through an output, from one grid to the next.
type observer struct {
	*Evidence
	ours     *screen.Ours
	output   string           // without colours, and with plain line ends
	drawings []screen.Drawing // all in the output
	coming   []screen.Drawing // those after got

	earlier screen.Drawing // that of the stage before
	own     screen.Drawing // this stage's
	got     screen.Drawing // what stands in the next one's place; an empty one at the output's end
}

func newObserver(e *Evidence) *observer {
	output := lines.WithoutEscapes(strings.ReplaceAll(e.Run.Output, "\r", ""))
	drawings := screen.Drawings(output)
	return &observer{
		Evidence: e,
		ours:     screen.NewOurs(e.Ours),
		output:   output,
		drawings: drawings,
		coming:   drawings,
	}
}

// observe moves on by one stage, and returns what the program does there.
func (o *observer) observe(here, next *stage) *facts {
	passedOver := o.advance(here, next)
	f := &facts{
		Evidence:  o.Evidence,
		here:      here,
		next:      next,
		showsGrid: o.got.Start < o.got.End,
		grid:      o.got.Cells,
		excerpt:   o.output[o.earlier.End:o.got.End],
	}
	f.isStuck = f.grid != next.cells || f.dies()
	f.lostOutput = f.isStuck && o.Run.LostOutput()
	if here.hasRefusals() {
		f.taken = o.takenAnswer(f)
		f.getsToRefusals = o.asksOn(here) || slices.Contains(passedOver, here.cells)
	}

	if o.Dialogue == script.Named && (here.IsDrawn() || next.IsDrawn()) {
		o.observeNamedDraw(f)
		return f
	}
	if here.probed().Has(topic.Score) {
		f.scores = screen.Scores(o.betweenGrids())
	}
	if f.mayHaveAResult() {
		words := o.wordsOfResult(f)
		f.announcesWin = screen.AnnouncesWin(words)
		f.announcesDraw = screen.AnnouncesDraw(words)
	}
	return f
}

// advance finds the drawing that stands in the place of the next stage's. It returns the harmless grids before that.
func (o *observer) advance(here, next *stage) (passedOver []screen.Cells) {
	o.earlier = o.own
	o.own = o.got
	for len(o.coming) > 0 && isHarmless(o.coming[0].Cells, here, next) {
		passedOver = append(passedOver, o.coming[0].Cells)
		o.coming = o.coming[1:]
	}
	if len(o.coming) == 0 {
		o.got = screen.Drawing{Start: len(o.output), End: len(o.output)}
		return passedOver
	}
	o.got = o.coming[0]
	o.coming = o.coming[1:]
	return passedOver
}

// isHarmless accepts the grids that break no rule: the empty one, the same again,
// and the one before the computer's disc.
func isHarmless(shown screen.Cells, here, next *stage) bool {
	switch shown {
	case screen.Cells{}, here.cells:
		return true
	case next.cells:
		return false
	}
	return next.isComputers() && shown == screen.CellsOf(next.beforeLastDisc())
}

func (o *observer) betweenGrids() string { return o.output[o.own.End:o.got.Start] }

// wordsOfResult returns the text in which a result for this stage's grid would stand.
// The menu game gives it after the grid, and the named one before.
func (o *observer) wordsOfResult(f *facts) string {
	var before, after string
	mayHoldOtherResult := f.here.Game.Discs() <= 2 // in the introduction, or of the game before
	if !mayHoldOtherResult {
		before = o.output[o.earlier.End:o.own.Start]
	}
	belongsToNextGrid := o.Dialogue == script.Named && f.showsGrid
	if !belongsToNextGrid {
		after = screen.BeforeMenu(o.betweenGrids())
	}
	return before + after
}

// observeNamedDraw reads all that follows the last disc at once, since there need be no last grid.
func (o *observer) observeNamedDraw(f *facts) {
	f.isStuck = false
	if f.here.IsDrawn() {
		return
	}
	f.excerpt = o.output[o.earlier.End:]
	isOursToTheEnd := o.Match.Answered == len(o.Answers)
	if isOursToTheEnd {
		f.drawLacks = o.Match.DrawLacks
		return
	}
	afterIntroduction := o.drawings[1].End
	draw := screen.Draw{
		End:         &f.next.State,
		Turns:       o.output[afterIntroduction:o.own.End],
		Text:        o.output[o.own.End:],
		HasLastTurn: true,
	}
	f.drawLacks, _ = draw.Lacks()
}
