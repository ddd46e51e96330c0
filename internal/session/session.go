// Package session reads, records and compares sessions: what was typed in one
// run of the program, and what that run must print.
//
// A session is the files that share a stem, as sessions/README.md describes.
// [Read] loads them, a [Recorder] writes them while a dialogue goes on, and
// [Diff] and [Transcript.Match] find where another output departs from one.
package session

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The extensions of a session's own files.
const (
	inExt   = ".in"
	outExt  = ".out"
	argsExt = ".args"
	errExt  = ".err"
)

var ownExtensions = []string{inExt, outExt, argsExt, errExt}

// Paths returns the names that a session's own files may have.
func Paths(stem string) (paths []string) {
	for _, extension := range ownExtensions {
		paths = append(paths, stem+extension)
	}
	return paths
}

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
	Failure string // as [Failure] writes it
}

// Failure returns the contents of NAME.err, which are "" for a run that ends well.
func Failure(status int, stderr string) string {
	if status == 0 && stderr == "" {
		return ""
	}
	return fmt.Sprintf("status %d\n%s", status, stderr)
}

// Find returns the stems of the sessions in a directory.
func Find(dir string) (stems []string, err error) {
	names, err := fs.Glob(os.DirFS(dir), "*"+inExt)
	for _, name := range names {
		stems = append(stems, filepath.Join(dir, strings.TrimSuffix(name, inExt)))
	}
	return stems, err
}

// Read loads a session. Only its input must exist.
func Read(stem string) (s Session, err error) {
	input, inErr := os.ReadFile(stem + inExt)
	output, outErr := readOptional(stem + outExt)
	failure, failureErr := readOptional(stem + errExt)
	s = Session{Input: string(input), Result: Result{output, failure}}
	if s.Args, err = ReadArgs(stem + inExt); err == nil {
		s.Files, err = readCarried(stem)
	}
	return s, cmp.Or(inErr, outErr, failureErr, err)
}

// ReadArgs returns the arguments of the session whose input is at a path.
func ReadArgs(inputPath string) ([]string, error) {
	text, err := readOptional(strings.TrimSuffix(inputPath, inExt) + argsExt)
	return strings.FieldsFunc(text, func(c rune) bool { return c == '\n' || c == '\r' }), err
}

// readCarried returns the files that have the session's stem and an extension that is not its own.
func readCarried(stem string) (map[string]string, error) {
	dir, base := filepath.Dir(stem), filepath.Base(stem)
	entries, err := os.ReadDir(dir)
	files := map[string]string{}
	for _, entry := range entries {
		name := entry.Name()
		if ext := filepath.Ext(name); err == nil && name == base+ext && !entry.IsDir() && !slices.Contains(ownExtensions, ext) {
			files[name], err = readOptional(filepath.Join(dir, name))
		}
	}
	return files, err
}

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
	err := os.WriteFile(stem+outExt, []byte(r.Output), 0o666)
	if r.Failure == "" {
		return cmp.Or(err, unlessMissing(os.Remove(stem+errExt)))
	}
	return cmp.Or(err, os.WriteFile(stem+errExt, []byte(r.Failure), 0o666))
}

// Diff shows where another result first departs from r, or returns "".
func (r Result) Diff(got Result) (text string) {
	if d := Diff(r.Output, got.Output); d != "" {
		text += "the output differs " + d
	}
	if d := Diff(r.Failure, got.Failure); d != "" {
		text += "the status or standard error differs " + d
	}
	return text
}
