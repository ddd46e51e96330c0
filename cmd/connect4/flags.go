package main

import (
	"errors"
	"flag"
	"io"
)

// A usageError is a mistake on the command line.
type usageError struct {
	problem string
	usage   string
}

func (e *usageError) Error() string { return e.problem }

// newFlagSet returns a set that prints nothing itself.
func newFlagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("connect4", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	return flags
}

// parseFlags reads a command's arguments. It returns done if the command has
// nothing left to do, because they were wrong or asked for the usage.
func parseFlags(flags *flag.FlagSet, args []string, usage string, std streams) (done bool, err error) {
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return true, std.print(usage)
	case err != nil:
		return true, &usageError{err.Error(), usage}
	}
	return false, nil
}

// when is the value of a flag that takes auto, always or never.
type when string

const (
	auto   when = "auto"
	always when = "always"
	never  when = "never"
)

func (w *when) String() string { return string(*w) }

func (w *when) Set(text string) error {
	switch when(text) {
	case auto, always, never:
		*w = when(text)
		return nil
	}
	return errors.New("must be auto, always or never")
}

// decide returns whether the feature is on, given what auto would mean.
func (w when) decide(automatic bool) bool { return w == always || w == auto && automatic }
