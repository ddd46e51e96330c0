package main

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/lines"
	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// A trail is a file with a line "MOVES NODES" for each position that climbs have
// tried, from which a later climb resumes. noTrail is the path for keeping none.
const noTrail = ""

// climb looks for slow positions for the given time, and adds their answers.
// Most of them follow a mistake in an easy position, so deepen never meets them.
func (b *builder) climb(question climb.Question, duration time.Duration, trailPath string) error {
	if trailPath == noTrail {
		trailPath = os.DevNull
	}
	trail, err := os.OpenFile(trailPath, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer trail.Close()
	climber := climb.New(question, b.book, b.seed)
	if err := followTrail(climber, trail); err != nil {
		return fmt.Errorf("%s: %w", trailPath, err)
	}

	timeLeft := duration
	for timeLeft > 0 {
		stretch := min(timeLeft, b.checkpoint)
		finds, err := climber.Run(b.config.Threads, time.Now().Add(stretch))
		if err != nil {
			return err
		}
		timeLeft -= stretch
		b.addFinds(question, finds)

		slowest := finds[0]
		progress := fmt.Sprintf("climbing for %v: %d tried, the slowest %v with %d nodes; %v left",
			question, len(finds), &slowest.Game, slowest.Nodes, timeLeft)
		if err := b.save(progress); err != nil {
			return err
		}
		if err := extendTrail(trail, finds); err != nil {
			return err
		}
	}
	return nil
}

// addFinds puts in the book the scores that answer the question for each find,
// but for those that are quick to search anyway.
func (b *builder) addFinds(question climb.Question, finds []climb.Find) {
	byDiscs := map[int][]book.Entry{}
	for _, find := range finds {
		for i, game := range question.Needs(find.Game) {
			nodesEach := find.Nodes / uint64(len(find.Scores))
			entry := entryOf(&game, find.Scores[i], nodesEach)
			if entry.Effort > 0 {
				byDiscs[game.Discs()] = append(byDiscs[game.Discs()], entry)
			}
		}
	}
	for discs, entries := range byDiscs {
		b.book.Add(discs, entries)
	}
}

// followTrail tells a climb what earlier ones have tried.
func followTrail(climber *climb.Climb, trail io.Reader) error {
	all, err := lines.All(trail)
	if err != nil {
		return err
	}
	for i, line := range all {
		find, ok := parseFind(line)
		if !ok {
			return fmt.Errorf("line %d is not an unfinished game and its nodes", i+1)
		}
		climber.Follow(find)
	}
	return nil
}

// parseFind reads a line of a trail.
func parseFind(line string) (climb.Find, bool) {
	moves, count, _ := strings.Cut(line, " ")
	game, err := grid.ParseGame(moves)
	if err != nil || game.Over() || game.Discs() == 0 {
		return climb.Find{}, false
	}
	nodes, err := strconv.ParseUint(count, 10, 64)
	if err != nil {
		return climb.Find{}, false
	}
	return climb.Find{Game: game, Nodes: nodes}, true
}

// extendTrail adds a line for each find, all in one write.
func extendTrail(trail io.Writer, finds []climb.Find) error {
	var text []byte
	for _, find := range finds {
		text = fmt.Appendf(text, "%v %d\n", &find.Game, find.Nodes)
	}
	_, err := trail.Write(text)
	return err
}
