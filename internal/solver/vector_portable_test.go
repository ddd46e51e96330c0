//go:build !amd64 || purego

package solver

import "testing"

func TestPathsEqualThePortableOne(t *testing.T) {
	t.Skip("not exercised: the AVX2 and AVX-512 paths, which this build lacks")
}
