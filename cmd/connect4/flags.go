package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"

	"connect4/internal/console"
)

// A usageError is a mistake on the command line.
type usageError struct {
	problem string
	usage   string
}

func (e *usageError) Error() string { return e.problem }

// A commandLine is the flags of one command, and its usage text.
type commandLine struct {
	*flag.FlagSet
	usage    string
	operands []string
}

func newCommandLine(usage string) *commandLine {
	flags := flag.NewFlagSet("connect4", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return &commandLine{FlagSet: flags, usage: usage}
}

// parse reads the arguments. Flags may follow operands, except after "--". It
// returns done if they were wrong, or asked for the usage.
func (c *commandLine) parse(args []string, std console.Streams) (done bool, err error) {
	for {
		if err := c.Parse(args); errors.Is(err, flag.ErrHelp) {
			return true, std.Print(c.usage)
		} else if err != nil {
			return true, c.refuse(err.Error())
		}
		if taken := len(args) - c.NArg(); c.NArg() == 0 || taken > 0 && args[taken-1] == "--" {
			c.operands = append(c.operands, c.Args()...)
			return false, nil
		}
		c.operands, args = append(c.operands, c.Arg(0)), c.Args()[1:]
	}
}

func (c *commandLine) refuse(problem string) error { return &usageError{problem, c.usage} }

// given reports whether a flag was on the command line.
func (c *commandLine) given(name string) (found bool) {
	c.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (c *commandLine) whenVar(value *console.When, name string) {
	*value = console.Auto
	c.Var(value, name, "")
}

// countVar defines a flag for a decimal number from 1 to limit.
func (c *commandLine) countVar(value *int, name string, limit int) {
	c.Func(name, "", func(text string) (err error) {
		if *value, err = strconv.Atoi(text); err != nil || *value < 1 || *value > limit {
			return fmt.Errorf("it must be a whole number from 1 to %d", limit)
		}
		return nil
	})
}

// pathVar defines a flag for a file's name. An empty one, as from an unset
// shell variable, must not quietly turn the flag off.
func (c *commandLine) pathVar(value *string, name string) {
	c.Func(name, "", func(text string) error {
		if *value = text; text == "" || os.IsPathSeparator(text[len(text)-1]) {
			return errors.New("it must name a file")
		}
		return nil
	})
}
