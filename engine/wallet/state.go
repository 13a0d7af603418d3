package wallet

import (
	"errors"
	"fmt"

	"roulette/engine/books"
)

// CheckpointEvery is how many entries may follow a checkpoint before the next
// is due, and so about how many StateAt has to replay.
const CheckpointEvery = 256

// State returns the books as they stand now.
func (r *Reader) State() (State, error) {
	head, err := r.Head()
	if err != nil {
		return State{}, err
	}
	return r.StateAt(head.Seq)
}

// StateAt returns the books after one entry. It replays from the checkpoint
// before, checking each hash and rule and the last signature, so its time does
// not grow with the journal. Only an audit checks what lies further back.
func (r *Reader) StateAt(seq books.Seq) (State, error) {
	state, err := r.checkpoint(seq)
	if err != nil {
		return state, err
	}
	for rows, err := range r.Scan(state.Head.Seq+1, seq) {
		if err != nil {
			return state, err
		}
		for i := range rows {
			if err := state.replay(&rows[i]); err != nil {
				return state, err
			}
		}
	}
	if !state.Head.SignedBy(state.Books.Signer) {
		return state, &EntryError{state.Head.Seq, errSignature}
	}
	return state, nil
}

// Checkpoint returns the place of the last checkpoint, or 0.
func (r *Reader) Checkpoint() (books.Seq, error) {
	rows, err := r.OfKind(books.KindCheckpoint, Last, 1)
	if len(rows) == 0 {
		return 0, err
	}
	return rows[0].Seq, err
}

func (r *Reader) checkpoint(upTo books.Seq) (State, error) {
	rows, err := r.OfKind(books.KindCheckpoint, min(upTo, Last-1)+1, 1)
	if err != nil || len(rows) == 0 {
		return State{Books: &books.Books{}}, err
	}
	row := &rows[0]
	if err := r.follows(row); err != nil {
		return State{}, err
	}
	entry, err := row.Entry()
	if err != nil {
		return State{}, err
	}
	copied := entry.Body.(*books.Checkpoint).Books
	if copied == nil || !row.SignedBy(copied.Signer) {
		return State{}, &EntryError{row.Seq, errSignature}
	}
	return State{copied, row.Head}, nil
}

// Vouch decodes a row from anywhere after the first, if the signer signed it as it stands.
func (r *Reader) Vouch(row *Row, signer string) (*books.Entry, error) {
	if !row.SignedBy(signer) {
		return nil, &EntryError{row.Seq, errSignature}
	}
	return r.linked(row)
}

// linked decodes a row whose hash covers its contents and the entry before.
func (r *Reader) linked(row *Row) (*books.Entry, error) {
	previous, err := r.Row(row.Seq - 1)
	if err != nil {
		return nil, &EntryError{row.Seq - 1, err}
	}
	if err := row.Follows(previous.Head); err != nil {
		return nil, err
	}
	return row.Entry()
}

func (s *State) replay(row *Row) error {
	if err := row.Follows(s.Head); err != nil {
		return err
	}
	entry, err := row.Entry()
	if err != nil {
		return err
	}
	if err := s.Books.Replay(entry); err != nil {
		return &EntryError{row.Seq, err}
	}
	s.Head = row.Head
	return nil
}

// Round returns what the journal says of one round, and the head at its last entry.
func (r *Reader) Round(n books.RoundNumber) (*books.Round, Head, error) {
	return r.round(n, func(*Row) error { return nil })
}

// SignedRound is Round for a caller that will vouch for the answer: it checks
// each entry's hash and signature.
func (r *Reader) SignedRound(n books.RoundNumber, signer string) (*books.Round, Head, error) {
	return r.round(n, func(row *Row) error {
		if err := r.follows(row); err != nil {
			return err
		}
		if !row.SignedBy(signer) {
			return &EntryError{row.Seq, errSignature}
		}
		return nil
	})
}

// follows checks a row's hash against the stored row before it.
func (r *Reader) follows(row *Row) error {
	previous, err := r.Row(row.Seq - 1)
	if err != nil {
		return &EntryError{row.Seq - 1, err}
	}
	return row.Follows(previous.Head)
}

func (r *Reader) round(n books.RoundNumber, check func(*Row) error) (round *books.Round, head Head, err error) {
	rows, err := r.rows(`WHERE key IN (?, ?) AND key <> '' ORDER BY seq`, books.ReserveKey(n), books.EndKey(n))
	if err != nil {
		return nil, head, err
	}
	for nth := 1; len(rows) > 0; {
		if err := check(&rows[0]); err != nil {
			return nil, head, err
		}
		entry, err := rows[0].Entry()
		if err != nil {
			return nil, head, err
		}
		if round, err = round.Follow(entry); err != nil {
			return nil, head, &EntryError{entry.Seq, err}
		}
		head, rows = rows[0].Head, rows[1:]
		if len(rows) == 0 && round.RealWheel {
			correction, err := r.Keyed(books.CorrectKey(n, nth))
			if err == nil {
				rows, nth = []Row{*correction}, nth+1
			} else if !errors.Is(err, ErrNotFound) {
				return nil, head, err
			}
		}
	}
	if round == nil {
		return nil, head, fmt.Errorf("round %d is %w", n, ErrNotFound)
	}
	return round, head, nil
}
