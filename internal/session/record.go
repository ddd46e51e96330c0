package session

import (
	"cmp"
	"fmt"
	"os"
	"sync"

	"connect4/internal/console"
	"connect4/internal/grid"
	"connect4/internal/lines"
)

// A Recorder is a console.Listener that writes the conversation as a session.
//
// Before every prompt appears, it makes the files a whole session: the one whose
// input ends at that prompt. It writes nothing in between, a signal waits for
// the writing to end, and writing that fails is taken back.
type Recorder struct {
	failureOf func(error) string
	unwatch   func()

	answered      bool   // whether any line has been read
	newIn, newOut []byte // since the last prompt

	writing                sync.Mutex
	whole                  bool // whether the files are a session yet
	args, in, out, failure recordedFile
}

// Record starts a session that replays with the given arguments. failureOf
// returns what NAME.err holds when an error ends the program. It refuses a stem
// that any session has, and creates no files until the first prompt.
func Record(stem string, args []string, failureOf func(error) string) (*Recorder, error) {
	for _, path := range Paths(stem) {
		if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("cannot record: %s already exists", path)
		}
	}
	r := &Recorder{
		failureOf: failureOf,
		args:      recordedFile{path: stem + argsExt, optional: true},
		in:        recordedFile{path: stem + inExt},
		out:       recordedFile{path: stem + outExt},
		failure:   recordedFile{path: stem + errExt, optional: true},
	}
	for _, arg := range args {
		r.args.ending += arg + "\n"
	}
	r.unwatch = console.OnStop(r.writing.Lock) // for good: the process is about to die

	r.writing.Lock()
	err := cmp.Or(r.in.write(nil, ""), r.in.remove()) // fail before the game, not in it
	r.writing.Unlock()
	if err != nil {
		r.unwatch()
		return nil, err
	}
	return r, nil
}

// Shown notes output, without its colour escapes. It has no others.
func (r *Recorder) Shown(text string) { r.newOut = append(r.newOut, grid.Uncolored(text)...) }

// Asking brings the files up to date.
func (r *Recorder) Asking(prompt console.Prompt) error {
	ending := Result{Output: "\n"}
	if prompt.Farewell != "" {
		ending.Output += prompt.Farewell + "\n"
	}
	if prompt.Unfinished != nil {
		ending.Failure = r.failureOf(prompt.Unfinished)
	}
	return r.write(ending)
}

// Answered notes a line of input, and the echo that a replay will give it.
func (r *Recorder) Answered(answer string) {
	r.newOut = append(r.newOut, console.Visible(answer)+"\n"...)
	if !r.answered {
		answer, r.answered = lines.Protect(answer), true
	}
	r.newIn = append(r.newIn, answer+"\n"...)
}

// Close ends the recording. Unless the dialogue finished, the session stays as
// it was at the last prompt, since a replay would not meet the same trouble.
func (r *Recorder) Close(finished bool) (err error) {
	defer r.unwatch()
	if finished {
		err = r.write(Result{})
	}
	return cmp.Or(err, r.args.close(), r.in.close(), r.out.close(), r.failure.close())
}

// write adds what is new to the files and replaces their ending: all of that, or none.
func (r *Recorder) write(ending Result) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	changes := [...]struct {
		file   *recordedFile
		text   []byte
		ending string
	}{ // NAME.err is last, as it might be removed, and a full disk would not take it back
		{&r.args, nil, r.args.ending}, {&r.in, r.newIn, ""}, {&r.out, r.newOut, ending.Output}, {&r.failure, nil, ending.Failure},
	}
	for i, change := range changes {
		if err := change.file.write(change.text, change.ending); err != nil {
			for _, made := range changes[:i+1] {
				r.whole = r.whole && made.file.restore() == nil
			}
			if !r.whole {
				for _, each := range changes {
					each.file.remove()
				}
			}
			return err
		}
	}
	for _, change := range changes {
		change.file.size += int64(len(change.text))
		change.file.ending = change.ending
	}
	r.newIn, r.newOut, r.whole = r.newIn[:0], r.newOut[:0], true
	return nil
}

// A recordedFile holds text that only grows, and then an ending that is replaced.
type recordedFile struct {
	path     string
	optional bool     // whether it exists only while it has an ending
	file     *os.File // nil if it does not exist

	// These are as of the last whole session.
	size   int64 // without the ending
	ending string
}

// write puts more text and a new ending in place of the old ending.
func (f *recordedFile) write(text []byte, ending string) (err error) {
	switch {
	case f.optional && ending == "":
		return f.remove()
	case f.file == nil:
		if f.file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
			return f.describe(err)
		}
	case len(text) == 0 && ending == f.ending:
		return nil
	}
	written, err := f.file.WriteAt(append(text, ending...), f.size)
	if err == nil && written < len(f.ending) {
		err = f.file.Truncate(f.size + int64(written))
	}
	return f.describe(err)
}

// restore takes back a write. It needs no space that the file did not have.
func (f *recordedFile) restore() error {
	if f.optional && f.ending == "" {
		return f.remove()
	}
	cutErr := f.file.Truncate(f.size + int64(len(f.ending)))
	_, err := f.file.WriteAt([]byte(f.ending), f.size)
	return cmp.Or(cutErr, err)
}

func (f *recordedFile) remove() error {
	if f.file == nil {
		return nil
	}
	f.close()
	return f.describe(os.Remove(f.path))
}

func (f *recordedFile) close() (err error) {
	if f.file != nil {
		err, f.file = f.file.Close(), nil
	}
	return f.describe(err)
}

func (f *recordedFile) describe(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot record: %s: %w", f.path, console.Cause(err))
}
