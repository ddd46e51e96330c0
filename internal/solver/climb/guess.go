package climb

import (
	"math/bits"
	"math/rand/v2"

	"connect4/internal/grid"
)

// A guesser estimates how slow a position is, in a few thousandths of the time
// that it takes to find out. It is a neural network with one hidden layer.
type guesser struct {
	random   *rand.Rand
	input    [features]layer
	output   [2]layer // by the side to move
	examples []example
}

type layer [48]float32

type example struct {
	discs    [2]cells // X's and O's
	slowness float32
}

// cells has a byte for each column, and a bit in it for each row.
type cells uint64

func cell(column, row int) cells { return 1 << (8*column + row) }

// The features of a position, in groups of these sizes: which of its lines have
// 1, 2 or 3 discs of one side and none of the other, which cells have whose
// discs, which would complete whose line, which are playable, and how many are filled.
const (
	lineFeatures   = 0
	discFeatures   = lineFeatures + 2*3*69
	threatFeatures = discFeatures + 2*64
	heightFeatures = threatFeatures + 2*64
	countFeatures  = heightFeatures + 64
	features       = countFeatures + grid.Cells + 1
)

var lines = func() (lines []cells) {
	for _, four := range grid.AllFours() {
		var line cells
		for _, c := range four {
			line |= cell(int(c.Column), c.Row)
		}
		lines = append(lines, line)
	}
	return lines
}()

func (c cells) count() int { return bits.OnesCount64(uint64(c)) }

func (c cells) first() int { return bits.TrailingZeros64(uint64(c)) }

func (c cells) mirror() cells { return cells(bits.ReverseBytes64(uint64(c)) >> 8) }

func discsOf(game *grid.Game) (discs [2]cells) {
	var heights [grid.Columns]int
	for disc := range game.Discs() {
		column := int(game.Move(disc))
		discs[disc%2] |= cell(column, heights[column])
		heights[column]++
	}
	return discs
}

// appendFeatures lists those that a position has. Nobody may have won.
func appendFeatures(list []int, discs [2]cells) []int {
	for side, own := range discs {
		for i, line := range lines {
			if line&own != 0 && line&discs[1-side] == 0 {
				n := (line & own).count()
				if list = append(list, lineFeatures+(i*2+side)*3+n-1); n == 3 {
					list = append(list, threatFeatures+64*side+(line&^own).first())
				}
			}
		}
		for ; own != 0; own &= own - 1 {
			list = append(list, discFeatures+64*side+own.first())
		}
	}
	all := discs[0] | discs[1]
	for playable := all + 0x01_01_01_01_01_01_01; playable != 0; playable &= playable - 1 {
		list = append(list, heightFeatures+playable.first())
	}
	return append(list, countFeatures+all.count())
}

func newGuesser(random *rand.Rand) *guesser {
	g := &guesser{random: random}
	for i := range g.output[0] {
		for feature := range g.input {
			g.input[feature][i] = (random.Float32() - 0.5) / 10
		}
		g.output[0][i] = (random.Float32() - 0.5) / 2
	}
	g.output[1] = g.output[0]
	return g
}

func (g *guesser) guess(game *grid.Game) float32 {
	slowness, _ := g.evaluate(appendFeatures(make([]int, 0, 128), discsOf(game)), game.Discs()%2)
	return slowness
}

func (g *guesser) evaluate(features []int, turn int) (slowness float32, hidden layer) {
	for _, feature := range features {
		hidden.add(&g.input[feature])
	}
	for i, value := range hidden {
		if value > 0 {
			slowness += value * g.output[turn][i]
		}
	}
	return slowness, hidden
}

func (l *layer) add(other *layer) {
	for i := range l {
		l[i] += other[i]
	}
}

// learn takes in one more example, and goes over some earlier ones so as not to forget them.
func (g *guesser) learn(game *grid.Game, slowness float32) {
	const rehearsals = 24
	g.examples = append(g.examples, example{discsOf(game), slowness})
	g.train(g.examples[len(g.examples)-1])
	for range rehearsals {
		g.train(g.examples[g.random.IntN(len(g.examples))])
	}
}

// train takes a step of gradient descent on an example or its mirror image.
func (g *guesser) train(e example) {
	const rate = 0.001
	if g.random.IntN(2) == 0 {
		e.discs = [2]cells{e.discs[0].mirror(), e.discs[1].mirror()}
	}
	features, turn := appendFeatures(make([]int, 0, 128), e.discs), (e.discs[0]|e.discs[1]).count()%2
	slowness, hidden := g.evaluate(features, turn)
	step := rate * min(max(e.slowness-slowness, -3), 3)
	var change layer
	for i, value := range hidden {
		if value > 0 {
			change[i] = step * g.output[turn][i]
			g.output[turn][i] += step * value / 5
		}
	}
	for _, feature := range features {
		g.input[feature].add(&change)
	}
}
