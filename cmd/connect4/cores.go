// Since 1.25, Go can count only the cores that a container may use. A module that
// names an older Go, as this one does, must ask for that with the setting below.
// An older toolchain would refuse the setting, so the build line hides it.

//go:build go1.25

//go:debug containermaxprocs=1

package main
