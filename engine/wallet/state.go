package wallet

import "roulette/engine/books"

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
	if err := r.follows(row); err != nil {
		return nil, err
	}
	if !row.SignedBy(signer) {
		return nil, &EntryError{row.Seq, errSignature}
	}
	return row.Entry()
}

// follows checks a row's hash against the stored row before it.
func (r *Reader) follows(row *Row) error {
	previous, err := r.Row(row.Seq - 1)
	if err != nil {
		return &EntryError{row.Seq - 1, err}
	}
	return row.Follows(previous.Head)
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
