package export

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"

	"roulette/engine/books"
	"roulette/engine/pipeline"
	"roulette/engine/wallet"
)

// batch is how many records a core signs at a time.
const batch = 64

// Write writes the selected rounds of a data folder as JSON Lines, and returns
// how many. It replays them first, so the key never signs a round that was
// tampered with. Progress is told how many rounds have been read, of how many.
func Write(ctx context.Context, dir string, selection Selection, out io.Writer, progress func(done, total int64)) (written int64, err error) {
	journal, err := wallet.OpenReader(dir)
	if err != nil {
		return 0, err
	}
	defer journal.Close()
	now, err := journal.State()
	if err != nil {
		return 0, err
	}
	key, err := wallet.ReadKey(dir, now.Books.Signer)
	if err != nil {
		return 0, err
	}
	rounds, err := selection.span(journal, now.Books)
	if err != nil || rounds.first > rounds.last {
		return 0, err
	}
	type signed struct {
		round books.RoundNumber
		line  []byte
		err   error
	}
	issuer, buffered := NewIssuer(now.Books, key), bufio.NewWriterSize(out, 1<<16)
	err = pipeline.Run(ctx, batch, rounds.read(ctx, journal, now.Head.Seq), func(f finished) (s signed) {
		if s.round = f.round.Number; selection.Seat == 0 || f.round.Play(selection.Seat) != nil {
			s.line, s.err = issuer.Record(f.round, f.head, selection.Seat)
		}
		return s
	}, func(s signed) error {
		progress(int64(s.round-rounds.first+1), int64(rounds.last-rounds.first+1))
		if s.line == nil {
			return s.err
		}
		written++
		_, err := buffered.Write(append(s.line, '\n'))
		return err
	})
	if flushErr := buffered.Flush(); err == nil {
		err = flushErr
	}
	return written, err
}

// finished is a round that nothing can change any more, and the journal's head
// at its last entry.
type finished struct {
	round *books.Round
	head  wallet.Head
}

var errEnough = errors.New("no more rounds are wanted")

// read replays the span's rounds, reading no further than the entry last. A
// round is held back until the next is reserved, as it may yet be corrected.
func (s span) read(ctx context.Context, journal *wallet.Reader, last books.Seq) iter.Seq2[finished, error] {
	return func(yield func(finished, error) bool) {
		state, err := s.start(journal)
		if err != nil {
			yield(finished{}, err)
			return
		}
		var held finished
		err = journal.Replay(ctx, &state, last, func(entry *books.Entry) error {
			switch entry.Body.(type) {
			case *books.Settle, *books.Cancel, *books.Correct:
				held = finished{state.Books.Last, state.Head}
			case *books.Reserve:
				if held.round != nil && !yield(held, nil) || entry.Round > s.last {
					return errEnough
				}
				held = finished{}
			}
			return nil
		})
		if !errors.Is(err, errEnough) && (err != nil || held.round != nil) {
			yield(held, err)
		}
	}
}

// start returns the books just before the span's first round was reserved.
func (s span) start(journal *wallet.Reader) (wallet.State, error) {
	if s.first == 1 {
		return wallet.State{Books: &books.Books{}}, nil
	}
	reserve, err := journal.Keyed(books.ReserveKey(s.first))
	if err != nil {
		return wallet.State{}, fmt.Errorf("the reserve of round %d: %w", s.first, err)
	}
	return journal.StateAt(reserve.Seq - 1)
}
