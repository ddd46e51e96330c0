package session

import (
	"cmp"
	"fmt"
	"os"
	"sync"

	"connect4/internal/console"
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
		args:      recordedFile{path: stem + ArgsExt, optional: true},
		in:        recordedFile{path: stem + InExt},
		out:       recordedFile{path: stem + OutExt},
		failure:   recordedFile{path: stem + ErrExt, optional: true},
	}
	for _, arg := range args {
		r.args.next += arg + "\n"
	}
	r.unwatch = console.OnStop(r.writing.Lock) // for good: the process is about to die

	r.writing.Lock()
	err := cmp.Or(r.in.write(), r.in.remove()) // fail before the game, not in it
	r.writing.Unlock()
	if err != nil {
		r.unwatch()
		return nil, err
	}
	return r, nil
}

// Shown notes output, without its colour escapes. It has no others.
func (r *Recorder) Shown(text string) {
	r.out.added = append(r.out.added, lines.WithoutEscapes(text)...)
}

// An ending is what a replay does when its input runs out.
type ending struct {
	output  string // the last of NAME.out
	failure string // all of NAME.err
}

// Asking brings the files up to date.
func (r *Recorder) Asking(prompt console.Prompt) error {
	end := ending{output: "\n"}
	if prompt.Farewell != "" {
		end.output += prompt.Farewell + "\n"
	}
	if prompt.Unfinished != nil {
		end.failure = r.failureOf(prompt.Unfinished)
	}
	return r.write(end)
}

// Answered notes a line of input, and the echo that a replay will give it.
func (r *Recorder) Answered(answer string) {
	r.out.added = append(r.out.added, console.Visible(answer)+"\n"...)
	if r.in.size == 0 { // each answer follows a prompt, which has written those before it
		answer = lines.Protect(answer)
	}
	r.in.added = append(r.in.added, answer+"\n"...)
}

// Close ends the recording. Unless the dialogue finished, the session stays as
// it was at the last prompt, since a replay would not meet the same trouble.
func (r *Recorder) Close(finished bool) (err error) {
	defer r.unwatch()
	if finished {
		err = r.write(ending{})
	}
	return cmp.Or(err, r.args.close(), r.in.close(), r.out.close(), r.failure.close())
}

// write adds what is new to the files and replaces their ending: all of that, or none.
func (r *Recorder) write(end ending) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.out.next, r.failure.next = end.output, end.failure
	// NAME.err is last, as it might be removed, and a full disk would not take it back.
	files := []*recordedFile{&r.args, &r.in, &r.out, &r.failure}
	for i, f := range files {
		if err := f.write(); err != nil {
			for _, written := range files[:i+1] {
				r.whole = r.whole && written.restore() == nil
			}
			if !r.whole {
				for _, each := range files {
					each.remove()
				}
			}
			return err
		}
	}
	for _, f := range files {
		f.size, f.added, f.ending = f.size+int64(len(f.added)), f.added[:0], f.next
	}
	r.whole = true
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

	added []byte // since then
	next  string // the ending that is due
}

// write puts the added text and the next ending in place of the old ending.
func (f *recordedFile) write() (err error) {
	switch {
	case f.optional && f.next == "":
		return f.remove()
	case f.file == nil:
		if f.file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
			return f.describe(err)
		}
	case len(f.added) == 0 && f.next == f.ending:
		return nil
	}
	written, err := f.file.WriteAt(append(f.added, f.next...), f.size)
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
