package main

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// timings are measurements of one thing.
type timings []time.Duration

// percentile returns the least timing that the given percentage of them do not exceed.
func (t timings) percentile(percent float64) time.Duration {
	sorted := slices.Clone(t)
	slices.Sort(sorted)
	return sorted[int(math.Ceil(percent/100*float64(len(t))))-1]
}

func (t timings) median() time.Duration { return t.percentile(50) }

func (t timings) String() string {
	ms := func(percent float64) float64 { return t.percentile(percent).Seconds() * 1000 }
	return fmt.Sprintf("median %.1f ms, 99th percentile %.0f ms, worst %.0f ms, of %d", ms(50), ms(99), ms(100), len(t))
}

// runs describes repeated runs of one command.
func (t timings) runs() string {
	return fmt.Sprintf("%.3f s (median of %d, from %.3f to %.3f)", t.median().Seconds(), len(t), slices.Min(t).Seconds(), slices.Max(t).Seconds())
}

func ratio(a, b timings) float64 { return float64(a.median()) / float64(b.median()) }

// timeProcess runs a command to its end, and adds the time that it took.
// It returns the process's peak memory in bytes, or 0 where that is not known.
func (t *timings) timeProcess(command []string, in io.Reader, out io.Writer) (peakMemory int64, err error) {
	var stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", command[0], err, &stderr)
	}
	*t = append(*t, time.Since(start))
	return peakMemoryOf(cmd.ProcessState), nil
}

// timeAnswer is timeProcess for a short input. It returns the output.
func (t *timings) timeAnswer(input string, command ...string) (string, error) {
	var out strings.Builder
	_, err := t.timeProcess(command, strings.NewReader(input), &out)
	return out.String(), err
}
