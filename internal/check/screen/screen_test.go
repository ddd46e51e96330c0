package screen

import (
	"strings"
	"testing"

	"connect4/internal/check/script"
	"connect4/internal/grid"
	"connect4/internal/grid/gridtest"
)

func TestTheEndOfADrawnNamedGame(t *testing.T) {
	const turns = "Current Board\n1 2 3 4 5 6 7  column numbers\nLi it is your turn.\nLi, enter the column to drop your checker: "
	end := script.Named.Follow("Jen", "Li")
	end.Say(strings.Split("255345257774423711566324466453337617116221", "")...)
	style := grid.Style{Header: "1 2 3 4 5 6 7  column numbers", Letters: ".rb"}
	board := string(style.Draw(nil, &end.Game))
	empty := string(style.Draw(nil, &grid.Game{}))
	for want, endings := range map[Lack][]string{
		LacksNothing: {
			"The game is a draw.", "Draw", "It's a tie!!\n\nFinal Board\n" + board, "Current Board\n" + board + "Tie.\nFinal Board\n" + board,
			"Nobody wins!!", "No one won.", "No winner", "There isn't a winner.", "Neither Jen nor Li wins.", "Jen and Li both win!", "Winner: none",
			"The game ends without a winner", "Li filled the board: a draw.", "The board is full.", "Cat's game", "Stalemate! Try to win next time.",
			"A draw, and this is the final board:\n" + board, "Unentschieden",
			"No-one wins", "No clear winner.", "No player has won.", "No winners today", "Li has no move left.", "No four in a row.", "A tie. Congratulations!", "Thanks for playing Connect Four.",
		},
		LacksWords: {
			"", "Final Board\n" + board, "Li wins!", "Li won!", "Li win!", "null wins!!", "None wins!!", " wins!!", "Player 2 WINS", "You win", "The winner is Li",
			"Li has four in a row!", "Congratulations, Jen!", "Jen loses.", "No more moves, Li wins!", "It's a draw.\nLi wins!!", "Jen and Li wins!!",
			"No moves left - Li wins!", "No space so Li wins", "No more room and Li has won", "Red has four in a row", "Congratulations!", "Black connected 4",
			"Li it is your turn.\nA draw.", "A draw.\n" + board + "Li, enter the column to drop your checker: ",
		},
		LacksBoard: {
			"A draw.\n" + empty,
			"A draw.\nFinal Board\n",
			"A draw.\n" + board[:len(board)-len("r r r r r r r\n")],
			"A draw.\n" + strings.ReplaceAll(board, "b ", "r "),
		},
	} {
		for _, ending := range endings {
			draw := Draw{End: &end.State, Turns: turns, Text: ending}
			if got, _ := draw.Lacks(); got != want {
				t.Errorf("%q: %q is due, want %q", ending, got, want)
			}
		}
	}
}

func TestAGridIsFoundInAnyStyle(t *testing.T) {
	game := gridtest.Game("4453")
	plain := string((&grid.Style{Letters: ".XO"}).Draw(nil, &game))
	for _, text := range []string{
		plain,
		"go> " + plain[1:],
		strings.ReplaceAll(plain, " ", ""),
		strings.ReplaceAll(plain, " ", " | "),
		strings.ReplaceAll(plain, "\n", "\n-----\n3 "),
		strings.NewReplacer("X", "R", "O", "b", ".", "_").Replace(plain),
		"Thinking.......\n" + plain,
	} {
		if all := Drawings(text); len(all) != 1 || all[0].Cells != CellsOf(&game) {
			t.Errorf("%v in\n%s", all, text)
		}
	}
}
