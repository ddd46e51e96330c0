package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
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

// run runs a process to its end, and adds the time that it took.
func (t *timings) run(cmd *exec.Cmd, input string, out io.Writer) {
	var stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), out, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		must(fmt.Errorf("%s: %w\n%s", cmd.Args[0], err, &stderr))
	}
	*t = append(*t, time.Since(start))
}

// answer is run for a command whose output is wanted.
func (t *timings) answer(input string, command ...string) string {
	var out strings.Builder
	t.run(exec.Command(command[0], command[1:]...), input, &out)
	return out.String()
}

// A gauge measures the time and the memory of long runs. It discards their
// output, and looks at the memory now and then as that comes.
type gauge struct {
	times       timings
	table, rest int // the most KB seen in the solver's table and outside it

	cmd    *exec.Cmd
	looked time.Time
}

func (g *gauge) run(input string, command ...string) {
	g.cmd = exec.Command(command[0], command[1:]...)
	g.times.run(g.cmd, input, g)
}

// mapping matches one in Linux's smaps. The solver's table alone has the flag hg, for huge pages.
var mapping = regexp.MustCompile(`(?s)\nRss: *(\d+).*?VmFlags:([^\n]*)`)

func (g *gauge) Write(output []byte) (int, error) {
	if time.Since(g.looked) > 50*time.Millisecond {
		smaps, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", g.cmd.Process.Pid))
		inTable := map[bool]int{}
		for _, m := range mapping.FindAllStringSubmatch(string(smaps), -1) {
			resident, _ := strconv.Atoi(m[1])
			inTable[strings.Contains(m[2], " hg")] += resident
		}
		g.table, g.rest, g.looked = max(g.table, inTable[true]), max(g.rest, inTable[false]), time.Now()
	}
	return len(output), nil
}

func (g *gauge) String() string { return g.times.runs() + g.memory() }

// memory is the end of a sentence, or "" where it is not known.
func (g *gauge) memory() (text string) {
	if g.rest > 0 {
		text = fmt.Sprintf(", in %.1f MB", float64(g.rest)/1024)
	}
	if g.table > 0 {
		text += fmt.Sprintf(" beside %d MB of the solver's fixed table", g.table/1024)
	}
	return text
}
