package wallet

import (
	"errors"
	"fmt"

	"roulette/engine/books"
)

var (
	// ErrNoTable means that the folder has never held a table.
	ErrNoTable = errors.New("there is no table in this folder")
	// ErrInUse means that another process writes the folder.
	ErrInUse = errors.New("another roulette process is using this folder")
	// ErrNotFound means that the journal has no such entry or round.
	ErrNotFound = errors.New("not in the journal")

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
