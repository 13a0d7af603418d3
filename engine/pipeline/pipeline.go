// Package pipeline works through a stream on all cores, keeping its order and
// holding only a few batches of it at a time.
package pipeline

import (
	"context"
	"iter"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Run passes each item of source through work, on any core, and then through
// sink, in order and on the caller's goroutine. It stops at the first error.
// Every item before an error of the source still reaches the sink. A core takes
// batchSize items at a time, which should be a millisecond of work or more.
func Run[In, Out any](ctx context.Context, batchSize int, source iter.Seq2[In, error], work func(In) Out, sink func(Out) error) error {
	ctx, stop := context.WithCancel(ctx)
	var running errgroup.Group
	// Each batch's place in this queue is taken before its work starts.
	queue := make(chan chan []Out, 2*runtime.GOMAXPROCS(0))
	start := func(batch []In) bool {
		done := make(chan []Out, 1)
		select {
		case queue <- done:
		case <-ctx.Done():
			return false
		}
		running.Go(func() error {
			results := make([]Out, len(batch))
			for i, item := range batch {
				results[i] = work(item)
			}
			done <- results
			return nil
		})
		return true
	}
	running.Go(func() error {
		defer close(queue)
		return feed(ctx, batchSize, source, start)
	})
	sinkErr := drain(queue, sink)
	stop()
	if sourceErr := running.Wait(); sinkErr == nil {
		return sourceErr
	}
	return sinkErr
}

func feed[In any](ctx context.Context, batchSize int, source iter.Seq2[In, error], start func([]In) bool) error {
	batch := make([]In, 0, batchSize)
	for item, err := range source {
		if err != nil {
			start(batch)
			return err
		}
		if batch = append(batch, item); len(batch) == batchSize {
			if !start(batch) {
				return ctx.Err()
			}
			batch = make([]In, 0, batchSize)
		}
	}
	start(batch)
	return ctx.Err()
}

func drain[Out any](queue <-chan chan []Out, sink func(Out) error) error {
	for done := range queue {
		for _, result := range <-done {
			if err := sink(result); err != nil {
				return err
			}
		}
	}
	return nil
}
