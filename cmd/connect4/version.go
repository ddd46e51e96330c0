package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
)

// release is set by "make dist".
var release string

// unreleased is what Go calls a build that has no version.
const unreleased = "(devel)"

// version describes this binary, if need be from what the Go toolchain recorded in it.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "connect4 (no build information)\n"
	}
	name := cmp.Or(release, info.Main.Version, unreleased)
	if name == unreleased { // Before Go 1.24, only a setting names the commit.
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				name += " " + setting.Value
			}
		}
	}
	return fmt.Sprintf("connect4 %s %s\n", name, info.GoVersion)
}
