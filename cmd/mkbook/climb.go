package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"time"

	"connect4/internal/grid"
	"connect4/internal/solver"
	"connect4/internal/solver/book"
	"connect4/internal/solver/climb"
)

// climb looks for slow positions for the given time, and adds their answers.
// Most of them follow a mistake in an easy position, so deepen never meets them.
func (b *builder) climb(question climb.Question, duration time.Duration) error {
	if duration == 0 {
		return nil
	}
	c := climb.New(question, b.book, b.seed)
	earlier, err := readTrail(b.trail)
	if err != nil {
		return err
	}
	c.Recall(earlier)
	for left := duration; left > 0; left -= b.checkpoint {
		var slowest climb.Find
		var trail []byte
		tried, added := 0, map[uint64]bool{}
		entries := map[int][]book.Entry{} // by discs
		err := c.Run(b.config.Threads, time.Now().Add(min(left, b.checkpoint)), func(find climb.Find) {
			if tried++; find.Nodes >= slowest.Nodes {
				slowest = find
			}
			trail = fmt.Appendf(trail, "%v %d\n", &find.Game, find.Nodes)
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
		if question == climb.Score {
			if err := appendTrail(b.trail, trail); err != nil {
				return err
			}
		}
		fmt.Fprintf(b.out, "climbing for %v: %d tried and %d added, the slowest %v with %d nodes; %v left; %d bytes\n",
			question, tried, len(added), &slowest.Game, slowest.Nodes, max(left-b.checkpoint, 0), size)
	}
	return nil
}

// A trail is a file with a line "MOVES NODES" for each position that a climb has
// scored. The book cannot stand in for it: guesses that are learnt from slow
// positions alone are poor ones. The path "" is no trail.

func readTrail(path string) (finds []climb.Find, err error) {
	text, err := os.ReadFile(path)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for words := strings.Fields(string(text)); len(words) >= 2; words = words[2:] {
		game, badMoves := grid.ParseGame(words[0])
		nodes, badNodes := strconv.ParseUint(words[1], 10, 64)
		if badMoves != nil || badNodes != nil || game.Over() {
			return nil, fmt.Errorf("%s: line %d is not an unfinished game and its nodes", path, len(finds)+1)
		}
		finds = append(finds, climb.Find{Game: game, Nodes: nodes})
	}
	return finds, nil
}

func appendTrail(path string, lines []byte) error {
	if path == "" {
		return nil
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(lines)
	return errors.Join(err, f.Close())
}
