package lines

import (
	"regexp"
	"sync"
)

// Pattern compiles an expression at its first use, so that a plain game starts without that cost.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
