package main

import (
	"fmt"
	"time"

	"connect4/internal/book"
	"connect4/internal/climb"
	"connect4/internal/solver"
)

// climb looks for slow positions for the given time, and adds their answers.
// Most of them follow a mistake in an easy position, so deepen never meets them.
func (b *builder) climb(question climb.Question, duration time.Duration) error {
	if duration == 0 {
		return nil
	}
	c := climb.New(question, b.book, b.seed)
	c.Recall(b.slowEntries())
	for left := duration; left > 0; left -= b.checkpoint {
		var slowest climb.Find
		tried, added := 0, map[uint64]bool{}
		entries := map[int][]book.Entry{} // by discs
		err := c.Run(b.config.Threads, time.Now().Add(min(left, b.checkpoint)), func(find climb.Find) {
			if tried++; find.Nodes >= slowest.Nodes {
				slowest = find
			}
			effort := effortOf(find.Nodes / uint64(len(find.Scores)))
			for _, s := range find.Scores {
				key := solver.Key(&s.Game)
				if _, known := lookUp(b.book, &s.Game); effort > 0 && !known && !added[key] && !s.Game.Over() {
					added[key] = true
					entries[s.Game.Discs()] = append(entries[s.Game.Discs()], book.Entry{Key: key, Score: int8(s.Score), Effort: effort})
				}
			}
		})
		if err != nil {
			return err
		}
		for discs, level := range entries {
			b.book.Add(discs, level)
		}
		size, err := b.save()
		if err != nil {
			return err
		}
		fmt.Fprintf(b.out, "climbing for %v: %d tried and %d added, the slowest %v with %d nodes; %v left; %d bytes\n",
			question, tried, len(added), &slowest.Game, slowest.Nodes, max(left-b.checkpoint, 0), size)
	}
	return nil
}

// slowEntries returns the deeper entries that took some effort, so that a climb resumes where others ended.
func (b *builder) slowEntries() (finds []climb.Find) {
	for discs := b.discs + 1; discs < b.book.Depth(); discs++ {
		for _, entry := range b.book.Entries(discs) {
			if entry.Effort == 0 {
				continue
			}
			if game, ok := solver.GameOf(entry.Key); ok {
				scores := []climb.Scored{{Game: game, Score: solver.Score(entry.Score)}}
				finds = append(finds, climb.Find{Game: game, Nodes: nodesOf(entry.Effort), Scores: scores})
			}
		}
	}
	return finds
}
