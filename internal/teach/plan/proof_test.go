package plan

import (
	"testing"

	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
	"connect4/internal/solver/solvertest"
)

func TestAProofDoesNotCarryOverToTheMirrorImage(t *testing.T) {
	words := [grid.Columns]Word{Answer, Spare, Answer, Spare, Answer, Answer, Answer}
	lopsided := &rule{words: words, wishes: wishesOf(words)}
	original := Plan{Game: gridtest.Game("342547632244675554"), Side: grid.O, Goal: Win, Columns: words}
	mirrored := Plan{Game: gridtest.Game("546341256644213334"), Side: grid.O, Goal: Win, Columns: words}
	if r := (reader{plan: &mirrored}); r.holds() {
		t.Fatal("the rule holds in the mirror image too, so this test shows nothing")
	}

	p := prover{side: grid.O, goal: Win, budget: fullBudget}
	if got := p.prove(lopsided, original.follow(&original.Game)); got != proved {
		t.Fatalf("the original: verdict %d, want it proved", got)
	}
	if got := p.prove(lopsided, mirrored.follow(&mirrored.Game)); got != refuted {
		t.Errorf("the mirror image: verdict %d, want it refuted", got)
	}
}

// The search here meets positions and their mirror images. A plan exists, but the
// budget reaches it only if the proof of a position is taken for its mirror image's too.
func TestMirrorImagesAreSearchedSeparately(t *testing.T) {
	game := gridtest.Game("5731445632")
	if p := For(solvertest.Shared(t), &game, Find); p != nil {
		t.Errorf("got %s, want none", brief(p))
	}
}
