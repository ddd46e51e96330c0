package check

import (
	"testing"

	"connect4/internal/check/topic"
)

func TestTheTableTellsOfHiddenTestsOnlyIfTheyMatter(t *testing.T) {
	const tests = 100
	for _, want := range []struct {
		passed        int
		table, detail string
	}{
		{100, "ok", ""},
		{91, "ok", "other faults hide 9 of its 100 tests"},
		{90, "ok so far (other faults hide some of its tests)", "other faults hide 10 of its 100 tests"},
		{51, "ok so far (other faults hide some of its tests)", "other faults hide 49 of its 100 tests"},
		{50, "not judged (other faults are in the way)", "other faults are in the way"},
	} {
		v := verdictByTests(topic.Computer, tests, want.passed)
		if v.inShort() != want.table || v.Detail != want.detail {
			t.Errorf("%d passed: the table has %q, and the detail is %q", want.passed, v.inShort(), v.Detail)
		}
	}
}
