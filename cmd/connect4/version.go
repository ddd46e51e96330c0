package main

import (
	"fmt"
	"runtime/debug"
)

// version describes this binary from what the Go toolchain recorded in it.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "connect4 (no build information)\n"
	}
	name := info.Main.Version
	if name == "" || name == "(devel)" {
		name = "(devel)"
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" { // before Go 1.24 only this names the commit
				name += " " + setting.Value
			}
		}
	}
	return fmt.Sprintf("connect4 %s %s\n", name, info.GoVersion)
}
