package main

import (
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

// run runs a command on an input, adds the time that it took, and returns its output.
func (t *timings) run(input string, command ...string) string {
	var output strings.Builder
	cmd := exec.Command(command[0], command[1:]...)
	*t = append(*t, timeProcess(cmd, input, &output))
	return output.String()
}

// timeProcess runs a process to its end, and returns the time that it took. The process must succeed.
func timeProcess(cmd *exec.Cmd, input string, output io.Writer) time.Duration {
	var stderr strings.Builder
	cmd.Stdin = strings.NewReader(input)
	cmd.Stdout = output
	cmd.Stderr = &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		must(fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, &stderr))
	}
	return time.Since(start)
}

// percentile returns the least timing that the given percentage of them do not exceed.
func (t timings) percentile(percent float64) time.Duration {
	sorted := slices.Clone(t)
	slices.Sort(sorted)
	rank := int(math.Ceil(percent / 100 * float64(len(t))))
	return sorted[rank-1]
}

func (t timings) median() time.Duration { return t.percentile(50) }

// ratio returns how many times as long a takes as b, at the median.
func ratio(a, b timings) float64 { return float64(a.median()) / float64(b.median()) }

// String describes many short waits, in milliseconds.
func (t timings) String() string {
	return fmt.Sprintf("median %.1f ms, 99th percentile %.0f ms, worst %.0f ms, of %d",
		milliseconds(t.median()), milliseconds(t.percentile(99)), milliseconds(slices.Max(t)), len(t))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// inSeconds describes a few runs of one command.
func (t timings) inSeconds() string {
	return fmt.Sprintf("%.3f s (median of %d, from %.3f to %.3f)",
		t.median().Seconds(), len(t), slices.Min(t).Seconds(), slices.Max(t).Seconds())
}
