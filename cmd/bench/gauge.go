package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// sampleEvery is the least time between two looks at a process's memory.
const sampleEvery = 50 * time.Millisecond

// A gauge measures the time and the memory of long runs. It takes their output
// only to discard it, and looks at the memory now and then as the output comes.
type gauge struct {
	times   timings
	tableKB int // the most seen in the solver's table
	otherKB int // the most seen outside the table

	running    *exec.Cmd
	lastSample time.Time
}

func (g *gauge) run(input string, command ...string) {
	g.running = exec.Command(command[0], command[1:]...)
	g.times = append(g.times, timeProcess(g.running, input, g))
}

// Write takes the output of the running process.
func (g *gauge) Write(output []byte) (int, error) {
	if time.Since(g.lastSample) > sampleEvery {
		tableKB, otherKB := residentMemory(g.running.Process.Pid)
		g.tableKB = max(g.tableKB, tableKB)
		g.otherKB = max(g.otherKB, otherKB)
		g.lastSample = time.Now()
	}
	return len(output), nil
}

// mappingPattern matches the resident KB and the flags of one memory mapping in Linux's /proc/PID/smaps.
var mappingPattern = regexp.MustCompile(`(?s)\nRss: *(\d+).*?VmFlags:([^\n]*)`)

// residentMemory returns how much a process holds in the solver's table and outside it.
// Both are 0 on a system other than Linux, and for a process that has ended.
func residentMemory(pid int) (tableKB, otherKB int) {
	const hugePages = "hg" // only the solver's table has this flag
	smaps, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps", pid))
	for _, mapping := range mappingPattern.FindAllStringSubmatch(string(smaps), -1) {
		residentKB, _ := strconv.Atoi(mapping[1])
		flags := strings.Fields(mapping[2])
		if slices.Contains(flags, hugePages) {
			tableKB += residentKB
		} else {
			otherKB += residentKB
		}
	}
	return tableKB, otherKB
}

func (g *gauge) String() string { return g.times.inSeconds() + g.memory() }

// memory describes the memory as the end of a sentence, which is "" if none was seen.
func (g *gauge) memory() string {
	text := ""
	if g.otherKB > 0 {
		text = fmt.Sprintf(", in %.1f MB", float64(g.otherKB)/1024)
	}
	if g.tableKB > 0 {
		text += fmt.Sprintf(" beside %d MB of the solver's fixed table", g.tableKB/1024)
	}
	return text
}
