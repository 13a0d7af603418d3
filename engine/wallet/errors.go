package wallet

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"roulette/engine/books"
)

var (
	// ErrNoTable means that the folder has never held a table.
	ErrNoTable = errors.New("there is no table in this folder")
	// ErrInUse means that another process writes the folder.
	ErrInUse = errors.New("another roulette process is using this folder")
	// ErrNotFound means that the journal has no such entry or round.
	ErrNotFound = errors.New("not in the journal")

	errForeign   = errors.New("the journal is empty, or is not a roulette journal")
	errHash      = errors.New("its hash does not match its contents and the entry before")
	errSignature = errors.New("it is not signed by the table's key")
)

// EntryError is a stored entry that is at fault.
type EntryError struct {
	Seq   books.Seq
	Cause error
}

func (e *EntryError) Error() string { return fmt.Sprintf("entry %d: %v", e.Seq, e.Cause) }
func (e *EntryError) Unwrap() error { return e.Cause }

// Locked is a folder that cannot be used until a person acts. Nothing in it has been changed.
type Locked struct {
	Cause  error
	Advice string
}

func (e *Locked) Error() string { return e.Cause.Error() + ". " + e.Advice }
func (e *Locked) Unwrap() error { return e.Cause }

const adviseRestore = "Keep the folder as it is, and bring back the newest backup with roulette restore."

// Explain turns an error that means a damaged journal, or a disk that is full
// or read-only, into a Locked. It returns any other as it is.
func Explain(err error) error {
	if _, explained := errors.AsType[*Locked](err); explained {
		return err
	}
	if isDamage(err) {
		return &Locked{fmt.Errorf("the journal is damaged: %w", err), adviseRestore}
	}
	if cause := DiskFault(err); cause != nil {
		return &Locked{cause, "Mend that and try again: nothing has been lost."}
	}
	return err
}

func isDamage(err error) bool {
	failure, _ := errors.AsType[sqlite3.Error](err)
	_, badEntry := errors.AsType[*EntryError](err)
	return badEntry || failure.Code == sqlite3.ErrCorrupt || failure.Code == sqlite3.ErrNotADB || failure.Code == sqlite3.ErrError
}

// SQLITE_IOERR_SHMSIZE and SQLITE_IOERR_SHMOPEN: no room for the log's index.
var errShmSize, errShmOpen = sqlite3.ErrIoErr.Extend(19), sqlite3.ErrIoErr.Extend(18)

// DiskFault says in plain words why a disk refused a write. It returns nil for
// any other error, such as a failed sync, after which the write may yet be there.
func DiskFault(err error) error {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch {
	case failure.Code == sqlite3.ErrFull, failure.ExtendedCode == errShmSize, failure.ExtendedCode == errShmOpen,
		errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return errors.New("the disk is full")
	case failure.Code == sqlite3.ErrReadonly, failure.Code == sqlite3.ErrCantOpen, failure.ExtendedCode == sqlite3.ErrIoErrWrite,
		errors.Is(err, syscall.EROFS):
		return fmt.Errorf("the disk is read-only or failing (%w)", err)
	}
	return nil
}
