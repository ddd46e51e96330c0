// Package record writes a conversation, as it happens, as a golden session.
//
// Before every prompt appears, the files are made a whole session: the one whose
// input ends at that prompt. Nothing is written in between, so they replay
// exactly even if the program is killed while it waits or thinks.
package record

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"connect4/internal/console"
	"connect4/internal/lines"
)

// An Ending is what the program does when its input ends at a prompt.
type Ending struct {
	Output  string // what follows the prompt's line
	Failure string // the contents of NAME.err, or "" if it ends well
}

// Failure returns the contents of NAME.err for a session that ends badly.
func Failure(status int, stderr string) string { return fmt.Sprintf("status %d\n%s", status, stderr) }

// A Recorder is a console.Listener.
type Recorder struct {
	name      string
	failureOf func(error) string

	in, out  *os.File
	outSize  int64  // bytes of NAME.out, without the ending
	failure  string // what NAME.err holds
	answered bool   // whether any line has been read
	newIn    []byte // since the last prompt
	newOut   []byte
}

// Start creates the files of a session that replays with the given arguments.
// If any file of that session exists, it creates none.
func Start(name string, args []string, failureOf func(error) string) (r *Recorder, err error) {
	for _, extension := range []string{".in", ".out", ".args", ".err"} {
		if _, err := os.Lstat(name + extension); err == nil {
			return nil, fmt.Errorf("cannot record: %s already exists", name+extension)
		}
	}
	r = &Recorder{name: name, failureOf: failureOf}
	if r.in, err = r.create(".in"); err == nil {
		r.out, err = r.create(".out")
	}
	if err == nil && len(args) > 0 {
		err = r.writeNew(".args", strings.Join(args, "\n")+"\n")
	}
	if err != nil {
		for _, f := range []*os.File{r.in, r.out} {
			if f != nil {
				f.Close()
				os.Remove(f.Name())
			}
		}
		return nil, r.describe(err)
	}
	return r, nil
}

func (r *Recorder) create(extension string) (*os.File, error) {
	return os.OpenFile(r.name+extension, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

func (r *Recorder) writeNew(extension, text string) error {
	f, err := r.create(extension)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	return cmp.Or(err, f.Close())
}

func (r *Recorder) describe(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return fmt.Errorf("cannot record: %s: %w", pathErr.Path, pathErr.Err)
	}
	return err
}

// Shown notes output, without its colour escapes. It has no others.
func (r *Recorder) Shown(text string) {
	for more := true; more; {
		var plain string
		plain, text, more = strings.Cut(text, "\x1b")
		r.newOut = append(r.newOut, plain...)
		_, text, _ = strings.Cut(text, "m")
	}
}

// Asking brings the files up to date.
func (r *Recorder) Asking(prompt console.Prompt) error {
	ending := Ending{Output: "\n"}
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
	if finished {
		err = r.write(Ending{})
	}
	return cmp.Or(err, r.describe(r.in.Close()), r.describe(r.out.Close()))
}

// write adds what is new to the files, and replaces the ending.
func (r *Recorder) write(ending Ending) error {
	_, inErr := r.in.Write(r.newIn)
	written, outErr := r.out.WriteAt(append(r.newOut, ending.Output...), r.outSize)
	cutErr := r.out.Truncate(r.outSize + int64(written))
	r.outSize += int64(len(r.newOut))
	r.newIn, r.newOut = r.newIn[:0], r.newOut[:0]
	return r.describe(cmp.Or(inErr, outErr, cutErr, r.setFailure(ending.Failure)))
}

func (r *Recorder) setFailure(failure string) (err error) {
	if failure == r.failure {
		return nil
	}
	if r.failure != "" {
		err = os.Remove(r.name + ".err")
	}
	if r.failure = failure; failure != "" && err == nil {
		err = r.writeNew(".err", failure)
	}
	return err
}
