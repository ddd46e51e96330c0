package solver

import (
	"sync"
	"sync/atomic"
)

// Spread hands the jobs from 0 to count-1, in order, to some threads, and waits
// for them. A thread stops when its job returns false. Spread returns how many
// jobs were done, and those are always the first ones.
func Spread(threads, count int, job func(i int) (goOn bool)) int {
	var taken atomic.Int64
	var working sync.WaitGroup
	for range min(threads, count) {
		working.Add(1)
		go func() {
			defer working.Done()
			for {
				i := int(taken.Add(1)) - 1
				if i >= count {
					return
				}
				if goOn := job(i); !goOn {
					return
				}
			}
		}()
	}
	working.Wait()
	return min(int(taken.Load()), count)
}
