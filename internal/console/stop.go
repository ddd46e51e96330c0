package console

import (
	"os"
	"os/signal"
	"slices"
	"sync"
	"time"
)

// cleanUpLimit ends a process whose clean-up hangs.
const cleanUpLimit = 5 * time.Second

// Signals belong to the whole process, and so does this.
var stopping struct {
	sync.Mutex
	cleanUps []*func()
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
	for _, s := range fatalSignals {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(caught, s)
		}
	}
	go func() {
		s := <-caught
		die := func() {
			signal.Stop(caught) // not sooner: timeout(1) and a closing terminal each send two
			dieOf(s)
		}
		time.AfterFunc(cleanUpLimit, die)
		stopping.Lock() // for good, so that the program cannot finish first
		for i := len(stopping.cleanUps) - 1; i >= 0; i-- {
			(*stopping.cleanUps[i])()
		}
		die()
	}()
}
