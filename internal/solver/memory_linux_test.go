package solver

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestATableMustFitTheContainer(t *testing.T) {
	const (
		version1  = "36 27 0:32 / /cg/cpu rw - cgroup cgroup rw,cpu\n40 27 0:36 / /cg/memory rw shared:9 - cgroup cgroup rw,memory\n"
		version2  = "46 27 0:42 / /cg rw shared:4 - cgroup2 cgroup2 rw\n"
		container = "40 27 0:36 /docker/abc /cg/memory ro - cgroup cgroup rw,memory\n"
		unlimited = "9223372036854771712\n"
		small     = "104857600\n" // 100 MB
		large     = "209715200\n"
	)
	for _, test := range []struct {
		name, mounts, groups string
		files                map[string]string
		limited              bool
	}{
		{"v2, a namespace's root", version2, "0::/\n", map[string]string{"cg/memory.max": small}, true},
		{"v2, its own limit", version2, "0::/a/b\n", map[string]string{"cg/a/b/memory.max": small, "cg/a/memory.max": large}, true},
		{"v2, an ancestor's", version2, "0::/a/b/c:d\n", map[string]string{"cg/a/b/c:d/memory.max": "max\n", "cg/a/memory.max": small}, true},
		{"v2, a sibling's", version2, "0::/a/b\n", map[string]string{"cg/a/b/memory.max": "max\n", "cg/a/c/memory.max": small}, false},
		{"v2, outside the namespace", version2, "0::/../a\n", map[string]string{"cg/memory.max": small}, false},
		{"v1, its own limit", version1, "4:memory:/a\n1:cpu:/\n", map[string]string{"cg/memory/a/memory.limit_in_bytes": small}, true},
		{"v1, an ancestor's", version1, "4:cpuset,memory:/a/b\n", map[string]string{"cg/memory/a/b/memory.limit_in_bytes": unlimited, "cg/memory/a/memory.limit_in_bytes": small}, true},
		{"v1, another controller's group", version1, "4:memory:/\n1:cpu:/a\n", map[string]string{"cg/memory/a/memory.limit_in_bytes": small}, false},
		{"v1, a container", container, "4:memory:/docker/abc\n", map[string]string{"cg/memory/memory.limit_in_bytes": small}, true},
		{"v1, nested in a container", container, "4:memory:/docker/abc/job\n", map[string]string{"cg/memory/job/memory.limit_in_bytes": small}, true},
		{"v1, another container's mount", container, "4:memory:/docker/abcd\n", map[string]string{"cg/memory/memory.limit_in_bytes": small}, false},
		{"both versions", version1 + version2, "4:memory:/a\n0::/\n", map[string]string{"cg/memory/a/memory.limit_in_bytes": small}, true},
		{"escapes in both paths", `46 27 0:42 /a\134x2db /c\040g rw - cgroup2 cgroup2 rw`, `0::/a\x2db/job`, map[string]string{"c g/job/memory.max": small}, true},
		{"no groups", "", "", nil, false},
	} {
		root := fstest.MapFS{"proc/self/mountinfo": {Data: []byte(test.mounts)}, "proc/self/cgroup": {Data: []byte(test.groups)}}
		for name, text := range test.files {
			root[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if err := checkContainer(root, 64<<20); err != nil {
			t.Errorf("%s: 64 MB: %v", test.name, err)
		}
		if err := checkContainer(root, 100<<20); (err != nil) != test.limited || err != nil && !strings.Contains(err.Error(), "limit is 100 MB") {
			t.Errorf("%s: 100 MB: %v", test.name, err)
		}
	}
}

func TestTheDefaultTableShrinksToFitTheContainer(t *testing.T) {
	for limit, want := range map[string]int{"max": 64, "268435456": 64, "67108864": 16, "16777216": 4, "3000000": 1} {
		root := fstest.MapFS{
			"proc/self/mountinfo": {Data: []byte("46 27 0:42 / /cg rw - cgroup2 cgroup2 rw\n")},
			"proc/self/cgroup":    {Data: []byte("0::/\n")},
			"cg/memory.max":       {Data: []byte(limit + "\n")},
		}
		got := defaultTableMB(containerLimit(root))
		if err := checkContainer(root, uint64(got)<<20); got != want || err != nil {
			t.Errorf("under a limit of %s: %d MB, %v", limit, got, err)
		}
	}
}
