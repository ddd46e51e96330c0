package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
)

// release is set by "make dist".
var release string

// version describes this binary, if need be from what the Go toolchain recorded in it.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "connect4 (no build information)\n"
	}
	name := cmp.Or(release, info.Main.Version, "(devel)")
	for _, setting := range info.Settings {
		if name == "(devel)" && setting.Key == "vcs.revision" { // before Go 1.24 only this names the commit
			name += " " + setting.Value
		}
	}
	return fmt.Sprintf("connect4 %s %s\n", name, info.GoVersion)
}
