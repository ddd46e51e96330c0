package main

import (
	"cmp"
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

// climb looks for slow positions for the given time, and adds their answers.
// Most of them follow a mistake in an easy position, so deepen never meets them.
// The path is the trail's, or "" for none.
func (b *builder) climb(question climb.Question, duration time.Duration, path string) error {
	trail, err := os.OpenFile(cmp.Or(path, os.DevNull), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer trail.Close()
	c := climb.New(question, b.book, b.seed)
	if err := followTrail(c, trail); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for left := duration; left > 0; left -= b.checkpoint {
		finds, err := c.Run(b.config.Threads, time.Now().Add(min(left, b.checkpoint)))
		if err != nil {
			return err
		}
		var tried []byte
		entries := map[int][]book.Entry{} // by discs
		for _, find := range finds {
			tried = fmt.Appendf(tried, "%v %d\n", &find.Game, find.Nodes)
			for i, game := range question.Needs(find.Game) {
				if entry := entryOf(&game, find.Scores[i], find.Nodes/uint64(len(find.Scores))); entry.Effort > 0 {
					entries[game.Discs()] = append(entries[game.Discs()], entry)
				}
			}
		}
		for discs, level := range entries {
			b.book.Add(discs, level)
		}
		if err := b.save("climbing for %v: %d tried, the slowest %v with %d nodes; %v left",
			question, len(finds), &finds[0].Game, finds[0].Nodes, max(left-b.checkpoint, 0)); err != nil {
			return err
		}
		if _, err := trail.Write(tried); err != nil {
			return err
		}
	}
	return nil
}

// followTrail resumes a climb from a line "MOVES NODES" for each position that earlier ones scored.
func followTrail(c *climb.Climb, trail io.Reader) error {
	all, err := lines.All(trail)
	for i, line := range all {
		moves, count, _ := strings.Cut(line, " ")
		game, badMoves := grid.ParseGame(moves)
		nodes, badNodes := strconv.ParseUint(count, 10, 64)
		if badMoves != nil || badNodes != nil || game.Over() || game.Discs() == 0 {
			return fmt.Errorf("line %d is not an unfinished game and its nodes", i+1)
		}
		c.Follow(climb.Find{Game: game, Nodes: nodes})
	}
	return err
}
