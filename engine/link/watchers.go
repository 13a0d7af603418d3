package link

import (
	"context"
	"sync"
)

// watchers hands each of its readers the newest value. Its owner's lock guards it.
type watchers[T any] map[chan T]struct{}

// add returns a channel that is closed, under the lock, when its reader or its owner ends.
func (w *watchers[T]) add(lock sync.Locker, reader, owner context.Context) chan T {
	if *w == nil {
		*w = watchers[T]{}
	}
	watcher := make(chan T, 1)
	(*w)[watcher] = struct{}{}
	go func() {
		select {
		case <-reader.Done():
		case <-owner.Done():
		}
		lock.Lock()
		defer lock.Unlock()
		delete(*w, watcher)
		close(watcher)
	}()
	return watcher
}

func (w watchers[T]) tell(value T) {
	for watcher := range w {
		offer(watcher, value)
	}
}
