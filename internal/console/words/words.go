// Package words is the one table of the words that prompts take. A dialogue
// lists those that it offers, and finds answers and writes its help from that list.
package words

// A Word is something to type at a prompt.
type Word struct {
	Name    string
	Also    string // another spelling, if any
	Operand string // what may follow it, as the help shows it
	Does    string // what the help says of it
}

// The words of a game.
var (
	Hint  = Word{Name: "hint", Does: "what each column leads to if both sides play perfectly"}
	Undo  = Word{Name: "undo", Does: "go back to your previous turn"}
	Redo  = Word{Name: "redo", Does: "put back what undo took"}
	Moves = Word{Name: "moves", Does: `the game so far, for "connect4 review" and "connect4 solve"`}
	Leave = Word{Name: "leave", Does: "leave this game; it counts for no one"}
)

// The words that learn and analyse add to a game or an exercise.
var (
	Nudge   = Word{Name: "hint", Does: "what to look for; ask again for the column, then for all, and a plan"}
	Threats = Word{Name: "threats", Does: "mark the empty cells that would make four"}
	Aside   = Word{Name: "menu", Does: "put this game aside, to resume later, and go to the menu"}
	Quit    = Word{Name: "quit", Also: "exit", Does: "end the program"}
)

// The words of sparring.
var (
	Spar       = Word{Name: "spar", Operand: "[ending]", Does: "learn to beat perfect: a disc that lets the win go is taken back"}
	SparSlip   = Word{Name: "spar", Operand: "[ending]", Does: "spar against perfect from the disc that let the win or the draw go"}
	SparHere   = Word{Name: "spar", Does: "spar against perfect from here: a slip is taken back"}
	Show       = Word{Name: "show", Does: "play the disc that was taken back out on the analysis board"}
	ToSpar     = Word{Name: "back", Also: "menu", Does: "leave the board, and go on with your spar"}
	LeaveBoard = Word{Name: "leave", Does: "the same as back"}
	Again      = Word{Name: "again", Also: "next", Does: "start another spar like this one"}
)

// The words of the analysis board.
var (
	Back         = Word{Name: "undo", Operand: "[N]", Does: "take back one disc, or N"}
	Forward      = Word{Name: "redo", Operand: "[N]", Does: "put back one disc, or N"}
	Return       = Word{Name: "back", Also: "game", Does: "return from a side line to the game under study"}
	Go           = Word{Name: "go", Also: "goto", Operand: "DISC", Does: "go to just after that disc of the game"}
	NextSlip     = Word{Name: "next", Operand: "[slip]", Does: "go to just before the game's next slip"}
	PreviousSlip = Word{Name: "previous", Also: "prev", Operand: "[slip]", Does: "go to just before its previous slip"}
	Best         = Word{Name: "best", Does: "play the best column"}
	Line         = Word{Name: "line", Does: "show the best line to its end"}
	Why          = Word{Name: "why", Operand: "COLUMN", Does: "show what is good or bad about a column"}
	Plan         = Word{Name: "plan", Does: "show a way to win or to hold that fits in a sentence"}
	Mirror       = Word{Name: "mirror", Does: "swap left and right"}
	Paste        = Word{Name: "paste", Operand: "[MOVES]", Does: "read a new position, as moves or as a grid"}
	Take         = Word{Name: "play", Operand: "[LEVEL]", Does: "take the side to move against the computer, from here"}
)

// The words of learn's menu.
var (
	Play     = Word{Name: "play", Operand: "[first|second]", Does: "start a game against the computer"}
	Level    = Word{Name: "level", Operand: "[LEVEL]", Does: "choose how strong the computer is"}
	Mistakes = Word{Name: "mistakes", Does: "try again where you went wrong in earlier games"}
	Puzzles  = Word{Name: "puzzles", Also: "puzzle", Operand: "[N|KIND]", Does: "solve puzzles that suit you, or puzzle N, or one kind: win in 3 (2 to 7), hold, forcing, quiet, fork or stack"}
	Progress = Word{Name: "progress", Does: "see your results, and what to work on"}
	Resume   = Word{Name: "resume", Does: "go on with the game that you put aside"}
	Games    = Word{Name: "games", Does: "list your past games, to look at one again"}
	Course   = Word{Name: "course", Operand: "[N]", Does: "learn how to play well, in short chapters; or open chapter N"}
)

// The words of learn's other prompts.
var (
	Retry    = Word{Name: "retry", Operand: "[DISC]", Does: "go back to just before a slip, and find a better column"}
	Lesson   = Word{Name: "lesson", Also: "again", Does: "show the lesson again"}
	Seat     = Word{Name: "seat", Does: "take the winner's seat, and carry the plan out yourself"}
	NextGame = Word{Name: "next", Operand: "[game]", Does: "start a new game"}
	Next     = Word{Name: "next", Does: "go on to the next one"}
	PlayOn   = Word{Name: "play", Operand: "[on]", Does: "play on from here against the computer"}
	Analyse  = Word{Name: "analyse", Also: "analyze", Does: "open the analysis board here"}
	Answer   = Word{Name: "answer", Does: "show the right column"}
	Review   = Word{Name: "review", Operand: "N", Does: "see the lesson of game N"}
	Examine  = Word{Name: "analyse", Also: "analyze", Operand: "N", Does: "open game N on the analysis board"}
	Remove   = Word{Name: "remove", Operand: "N", Does: "remove imported game N, with its exercises"}
	Older    = Word{Name: "older", Does: "list the games before these"}
	Menu     = Word{Name: "menu", Does: "go back to the menu"}
)

// The words of import.
var (
	Import = Word{Name: "import", Operand: "[FILE]", Does: "bring in games that you played elsewhere"}
	Done   = Word{Name: "done", Does: "that is all of the games"}
	AsX    = Word{Name: "x", Does: "you moved first"}
	AsO    = Word{Name: "o", Does: "you moved second"}
	Each   = Word{Name: "each", Does: "be asked about each game"}
	Skip   = Word{Name: "skip", Does: "leave this game out"}
)

// Help is in every List without being listed, and "?" stands for it.
var Help = Word{Name: "help", Also: "?"}
