package session

import (
	"fmt"
	"os"
	"sync"

	"connect4/internal/console"
	"connect4/internal/lines"
)

// A Recorder is a console.Listener that writes the conversation as a session.
//
// Before every prompt appears, it makes the files a whole session, whose input
// ends at that prompt. It writes nothing in between, a signal waits for
// the writing to end, and writing that fails is taken back. Only a signal that
// cannot be caught may fall between two files, and leave the input one answer
// ahead. The files are not synced, so a power cut leaves what the system had written.
type Recorder struct {
	failureOf    func(error) string // see [Record]
	stopWatching func()             // for signals

	writing sync.Mutex
	whole   bool // whether the files are a session yet
	args    recordedFile
	in      recordedFile
	out     recordedFile
	failure recordedFile
}

// Record starts a session that replays with the given arguments. failureOf
// returns what NAME.err holds when an error ends the program. Record refuses a
// stem that another session has, and leaves no files until the first prompt.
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
	// NAME.args never grows, so all of its text is an ending that stays the same.
	for _, arg := range args {
		r.args.nextEnding += arg + "\n"
	}
	// A signal takes the lock and never gives it back, as the process is about to die.
	r.stopWatching = console.OnStop(r.writing.Lock)
	if err := r.checkWritable(); err != nil {
		r.stopWatching()
		return nil, err
	}
	return r, nil
}

// checkWritable makes NAME.in and removes it again, so that a recording that
// cannot be written fails before the game and not in the middle of it.
func (r *Recorder) checkWritable() error {
	r.writing.Lock()
	defer r.writing.Unlock()
	if err := r.in.create(); err != nil {
		return err
	}
	return r.in.remove()
}

// Shown notes output without its colours, which are the only terminal escapes in it.
func (r *Recorder) Shown(text string) { r.out.add(lines.WithoutEscapes(text)) }

// An ending is what a replay does when its input runs out.
type ending struct {
	output  string // the last of NAME.out
	failure string // all of NAME.err
}

// Asking makes the files the session whose input ends at this prompt.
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
	r.out.add(console.Visible(answer) + "\n")
	// This answer's prompt has written all earlier answers, so NAME.in is empty
	// only for the first, which must not be read back as a byte-order mark.
	isFirst := r.in.size == 0
	if isFirst {
		answer = lines.Protect(answer)
	}
	r.in.add(answer + "\n")
}

// Close ends the recording, and returns the first error in doing so. If trouble
// kept the dialogue from finishing, the session stays as it was at the last
// prompt, since a replay would not meet the same trouble.
func (r *Recorder) Close(finished bool) error {
	defer r.stopWatching()
	var firstErr error
	if finished {
		firstErr = r.write(ending{})
	}
	for _, file := range r.files() {
		err := file.close()
		if firstErr == nil {
			firstErr = err
		}
	}
	return firstErr
}

// files returns the files in the order in which they are written. NAME.err is
// last because writing it may mean removing it. If a later file then failed on
// a full disk, there might be no room to put NAME.err back.
func (r *Recorder) files() []*recordedFile {
	return []*recordedFile{&r.args, &r.in, &r.out, &r.failure}
}

// write adds what is new to the files and replaces their endings. It does all of that, or none.
func (r *Recorder) write(end ending) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	r.out.nextEnding = end.output
	r.failure.nextEnding = end.failure
	files := r.files()
	for i, file := range files {
		if err := file.write(); err != nil {
			r.takeBack(files[:i+1])
			return err
		}
	}
	for _, file := range files {
		file.commit()
	}
	r.whole = true
	return nil
}

// takeBack returns the files that a failed write has touched to the last whole
// session. If there was none, or that fails too, it removes all the files.
func (r *Recorder) takeBack(touched []*recordedFile) {
	if !r.whole {
		r.discard()
		return
	}
	for _, file := range touched {
		if err := file.restore(); err != nil {
			r.discard()
			return
		}
	}
}

// discard removes the files that this recorder has made.
func (r *Recorder) discard() {
	r.whole = false
	for _, file := range r.files() {
		file.remove()
	}
}
