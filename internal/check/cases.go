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
	cases := []Case{{"the shortest session", wording, d.follow(nil).finish()}}
	var more []Case
	d.eachFixedCase(func(about topics, s *script) {
		if c := (Case{titles[about], about, s.finish()}); about > cases[len(cases)-1].about {
			cases = append(cases, c)
		} else {
			more = append(more, c)
		}
	})
	for number := range randomSessions {
		more = append(more, d.randomCase(rand.New(rand.NewPCG(seed, uint64(number)))))
	}
	return append(cases, more...)
}

// eachFixedCase begins with the games, in the order of the topics. Each needs as
// little as it can of the other topics, so that one fault leaves the rest to be judged.
func (d Dialogue) eachFixedCase(add func(topics, *script)) {
	s, games, all := d.follow(nil), 0, d.examples()
	for i, e := range all {
		if e.about == scores {
			s.say(showScore)
		}
		for s.start(e.computer, i); s.playing; s.say(e.game.Move(s.game.Discs()).String()) {
			s.say(s.refusals(e, i)...)
		}
		if games++; d == Menu && e.about&refusing == 0 && games < gamesPerSession &&
			i+1 < len(all) && all[i+1].about == e.about && all[i+1].computer == e.computer {
			continue
		}
		if e.about == scores { // nothing but a new result may change it
			s.say(showScore, showScore, "0", showScore, "1", "3", leave)
		}
		s.say(showScore) // which the named game, having ended, is not sent
		add(e.about, s)
		s, games = d.follow(nil), 0
	}
	if d == Menu { // a disc after each shows in the grid whether the answer did harm
		for _, choice := range wrongChoices {
			s.say(choice, "1", "3", "6", leave)
		}
		s.say(" 1 ", " 3", "6 ", "  ", "1", "2", leave, " 4 ", " 5")
		add(badInput, s)
		for _, choice := range gameChoices {
			add(badInput, d.follow([]string{choice, leave, choice, "5", leave, choice, "6", "3", leave, showScore}))
		}
	}
}

// start gives the answers that start a game.
func (s *script) start(computer grid.Side, number int) {
	if s.dialogue == Named {
		s.say(namePairs[number%len(namePairs)]...)
	} else {
		s.say(gameChoices[computer])
	}
}

// refusals returns the answers that test a game's topic before its next disc.
// They mostly come one at a time, as two lost turns would cancel out in the grid.
func (s *script) refusals(e example, number int) []string {
	wrong, discs := mistypes[s.dialogue], s.game.Discs()
	switch {
	case e.about == badInput && e.game.Discs() < grid.Cells:
		return []string{wrong[(discs+number)%len(wrong)]}
	case e.about == badInput && discs < 2: // many in a row, which must not count towards a draw
		return wrong[discs:]
	}
	for disc := discs - 1; disc >= 0 && e.about == fullColumn; disc-- {
		switch full := s.game.Move(disc).String(); {
		case s.game.HasRoom(s.game.Move(disc)):
		case discs == grid.Cells-3: // an answer after a refusal needs every check again
			return []string{full, full, wrong[1], full, wrong[2], full, full}
		case disc >= discs-2: // each side tries a column that has just filled
			return []string{full}
		}
	}
	return nil
}

// randomCase plays random games, in which some answers are mistyped or name a full column.
func (d Dialogue) randomCase(random *rand.Rand) Case {
	s := d.follow(nil)
	for games := 0; games < randomGamesPerSession && !s.ended; games++ {
		s.start(grid.Side(random.IntN(len(gameChoices))), random.Int())
		for patience := random.IntN(grid.Cells); s.playing; s.say(s.randomColumn(random, patience).String()) {
			if c := grid.Column(random.IntN(grid.Columns)); !s.game.HasRoom(c) {
				s.say(c.String())
			}
			if random.IntN(20) == 0 {
				s.say(mistypes[d][random.IntN(len(mistypes[d]))])
			}
		}
		s.say(showScore)
	}
	return Case{"random play", 0, s.finish()}
}

// randomColumn has room. Until the game has the given number of discs it
// puts off the end, as random columns seldom fill much of the grid.
func (s *state) randomColumn(random *rand.Rand, patience int) grid.Column {
	g := s.game.Grid()
	columns := slices.DeleteFunc(s.game.OpenColumns(), func(c grid.Column) bool {
		return s.game.Discs() >= patience || g.WinsAt(c, s.game.Turn()) || s.computer != grid.Nobody && s.game.After(c).CanWin(s.computer)
	})
	if len(columns) == 0 {
		columns = s.game.OpenColumns()
	}
	return columns[random.IntN(len(columns))]
}
