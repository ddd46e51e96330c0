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

// follow returns the state after some answers, and the effect of each.
func (d Dialogue) follow(answers []string) (s state, effects []effect) {
	s.dialogue = d
	for _, answer := range answers {
		effects = append(effects, s.hear(answer))
	}
	return s, effects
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

// A settled input has only answers whose effect the specification gives, and
// runs exactly to the program's end.
type settled struct {
	answers []string
	changed []int // the lines, from 1, that were respelt or left out
	added   int   // the answers at the end that were not given
}

// settle returns the settled input that is nearest to the given one.
func (d Dialogue) settle(given []string) (in settled) {
	s := state{dialogue: d}
	for i := 0; i < len(given) && !s.ended; i++ {
		answer, usable := s.respell(given[i])
		if !usable || answer != given[i] {
			in.changed = append(in.changed, i+1)
		}
		if usable {
			s.hear(answer)
			in.answers = append(in.answers, answer)
		}
	}
	ending := s.ending()
	in.answers, in.added = append(in.answers, ending...), len(ending)
	return in
}

// respell returns a settled answer to send in place of the given one, if there is any.
func (s *state) respell(answer string) (string, bool) {
	isText := console.Visible(answer) == answer && !strings.ContainsFunc(answer, func(c rune) bool { return !unicode.IsPrint(c) })
	if s.dialogue == Menu {
		// Which of two winning lines goes in lower case? The listing's comment and its code disagree.
		if next := *s; next.hear(answer) == endsInWin {
			if _, count := winningLines(&next.game); count > 1 {
				return leave, true
			}
		}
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

// ending returns a few answers that end the program.
func (s *state) ending() []string {
	switch {
	case s.ended:
		return nil
	case s.dialogue == Named && !s.playing:
		name, _ := s.respell("")
		s.hear(name)
		return append([]string{name}, s.ending()...)
	case s.dialogue == Named:
		game := finishSoon(s.game)
		return strings.Split(game.String()[s.game.Discs():], "")
	case s.playing:
		return []string{leave, quit}
	}
	return []string{quit}
}
