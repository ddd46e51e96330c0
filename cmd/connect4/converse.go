package main

import (
	"cmp"
	"errors"
	"io"

	"connect4/internal/console"
	"connect4/internal/session"
)

// errInputEnded is what becomes of a game whose input ends before it does.
var errInputEnded = errors.New("input ended in the middle of a game")

// inGame returns a prompt at which the input must not end.
func inGame(text string) console.Prompt { return console.Prompt{Text: text, Unfinished: errInputEnded} }

// converse runs a dialogue to its end. Given a name, it records the dialogue as
// a session that replays with the given arguments.
func converse(con *console.Console, recordName string, args []string, dialogue func() error) (err error) {
	if recordName != "" {
		recorder, startErr := session.Record(recordName, args, func(err error) string { return session.Failure(statusFailed, console.Complaint(err)) })
		if startErr != nil {
			return startErr
		}
		con.Listener = recorder
		defer func() { err = cmp.Or(recorder.Close(err == nil), err) }()
	}
	if err = dialogue(); err == io.EOF { // at a prompt where the input may end
		err = nil
	}
	return cmp.Or(con.Flush(), err)
}
