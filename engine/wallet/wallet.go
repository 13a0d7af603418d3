// Package wallet keeps the journal: one append-only, hash-chained and signed
// table in SQLite. It is the only package that speaks SQL.
package wallet

import (
	"crypto/ed25519"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/gofrs/flock"
	"github.com/mattn/go-sqlite3"

	"roulette/engine/books"
)

var (
	// ErrNotStored marks a failed commit that is known to have left nothing
	// behind. After any other error the entry may or may not be stored.
	ErrNotStored = errors.New("the journal cannot be written")
	// ErrConflict marks an entry whose place or key is taken by other contents.
	ErrConflict = errors.New("the journal holds another entry in its place")
)

// Wallet is the one writer of a data folder.
type Wallet struct {
	*Reader
	lock   *flock.Flock
	key    ed25519.PrivateKey
	writer *sql.DB
	insert *sql.Stmt
	path   string
	file   os.FileInfo // that the writer has open
}

// State is the books as they stand after the entry at Head.
type State struct {
	Books *books.Books
	Head  Head
}

// Write is an entry ready to commit, and the state once it is committed.
type Write struct {
	Row  Row
	Next State
}

// Key returns the table's signing key.
func (w *Wallet) Key() ed25519.PrivateKey { return w.key }

// Prepare posts an entry to a copy of the books and seals it. An error is a
// rule that the entry breaks; nothing has been written.
func (w *Wallet) Prepare(s State, e *books.Entry) (*Write, error) {
	next := s.Books.Clone()
	e.Seq = s.Head.Seq + 1
	if err := next.Post(e); err != nil {
		return nil, err
	}
	body, err := json.Marshal(e.Body)
	if err != nil {
		return nil, err
	}
	row := Row{
		Head: Head{Seq: e.Seq}, At: e.At, Kind: e.Kind(), Key: e.Key, Request: e.Request, Actor: e.Actor,
		Round: e.Round, Body: body, Postings: e.Postings.Encode(),
	}
	row.Seal(s.Head, w.key)
	return &Write{row, State{next, row.Head}}, nil
}

// Commit makes a write durable. Committing the same write again succeeds and
// changes nothing, which is how a commit in doubt is resolved.
func (w *Wallet) Commit(write *Write) error {
	// SQLite would go on committing to a file that has no name any more.
	if named, err := os.Stat(w.path); errors.Is(err, os.ErrNotExist) || err == nil && !os.SameFile(named, w.file) {
		return fmt.Errorf("%w: %s has been moved, removed or replaced", ErrNotStored, JournalFile)
	}
	r := &write.Row
	_, err := w.insert.Exec(int64(r.Seq), int64(r.At), string(r.Kind), r.Key, r.Request, r.Actor, int64(r.Round),
		string(r.Body), string(r.Postings), r.Hash[:], r.Signature[:])
	failure, ok := errors.AsType[sqlite3.Error](err)
	switch {
	case !ok:
		return err
	case failure.Code == sqlite3.ErrConstraint:
		stored, lookupErr := w.Row(r.Seq)
		if lookupErr == nil && stored.Head == r.Head {
			return nil
		}
		if lookupErr != nil && !errors.Is(lookupErr, ErrNotFound) {
			return lookupErr
		}
		return fmt.Errorf("%w: %w: %w", ErrNotStored, ErrConflict, err)
	case failure.Code == sqlite3.ErrBusy:
		return fmt.Errorf("%w: another program holds it locked", ErrNotStored)
	case failure.ExtendedCode == errShmSize: // The index grows after the log is synced, so a crash would bring the entry back.
		return DiskFault(err)
	case DiskFault(err) != nil:
		return fmt.Errorf("%w: %w", ErrNotStored, DiskFault(err))
	}
	return err
}

// Append prepares and commits an entry, for a caller that has no way to retry.
func (w *Wallet) Append(s State, e *books.Entry) (State, error) {
	write, err := w.Prepare(s, e)
	if err == nil {
		err = w.Commit(write)
	}
	if err != nil {
		return s, err
	}
	return write.Next, nil
}

// Close closes the journal and frees the folder for another process.
func (w *Wallet) Close() error {
	return errors.Join(w.Reader.Close(), w.writer.Close(), w.lock.Unlock())
}
