package wallet

import (
	"context"
	"errors"
	"fmt"
	"math"

	"roulette/engine/books"
	"roulette/engine/pipeline"
)

// Replay takes state through the entries after it, up to last, and calls visit
// after each. An empty State starts at the journal's beginning. No entry is
// applied before its hash and the table's signature have vouched for it; that
// and the decoding run on all cores. The first fault is an EntryError.
func (r *Reader) Replay(ctx context.Context, state *State, last books.Seq, visit func(*books.Entry) error) (err error) {
	first, signer := state.Head.Seq+1, state.Books.Signer
	if state.Head.Seq == 0 {
		first = math.MinInt64 // A row slipped in before the first must be seen too.
		if signer, err = r.signer(); err != nil {
			return err
		}
	}
	previous := state.Head
	stretches := func(yield func(*stretch, error) bool) {
		for rows, err := range r.Scan(first, last) {
			if !yield(&stretch{previous: previous, rows: rows, err: err}, nil) {
				return
			}
			if len(rows) > 0 {
				previous = rows[len(rows)-1].Head
			}
		}
	}
	return pipeline.Run(ctx, 1, stretches, func(s *stretch) *stretch { return s.open(signer) }, func(s *stretch) error {
		for i, entry := range s.entries {
			if err := state.Books.Replay(entry); err != nil {
				return &EntryError{entry.Seq, err}
			}
			state.Head = s.rows[i].Head
			if err := visit(entry); err != nil {
				return err
			}
		}
		return s.err
	})
}

// signer returns the key that the first entry names.
func (r *Reader) signer() (string, error) {
	row, err := r.Row(1)
	if errors.Is(err, ErrNotFound) {
		return "", &EntryError{1, errors.New("it is missing")}
	}
	if err != nil {
		return "", err
	}
	entry, err := row.Entry()
	if err != nil {
		return "", err
	}
	genesis, ok := entry.Body.(*books.Genesis)
	if !ok {
		return "", &EntryError{1, fmt.Errorf("a journal begins with its genesis, not with %q", row.Kind)}
	}
	return genesis.Signer, nil
}

// stretch is a batch of rows, cut back to those before its first fault.
type stretch struct {
	previous Head
	rows     []Row
	entries  []*books.Entry
	err      error // the fault after the entries
}

func (s *stretch) open(signer string) *stretch {
	head := s.previous
	for i := range s.rows {
		if err := s.rows[i].Follows(head); err != nil {
			s.rows, s.err = s.rows[:i], err
			break
		}
		head = s.rows[i].Head
	}
	// Each hash covers the signature before it, so the last signature vouches
	// for every row. Only if it fails is the first forged one looked for.
	sound := len(s.rows) == 0 || head.SignedBy(signer)
	s.entries = make([]*books.Entry, 0, len(s.rows))
	for i := range s.rows {
		row := &s.rows[i]
		if (!sound || row.Kind == books.KindCheckpoint) && !row.SignedBy(signer) {
			s.err = &EntryError{row.Seq, errSignature}
			break
		}
		entry, err := row.Entry()
		if err != nil {
			s.err = err
			break
		}
		s.entries = append(s.entries, entry)
	}
	return s
}
