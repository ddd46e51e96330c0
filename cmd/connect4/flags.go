package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"connect4/internal/console"
	"connect4/internal/robot"
)

// A usageError is a mistake on the command line.
type usageError struct{ error }

// A commandLine is the arguments of one command, and the flags to read them with.
// As in package flag, a word in backquotes in a flag's usage names its value.
type commandLine struct {
	*flag.FlagSet
	command  command
	args     []string
	operands []string // known after parse
}

// parse reads the arguments. Flags may follow operands, except after "--". The
// error is flag.ErrHelp if they ask for the usage.
func (c *commandLine) parse() error {
	for args := c.args; ; {
		if err := c.Parse(args); err == flag.ErrHelp {
			return err
		} else if err != nil {
			return c.refuse("%v", err)
		}
		if taken := len(args) - c.NArg(); c.NArg() == 0 || taken > 0 && args[taken-1] == "--" {
			c.operands = append(c.operands, c.Args()...)
			return nil
		}
		c.operands, args = append(c.operands, c.Arg(0)), c.Args()[1:]
	}
}

func (c *commandLine) refuse(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// given reports whether a flag was on the command line.
func (c *commandLine) given(name string) (found bool) {
	c.Visit(func(f *flag.Flag) { found = found || f.Name == name })
	return found
}

func (c *commandLine) colorVar(value *console.When) {
	c.Var(value, "color", "`WHEN` to colour: auto (on a terminal), always or never")
}

func (c *commandLine) levelVar(value *string, standard string) {
	c.Func("level", fmt.Sprintf("the computer's `LEVEL`: %s (default: %s)", strings.Join(robot.LevelNames(), ", "), standard), func(name string) error {
		level, err := robot.FindLevel(name)
		*value = level.Name
		return err
	})
}

func (c *commandLine) seedVar(value *uint64, usage string) {
	c.Func("seed", usage, func(text string) (err error) {
		if *value, err = strconv.ParseUint(text, 10, 64); err != nil {
			return fmt.Errorf("it must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		return nil
	})
}

// countVar defines a flag for a decimal number from 1 to limit.
func (c *commandLine) countVar(value *int, name string, limit int, usage string) {
	c.Func(name, usage, func(text string) (err error) {
		if *value, err = strconv.Atoi(text); err != nil || *value < 1 || *value > limit {
			return fmt.Errorf("it must be a whole number from 1 to %d", limit)
		}
		return nil
	})
}

// pathVar defines a flag for a file's name. An empty one, as from an unset
// shell variable, must not quietly turn the flag off, and a missing one must
// not swallow the next flag.
func (c *commandLine) pathVar(value *string, name, usage string) {
	c.Func(name, usage, func(text string) error {
		if *value = text; text == "" || os.IsPathSeparator(text[len(text)-1]) {
			return errors.New("it must name a file")
		}
		if text[0] == '-' && slices.Contains(c.args, text) {
			return fmt.Errorf("it must name a file, and that looks like a flag; for a file of that name, write ./%s", text)
		}
		return nil
	})
}
