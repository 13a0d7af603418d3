// Package rngtest puts long runs of derived pockets through statistical tests.
package rngtest

import (
	"context"
	"encoding/binary"
	"io"

	"roulette/engine/fair"
	"roulette/engine/pipeline"
	"roulette/engine/rules"
)

// stretch is how many nonces one core derives at a time.
const stretch = 1 << 15

// Source is a pair of seeds with the nonces 0 to Rounds-1.
type Source struct {
	ServerSeed, ClientSeed string
	Rounds                 uint64
}

// Test derives the source's pockets on all cores and judges them. They are
// counted in nonce order, so the number of cores changes nothing. Progress is
// told of each further number of rounds done.
func (s Source) Test(ctx context.Context, wheel rules.Wheel, progress func(rounds int)) (Report, error) {
	tally, size := NewTally(wheel), wheel.Size()
	err := derive(ctx, s, func(d fair.Digest) rules.Pocket { return rules.Pocket(d.Index(size)) }, func(pockets []rules.Pocket) error {
		tally.Add(pockets)
		progress(len(pockets))
		return nil
	})
	return tally.Report(), err
}

// WriteRaw writes, for each nonce, the four bytes from which the pocket is scaled.
func (s Source) WriteRaw(ctx context.Context, out io.Writer) error {
	return derive(ctx, s, fair.Digest.U, func(words []uint32) error { return binary.Write(out, binary.BigEndian, words) })
}

func derive[Value any](ctx context.Context, s Source, read func(fair.Digest) Value, sink func([]Value) error) error {
	starts := func(yield func(uint64, error) bool) {
		for start := uint64(0); start < s.Rounds; start += stretch {
			if !yield(start, nil) {
				return
			}
		}
	}
	return pipeline.Run(ctx, 1, starts, func(start uint64) []Value {
		pair, values := fair.NewPair(s.ServerSeed, s.ClientSeed), make([]Value, min(stretch, s.Rounds-start))
		for i := range values {
			values[i] = read(pair.Digest(start + uint64(i)))
		}
		return values
	}, sink)
}
