package check

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/robot"
)

// A Dialogue is one of the two exercises.
type Dialogue uint8

const (
	Menu Dialogue = iota
	Named
)

// The menu's choices, and the answer that leaves a game.
const (
	showScore = "4"
	quit      = "5"
	leave     = ""
)

// gameChoices are by the computer's side.
var gameChoices = []string{grid.Nobody: "1", grid.O: "2", grid.X: "3"}

// playerNames are those of the named dialogue's transcript.
var playerNames = []string{"Jen", "Bob"}

// An effect is what an answer does.
type effect uint8

const (
	namesPlayer effect = iota
	startsGame
	staysAtMenu
	endsProgram
	isMistyped
	hitsFullColumn
	dropsDisc
	endsInWin
	endsInDraw
	leavesGame
)

// A state is where a dialogue stands. It tells which answers make sense, and
// never what is printed: that comes from the dialogue itself.
type state struct {
	dialogue Dialogue
	names    []string // those that have been given
	playing  bool
	ended    bool
	computer grid.Side
	game     grid.Game // the latest
	score    [3]int    // by the winner
}

func (s *state) hear(answer string) effect {
	answer = strings.Trim(answer, " ")
	switch choice := slices.Index(gameChoices, answer); {
	case s.playing:
		return s.hearColumn(answer)
	case s.dialogue == Named:
		s.names = append(s.names, answer)
		s.playing = len(s.names) == len(playerNames)
		return namesPlayer
	case choice >= 0:
		s.playing, s.computer, s.game = true, grid.Side(choice), grid.Game{}
		s.letComputerPlay()
		return startsGame
	case answer == quit:
		s.ended = true
		return endsProgram
	}
	return staysAtMenu
}

func (s *state) hearColumn(answer string) effect {
	switch c, isColumn := grid.ParseColumn(answer); {
	case answer == leave:
		s.playing = false
		return leavesGame
	case !isColumn:
		return isMistyped
	case s.game.Play(c) != nil:
		return hitsFullColumn
	}
	if s.letComputerPlay(); !s.game.Over() {
		return dropsDisc
	}
	s.playing, s.ended = false, s.dialogue == Named
	if s.score[s.game.Winner()]++; s.game.Winner() == grid.Nobody {
		return endsInDraw
	}
	return endsInWin
}

func (s *state) isDrawn() bool { return s.game.Over() && s.game.Winner() == grid.Nobody }

func (s *state) letComputerPlay() {
	if g := s.game.Grid(); !s.game.Over() && s.game.Turn() == s.computer {
		s.game.MustPlay(robot.Classic(&g, s.computer))
	}
}

// A script is an input that has only answers whose effect the specification gives, and where it leads.
type script struct {
	state
	answers []string
	effects []effect // of each answer
	given   int      // the lines so far
	changed []int    // those of them, from 1, that were respelt or left out
}

// follow returns the script that is nearest to some answers.
func (d Dialogue) follow(given []string) *script {
	s := &script{state: state{dialogue: d}}
	s.say(given...)
	return s
}

// say adds answers for as long as the program runs.
func (s *script) say(given ...string) {
	for i := 0; i < len(given) && !s.ended; i++ {
		answer, usable := s.respell(given[i])
		if before := s.state; usable {
			e := s.hear(answer)
			// Which of two winning lines goes in lower case? The listing's comment and its code disagree.
			if _, count := winningLines(&s.game); s.dialogue == Menu && e == endsInWin && count > 1 {
				s.state, answer = before, leave
				e = s.hear(leave)
			}
			s.answers, s.effects = append(s.answers, answer), append(s.effects, e)
		}
		if s.given++; !usable || answer != given[i] {
			s.changed = append(s.changed, s.given)
		}
	}
}

func (s *script) lastEffect() effect { return s.effects[len(s.effects)-1] }

// finish adds a few answers that end the program, and returns them all.
func (s *script) finish() []string {
	switch {
	case s.dialogue == Named:
		s.say(playerNames[len(s.names):]...)
		game := finishSoon(s.game)
		s.say(strings.Split(game.String()[s.game.Discs():], "")...)
	case s.playing:
		s.say(leave)
	}
	s.say(quit)
	return s.answers
}

// respell returns a settled answer to send in place of the given one, if there is any.
func (s *state) respell(answer string) (string, bool) {
	isText := console.Visible(answer) == answer && !strings.ContainsFunc(answer, func(c rune) bool { return !unicode.IsPrint(c) })
	if s.dialogue == Menu {
		return answer, isText
	}
	answer = strings.Trim(answer, " ")
	if !s.playing {
		// The transcript's names are one word each, and differ.
		name, _, _ := strings.Cut(answer, " ")
		if !isText || name == "" {
			name = playerNames[len(s.names)]
		}
		if len(s.names) > 0 && strings.EqualFold(name, s.names[0]) {
			name += "2"
		}
		return name, true
	}
	number, err := strconv.ParseInt(answer, 10, 32)
	if err == nil {
		return strconv.FormatInt(number, 10), true
	}
	return answer, isText && answer != "" && !strings.Contains(answer, " ") && !errors.Is(err, strconv.ErrRange)
}

// finishSoon plays a game to an early end: each side keeps to one column while it has room.
func finishSoon(game grid.Game) (soonest grid.Game) {
	for pair := range grid.Column(grid.Columns * grid.Columns) {
		try := game
		favourite := [...]grid.Column{grid.X: pair / grid.Columns, grid.O: pair % grid.Columns}
		for !try.Over() {
			if c := &favourite[try.Turn()]; try.Play(*c) != nil {
				*c = (*c + 1) % grid.Columns
			}
		}
		if pair == 0 || try.Discs() < soonest.Discs() {
			soonest = try
		}
	}
	return soonest
}
