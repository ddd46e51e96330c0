package main

import (
	"flag"
	"io"
	"strings"

	"connect4/internal/console"
	"connect4/internal/lines"
)

// A command is one thing that the program does.
type command struct {
	name     string // "" for the game
	alias    string
	operands string // as the usage shows them
	summary  string // for the list of commands
	manual   string // for its own usage, in lines of at most 80 characters

	// run defines its flags on the line, parses that, and does the work.
	run func(line *commandLine, std console.Streams) error
}

// commands are those that have a name. The first word chooses one; without, it is the game.
var commands []command

// A command's usage lists the others, so an initializer here would be a cycle.
func init() {
	commands = []command{
		learnCommand,
		reviewCommand,
		analyseCommand,
		solveCommand,
		checkCommand,
		{name: "help", operands: "[COMMAND]", summary: "say more about a command",
			manual: "Prints the usage of a command, or of the game.", run: help},
	}
}

// findCommand returns the command that the arguments ask for, and the rest of them.
func findCommand(args []string) (command, []string) {
	if len(args) == 0 || args[0] == "" {
		return playCommand, args
	}
	for _, c := range commands {
		if args[0] == c.name || args[0] == c.alias {
			return c, args[1:]
		}
	}
	return playCommand, args
}

func commandNames() string {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	return strings.Join(names, ", ")
}

func help(line *commandLine, std console.Streams) error {
	if err := line.parse(); err != nil {
		return err
	}
	c, rest := findCommand(line.operands)
	if len(rest) > 0 {
		return line.refuse("there is no help on %q; the commands are %s", rest[0], commandNames())
	}
	return c.execute([]string{"-help"}, std)
}

// execute runs a command. It prints the usage if the arguments ask for that, or are wrong.
func (c command) execute(args []string, std console.Streams) error {
	line := newCommandLine(c, args)
	err := c.run(line, std)
	if err == flag.ErrHelp {
		return std.Print(line.usage())
	}
	if isUsageError(err) {
		io.WriteString(std.Err, console.Complaint(err)+"\n"+line.usage())
	}
	return err
}

// usage is written from the command and the flags that it has defined. The
// game's usage also lists the commands.
func (c *commandLine) usage() string {
	synopsis := strings.Fields("connect4 " + c.command.name + " [flags] " + c.command.operands)
	text := "usage: " + strings.Join(synopsis, " ") + "\n\n" + c.command.manual + "\n\n" + c.flagTable()
	if c.command.name == playCommand.name {
		text += "\n" + commandTable()
	}
	return text
}

func (c *commandLine) flagTable() string {
	var rows []lines.Row
	c.VisitAll(func(f *flag.Flag) {
		value, meaning := flag.UnquoteUsage(f)
		rows = append(rows, lines.Row{Term: "-" + f.Name + " " + value, Meaning: meaning})
	})
	rows = append(rows, lines.Row{Term: "-help", Meaning: "print this text"})
	return lines.Table(rows)
}

func commandTable() string {
	var rows []lines.Row
	for _, c := range commands {
		rows = append(rows, lines.Row{Term: "connect4 " + c.name, Meaning: c.summary})
	}
	return lines.Table(rows)
}
