// Package sessiontest loads recorded sessions, for the tests that replay them.
package sessiontest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"connect4/internal/session"
)

// A Session is one run of the program.
type Session struct {
	Args  []string
	Input string
	Files map[string]string // what the run finds in its directory, by name
	Result
}

// A Result is all that a run shows.
type Result struct {
	Output  string
	Failure string // as [session.Failure] writes it
}

// Find returns the stems of the sessions in a directory.
func Find(dir string) (stems []string, err error) {
	names, err := fs.Glob(os.DirFS(dir), "*"+session.InExt)
	for _, name := range names {
		stems = append(stems, filepath.Join(dir, strings.TrimSuffix(name, session.InExt)))
	}
	return stems, err
}

// Read loads a session. Only its input must exist.
func Read(stem string) (Session, error) {
	input, err := os.ReadFile(stem + session.InExt)
	if err != nil {
		return Session{}, err
	}
	result, err := readResult(stem)
	if err != nil {
		return Session{}, err
	}
	args, err := session.ReadArgs(stem + session.InExt)
	if err != nil {
		return Session{}, err
	}
	files, err := readCarried(stem)
	if err != nil {
		return Session{}, err
	}
	return Session{Args: args, Input: string(input), Files: files, Result: result}, nil
}

func readResult(stem string) (Result, error) {
	output, err := readOptional(stem + session.OutExt)
	if err != nil {
		return Result{}, err
	}
	failure, err := readOptional(stem + session.ErrExt)
	if err != nil {
		return Result{}, err
	}
	return Result{Output: output, Failure: failure}, nil
}

// readCarried returns the files that a session carries along, such as a saved
// game. They have the session's stem, and an extension that is not one of its own.
func readCarried(stem string) (map[string]string, error) {
	dir, base := filepath.Dir(stem), filepath.Base(stem)
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, entry := range entries {
		name := entry.Name()
		hasStem := name == base+filepath.Ext(name)
		isOwn := slices.Contains(session.Paths(base), name)
		if !hasStem || isOwn || entry.IsDir() {
			continue
		}
		text, err := readOptional(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files[name] = text
	}
	return files, nil
}

// readOptional returns a file's text, or "" if there is no such file.
func readOptional(path string) (string, error) {
	data, err := os.ReadFile(path)
	return string(data), unlessMissing(err)
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Write makes r the result that the session at a stem must give.
func (r Result) Write(stem string) error {
	if err := os.WriteFile(stem+session.OutExt, []byte(r.Output), 0o666); err != nil {
		return err
	}
	if r.Failure == "" {
		return unlessMissing(os.Remove(stem + session.ErrExt))
	}
	return os.WriteFile(stem+session.ErrExt, []byte(r.Failure), 0o666)
}

// Diff shows where another result first departs from r, or returns "".
func (r Result) Diff(got Result) (text string) {
	if diff := session.Diff(r.Output, got.Output); diff != "" {
		text += "the output differs " + diff
	}
	if diff := session.Diff(r.Failure, got.Failure); diff != "" {
		text += "the status or standard error differs " + diff
	}
	return text
}
