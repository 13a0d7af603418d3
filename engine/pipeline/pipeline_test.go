package pipeline_test

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync/atomic"
	"testing"

	"roulette/engine/pipeline"
)

var errBroken = errors.New("broken")

// count yields 0, 1, 2 and so on, then an error in place of failAt.
func count(failAt int, read *atomic.Int64) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for i := 0; i != failAt; i++ {
			if read.Add(1); !yield(i, nil) {
				return
			}
		}
		yield(0, errBroken)
	}
}

func double(n int) int {
	if n%7 == 0 {
		runtime.Gosched()
	}
	return 2 * n
}

func TestOrderUpToASourceError(t *testing.T) {
	for _, items := range []int{0, 1, 9, 10, 11, 5000} {
		next := 0
		err := pipeline.Run(t.Context(), 10, count(items, new(atomic.Int64)), double, func(got int) error {
			if got != 2*next {
				t.Errorf("item %d is %d", next, got)
			}
			next++
			return nil
		})
		if !errors.Is(err, errBroken) || next != items {
			t.Errorf("%d of %d items, then %v", next, items, err)
		}
	}
}

func TestASinkErrorStopsAnEndlessSource(t *testing.T) {
	var read atomic.Int64
	err := pipeline.Run(t.Context(), 10, count(-1, &read), double, func(int) error { return errBroken })
	if most := int64(10 * (2*runtime.GOMAXPROCS(0) + 2)); !errors.Is(err, errBroken) || read.Load() > most {
		t.Errorf("%v after reading %d items, want at most %d", err, read.Load(), most)
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := pipeline.Run(ctx, 10, count(-1, new(atomic.Int64)), double, func(int) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
