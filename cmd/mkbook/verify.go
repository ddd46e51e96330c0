package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"connect4/internal/book"
	"connect4/internal/grid"
	"connect4/internal/solver"
)

// verify compares the entries of a random sample of games with a solver that has no book.
func verify(b *book.Book, s *solver.Solver, games []grid.Game, count int, seed uint64, out io.Writer) error {
	if len(games) == 0 {
		return errors.New("the book has no position to verify")
	}
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	sample := games[:min(count, len(games))]
	wrong := 0
	for i := range sample {
		entry, _ := lookUp(b, &sample[i])
		if score := s.Score(&sample[i]); score != solver.Score(entry.Score) {
			fmt.Fprintf(out, "%q: the book says %d, the search %d\n", &sample[i], entry.Score, score)
			wrong++
		}
	}
	if wrong > 0 {
		return fmt.Errorf("%d of %d entries are wrong", wrong, len(sample))
	}
	fmt.Fprintf(out, "%d of the book's %d entries verified\n", len(sample), len(games))
	return nil
}

// positionsIn returns a game for each entry of the book from root on. Up to
// the given discs it looks everywhere, as an unfinished book has gaps there.
func positionsIn(b *book.Book, root grid.Game, discs int) []grid.Game {
	var found []grid.Game
	follow := func(game *grid.Game) bool {
		_, known := lookUp(b, game)
		if known {
			found = append(found, *game)
		}
		return known || game.Discs() < discs
	}
	for games := []grid.Game{root}; len(games) > 0; {
		games = children(games, follow)
	}
	return found
}
