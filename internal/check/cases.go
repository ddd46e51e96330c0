package check

import (
	"math/rand/v2"
	"slices"
	"strings"

	"connect4/internal/grid"
)

// A Case is the input of one session.
type Case struct {
	Title   string
	answers []string // settled
}

// The menu game plays many games in a session, since starting a program can
// take far longer than a game does.
const (
	gamesPerSession       = 12
	randomGamesPerSession = 6
)

// mistypes are the wrong columns that each specification shows, and the first number past 7.
var mistypes = [...][]string{Menu: {"0", "8", "x", "44"}, Named: {"one", "0", "-1", "8"}}

// wrongChoices are those that the menu game's specification shows.
var wrongChoices = []string{"0", "x"}

// Cases returns the built-in sessions, the simplest first, and then some random ones.
func (d Dialogue) Cases(randomSessions int, seed uint64) []Case {
	fixed := rand.New(rand.NewPCG(0, 0))
	cases := []Case{d.newCase("the shortest session")}
	cases = append(cases, d.refusals()...)
	cases = append(cases, d.pack("every line of four", lineWins(fixed))...)
	endings, _ := survey(fixed, grid.Nobody)
	if d == Menu { // twice, so that each count of the score passes 1
		endings = slices.Concat(endings, endings)
	}
	cases = append(cases, d.pack("every ending", endings)...)
	if d == Menu {
		endingsAsO, choicesAsO := survey(fixed, grid.O)
		endingsAsX, choicesAsX := survey(fixed, grid.X)
		cases = append(cases, d.pack("the computer's choices", slices.Concat(choicesAsO, choicesAsX))...)
		cases = append(cases, d.pack("every ending against the computer", slices.Concat(endingsAsO, endingsAsX))...)
	}
	for number := range randomSessions {
		cases = append(cases, d.randomCase(rand.New(rand.NewPCG(seed, uint64(number)))))
	}
	return cases
}

func (d Dialogue) newCase(title string, parts ...[]string) Case {
	return Case{title, d.settle(slices.Concat(parts...)).answers}
}

// opening returns the answers that start a game.
func (d Dialogue) opening(computer grid.Side) []string {
	if d == Named {
		return playerNames
	}
	return []string{gameChoices[computer]}
}

// closing returns the answers that follow a game in the menu: the score, after leaving if need be.
func closing(game *grid.Game) []string {
	if game.Over() {
		return []string{showScore}
	}
	return []string{leave, showScore}
}

// refusals has each wrong answer from each player, and tries each column when it is full.
func (d Dialogue) refusals() []Case {
	start, wrong := d.opening(grid.Nobody), mistypes[d]
	cases := []Case{d.newCase("mistyped columns", start, wrong, []string{"1"}, wrong, []string{"2"}, wrong)}
	for c := range grid.Column(grid.Columns) {
		full, next := c.String(), ((c + 1) % grid.Columns).String()
		overfill := strings.Split(strings.Repeat(full, grid.Rows+2)+next+full, "")
		cases = append(cases, d.newCase("a full column", start, overfill, wrong, []string{full}))
	}
	if d == Named {
		return append(cases, d.newCase("other names", []string{"Alexandra", "Li"}, wrong))
	}
	answers := slices.Concat([]string{showScore}, wrongChoices)
	for _, choice := range gameChoices {
		answers = slices.Concat(answers, []string{choice, leave, choice}, wrong, strings.Split("4444", ""), []string{leave, showScore})
	}
	return append(cases, d.newCase("wrong choices, and games that are left", answers))
}

// lineWins has each side win on each line. The cell that is filled last varies,
// as some programs look only one way from the last disc.
func lineWins(random *rand.Rand) (wins examples) {
	for i, l := range grid.AllFours() {
		for _, side := range []grid.Side{grid.X, grid.O} {
			last := l[(i+2*int(side))%len(l)]
			if top := l[len(l)-1]; top.Column == l[0].Column {
				last = top
			}
			wins = append(wins, example{game: gameWonOn(random, l, side, last)})
		}
	}
	return wins
}

// pack makes sessions of games, the shortest first, so that a fault is first met in a short one.
func (d Dialogue) pack(title string, games examples) (cases []Case) {
	slices.SortStableFunc(games, func(a, b example) int { return a.game.Discs() - b.game.Discs() })
	var answers []string
	for i, e := range games {
		answers = slices.Concat(answers, d.opening(e.computer), columnsOf(&e.game, e.computer), closing(&e.game))
		if d == Named || (i+1)%gamesPerSession == 0 || i == len(games)-1 {
			cases, answers = append(cases, d.newCase(title, answers)), nil
		}
	}
	return cases
}

// randomCase plays random games, in which some answers are mistyped or name a full column.
func (d Dialogue) randomCase(random *rand.Rand) Case {
	games := [...]int{Menu: randomGamesPerSession, Named: 1}[d]
	var answers []string
	for range games {
		computer := grid.Nobody
		if d == Menu {
			computer = grid.Side(random.IntN(len(gameChoices)))
		}
		whole := randomGame(random, computer, random.IntN(grid.Cells))
		answers = append(answers, d.opening(computer)...)
		for game := (grid.Game{}); !game.Over(); game.MustPlay(whole.Move(game.Discs())) {
			if game.Turn() == computer {
				continue
			}
			if c := grid.Column(random.IntN(grid.Columns)); !game.HasRoom(c) {
				answers = append(answers, c.String())
			}
			if random.IntN(20) == 0 {
				answers = append(answers, mistypes[d][random.IntN(len(mistypes[d]))])
			}
			answers = append(answers, whole.Move(game.Discs()).String())
		}
		answers = append(answers, closing(&whole)...)
	}
	return d.newCase("random play", answers)
}
