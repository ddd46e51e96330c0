package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"connect4/internal/console"
	"connect4/internal/robot"
)

// A usageError is a mistake on the command line.
type usageError struct{ error }

func isUsageError(err error) bool { return errors.As(err, new(usageError)) }

// A commandLine is the arguments of one command, and the flags to read them with.
// As in package flag, a word in backquotes in a flag's usage names its value.
type commandLine struct {
	*flag.FlagSet
	command  command
	args     []string
	operands []string // known after parse
}

func newCommandLine(c command, args []string) *commandLine {
	flags := flag.NewFlagSet("connect4", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // The command prints its own errors and usage.
	return &commandLine{FlagSet: flags, command: c, args: args}
}

// parse reads the arguments. Flags may follow operands, except after "--". The
// error is flag.ErrHelp if they ask for the usage.
func (c *commandLine) parse() error {
	// Package flag stops at the first operand, so it is started again after each.
	args := c.args
	for {
		err := c.Parse(args)
		if err == flag.ErrHelp {
			return err
		}
		if err != nil {
			return c.refuse("%v", err)
		}
		rest := c.Args()
		taken := len(args) - len(rest)
		stoppedAtDashes := taken > 0 && args[taken-1] == "--"
		if len(rest) == 0 || stoppedAtDashes {
			c.operands = append(c.operands, rest...)
			return nil
		}
		c.operands = append(c.operands, rest[0])
		args = rest[1:]
	}
}

// refuse returns a usageError.
func (c *commandLine) refuse(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

// given reports whether a flag was on the command line.
func (c *commandLine) given(name string) bool {
	found := false
	c.Visit(func(f *flag.Flag) {
		if f.Name == name {
			found = true
		}
	})
	return found
}

// colorVar defines -color.
func (c *commandLine) colorVar(value *console.When) {
	c.Var(value, "color", "`WHEN` to colour: auto (on a terminal), always or never")
}

// levelVar defines -level. What the variable holds already is the default.
func (c *commandLine) levelVar(value *string) {
	usage := fmt.Sprintf("the computer's `LEVEL`: %s (default: %s)", strings.Join(robot.LevelNames(), ", "), *value)
	c.Func("level", usage, func(name string) error {
		level, err := robot.FindLevel(name)
		if err != nil {
			return err
		}
		*value = level.Name
		return nil
	})
}

// seedVar defines -seed.
func (c *commandLine) seedVar(value *uint64, usage string) {
	c.Func("seed", usage, func(text string) error {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("it must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		*value = seed
		return nil
	})
}

// numberVar defines a flag for a decimal number from least to most.
func (c *commandLine) numberVar(value *int, name string, least, most int, usage string) {
	c.Func(name, usage, func(text string) error {
		number, err := strconv.Atoi(text)
		if err != nil || number < least || number > most {
			return fmt.Errorf("it must be a whole number from %d to %d", least, most)
		}
		*value = number
		return nil
	})
}

// timeVar defines a flag for a length of time. A number without a unit is seconds.
func (c *commandLine) timeVar(value *time.Duration, name, usage string) {
	c.Func(name, usage, func(text string) error {
		length, err := time.ParseDuration(text)
		if err != nil {
			length, err = time.ParseDuration(text + "s")
		}
		if err != nil || length <= 0 {
			return errors.New("it must be a time such as 30s or 500ms")
		}
		*value = length
		return nil
	})
}

// pathVar defines a flag for a file's name. An empty name, as from an unset shell
// variable, must not quietly turn the flag off. Nor must a flag whose name is
// missing swallow the next flag.
func (c *commandLine) pathVar(value *string, name, usage string) {
	c.Func(name, usage, func(text string) error {
		if text == "" || os.IsPathSeparator(text[len(text)-1]) {
			return errors.New("it must name a file")
		}
		isSeparateArgument := slices.Contains(c.args, text) // as in -save -x, and not -save=-x
		if text[0] == '-' && isSeparateArgument {
			return fmt.Errorf("it must name a file, and that looks like a flag; for a file of that name, write ./%s", text)
		}
		*value = text
		return nil
	})
}
