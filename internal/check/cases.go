package check

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"connect4/internal/grid"
)

// A Case is the input of one session.
type Case struct {
	Title   string
	about   topics   // what it was made to test: nothing in a random one, anything in a file
	answers []string // settled
}

// The menu game plays many games in a session, since starting a program can
// take far longer than a game does.
const (
	gamesPerSession       = 12
	randomGamesPerSession = 6
)

var titles = map[topics]string{
	badInput: "mistyped answers", fullColumn: "a full column", across: "lines across", down: "lines down",
	diagonal: "diagonal lines", draws: "a full grid", choices: "the computer's choices", scores: "the score",
}

// mistypes are wrong columns: out of range, partly a column, and nothing like one.
// Their number is even, so that a shift by one gives each to the other player.
var mistypes = [...][]string{
	Menu:  {"0", "8", "x", "44", "9", "12", "3.5", "-1", "1x", "x2", "1 2", "04", "+4", "4.0", "-4", "/", "q", "99999999999999999999"},
	Named: {"0", "8", "one", "44", "9", "12", "3.5", "-1", "1x", "x2", "X", "10", "257", "4.0", "-4", "-", "%s", "2147483647"},
}

var wrongChoices = []string{"0", "x", "6", "", "9", "12", "55", "-1", "1.5", "2x", "01", "+5", "q", "99999999999999999999"}

// namePairs show up a program that knows the transcript's names, changes a name, or goes by its first letter.
var namePairs = [][]string{playerNames, {"Alexandra", "Li"}, {"bo", "bea"}}

//go:embed games.txt
var gamesFile string

// An example is a line of games.txt, which says how it is made.
type example struct {
	about    topics
	computer grid.Side
	game     grid.Game
}

func (d Dialogue) examples() (all []example) {
	for _, line := range strings.Split(gamesFile, "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" || fields[1] != "both" && (fields[1] == "named") != (d == Named) {
			continue
		}
		game, _ := grid.ParseGame(fields[2]) // a test reads them all
		computer := map[string]grid.Side{"X": grid.X, "O": grid.O}[fields[1]]
		all = append(all, example{1 << slices.Index(topicNames, fields[0]), computer, game})
	}
	return all
}

// Cases returns the built-in sessions, with one of each kind first, and then some random ones.
func (d Dialogue) Cases(randomSessions int, seed uint64) []Case {
	cases := []Case{{"the shortest session", wording, d.settle(nil).answers}}
	var more []Case
	for _, c := range d.fixedCases() {
		if c.about == cases[len(cases)-1].about {
			more = append(more, c)
		} else {
			cases = append(cases, c)
		}
	}
	cases = append(cases, more...)
	for number := range randomSessions {
		cases = append(cases, d.randomCase(rand.New(rand.NewPCG(seed, uint64(number)))))
	}
	return cases
}

// fixedCases are in the order of the topics. Each needs as little as it can of
// the other topics, so that one fault leaves the rest to be judged.
func (d Dialogue) fixedCases() (cases []Case) {
	add := func(about topics, parts ...[]string) {
		cases = append(cases, Case{titles[about], about, d.settle(slices.Concat(parts...)).answers})
	}
	var answers []string
	games, all := 0, d.examples()
	for i, e := range all {
		answers = slices.Concat(answers, d.opening(e.computer, i), d.typeExample(e, i))
		if games++; d == Menu && e.about&refusing == 0 && games < gamesPerSession &&
			i+1 < len(all) && all[i+1].about == e.about && all[i+1].computer == e.computer {
			continue
		}
		if e.about == scores { // nothing but a new result may change it
			answers = slices.Concat([]string{showScore}, answers, []string{showScore, "0", showScore, "1", "3", leave})
		}
		add(e.about, answers, []string{showScore}) // which the named game, having ended, is not sent
		answers, games = nil, 0
	}
	if d == Menu { // a disc after each shows in the grid whether the answer did harm
		for _, choice := range wrongChoices {
			answers = append(answers, choice, "1", "3", "6", leave)
		}
		add(badInput, answers, []string{" 1 ", " 3", "6 ", "  ", "1", "2", leave, " 4 ", " 5"})
		for _, choice := range gameChoices {
			add(badInput, []string{choice, leave, choice, "5", leave, choice, "6", "3", leave, showScore})
		}
	}
	slices.SortStableFunc(cases, func(a, b Case) int { return int(a.about) - int(b.about) })
	return cases
}

// opening returns the answers that start a game.
func (d Dialogue) opening(computer grid.Side, number int) []string {
	if d == Named {
		return namePairs[number%len(namePairs)]
	}
	return []string{gameChoices[computer]}
}

// typeExample returns a game's answers, and among them those that test its topic.
// Refusals mostly come one at a time, as two lost turns would cancel out in the grid.
func (d Dialogue) typeExample(e example, number int) []string {
	wrong := mistypes[d]
	answers := typeGame(&e.game, e.computer, func(game *grid.Game) []string {
		discs := game.Discs()
		switch {
		case e.about == badInput && e.game.Discs() < grid.Cells:
			return []string{wrong[(discs+number)%len(wrong)]}
		case e.about == badInput && discs < 2: // many in a row, which must not count towards a draw
			return wrong[discs:]
		case e.about != fullColumn:
			return nil
		}
		for disc := discs - 1; disc >= 0; disc-- {
			switch full := game.Move(disc).String(); {
			case game.HasRoom(game.Move(disc)):
			case discs == grid.Cells-3: // an answer after a refusal needs every check again
				return []string{full, full, wrong[1], full, wrong[2], full, full}
			case disc >= discs-2: // each side tries a column that has just filled
				return []string{full}
			}
		}
		return nil
	})
	if e.about == scores {
		answers = append(answers, showScore)
	}
	return answers
}

// typeGame returns every column of a game but the computer's, each after some extra answers.
func typeGame(whole *grid.Game, computer grid.Side, extra func(*grid.Game) []string) (answers []string) {
	for game := (grid.Game{}); game.Discs() < whole.Discs(); game.MustPlay(whole.Move(game.Discs())) {
		if game.Turn() != computer {
			answers = append(append(answers, extra(&game)...), whole.Move(game.Discs()).String())
		}
	}
	return answers
}

// randomCase plays random games, in which some answers are mistyped or name a full column.
func (d Dialogue) randomCase(random *rand.Rand) Case {
	slips := func(game *grid.Game) (answers []string) {
		if c := grid.Column(random.IntN(grid.Columns)); !game.HasRoom(c) {
			answers = append(answers, c.String())
		}
		if random.IntN(20) == 0 {
			answers = append(answers, mistypes[d][random.IntN(len(mistypes[d]))])
		}
		return answers
	}
	var answers []string
	for range [...]int{Menu: randomGamesPerSession, Named: 1}[d] {
		computer := grid.Nobody
		if d == Menu {
			computer = grid.Side(random.IntN(len(gameChoices)))
		}
		whole := randomGame(random, computer, random.IntN(grid.Cells))
		answers = slices.Concat(answers, d.opening(computer, random.Int()), typeGame(&whole, computer, slips), []string{showScore})
	}
	return Case{"random play", 0, d.settle(answers).answers}
}
