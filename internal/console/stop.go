package console

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"time"
)

// cleanUpLimit is how long the clean-ups may take before the process dies all the same.
const cleanUpLimit = 5 * time.Second

// stopping holds the clean-ups. It is global because signals go to the whole process.
var stopping struct {
	sync.Mutex
	cleanUps []*func() // pointers, since functions cannot be compared
	watch    sync.Once
}

// OnStop has cleanUp run if a signal such as Ctrl-C ends the process, until
// cancel is called. Clean-ups run beside the rest of the program, the latest
// first, and then the process dies as it would have without them.
func OnStop(cleanUp func()) (cancel func()) {
	stopping.watch.Do(watchSignals)
	stopping.Lock()
	defer stopping.Unlock()
	stopping.cleanUps = append(stopping.cleanUps, &cleanUp)
	return func() {
		stopping.Lock()
		defer stopping.Unlock()
		stopping.cleanUps = slices.DeleteFunc(stopping.cleanUps, func(f *func()) bool { return f == &cleanUp })
	}
}

func watchSignals() {
	caught := make(chan os.Signal, 1)
	for _, fatal := range fatalSignals {
		if !signal.Ignored(fatal) { // An ignored signal, as under nohup, stays ignored.
			signal.Notify(caught, fatal)
		}
	}
	go stopOnSignal(caught)
}

// stopOnSignal waits for a signal, runs the clean-ups, and has the process die of that signal.
func stopOnSignal(caught chan os.Signal) {
	fatal := <-caught
	die := func() {
		// Signals are caught until now, because timeout(1) and a closing
		// terminal each send two, and the second would cut the clean-ups short.
		signal.Stop(caught)
		dieOf(fatal)
	}
	time.AfterFunc(cleanUpLimit, die)

	// The lock is never released. The rest of the program then waits when it
	// cancels a clean-up, and so cannot finish before the process dies.
	stopping.Lock()
	for i := len(stopping.cleanUps) - 1; i >= 0; i-- {
		cleanUp := *stopping.cleanUps[i]
		cleanUp()
	}
	die()
}
