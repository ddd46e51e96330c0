// Since 1.25, Go counts only the cores that a container may use, but not for a
// module that names an older Go. Those older ones would refuse the setting.

//go:build go1.25

//go:debug containermaxprocs=1

package main
