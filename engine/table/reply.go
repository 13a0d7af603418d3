package table

import (
	"encoding/json"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/wallet"
)

// Reply is a command's answer. Each command says which part it fills, if any.
type Reply struct {
	Slips  []Slip          `json:",omitempty"`
	Shifts []ShiftReport   `json:",omitempty"`
	Rounds []*books.Round  `json:",omitempty"`
	Record json.RawMessage `json:",omitempty"`
	Events []Event         `json:",omitempty"`
	Audit  *audit.Report   `json:",omitempty"`
}

// Slip is the cash desk's receipt for one movement.
type Slip struct {
	books.Cash
	Seq books.Seq
	At  books.Millis
	By  string
}

// ShiftReport is a shift's figures, with the journal's signed hash at its close.
type ShiftReport struct {
	books.Summary
	Head wallet.Head
}

// Event is one line of the event log.
type Event struct {
	Seq   books.Seq
	At    books.Millis
	Kind  books.Kind
	Actor string
	Text  string
}
