package books

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/settings"
)

// Genesis is a journal's first entry. It makes the table practice or live for good.
type Genesis struct {
	TableID    string             `json:"tableId"`
	Signer     string             `json:"signer"`
	Practice   bool               `json:"practice"`
	TableSeed  fair.Seed          `json:"tableSeed"`
	Settings   *settings.Settings `json:"settings"`
	Supervisor *Appoint           `json:"supervisor,omitempty"`
}

func (g *Genesis) apply(c *change) error {
	if !g.TableSeed.Valid() {
		return errors.New("the table seed is not 64 hex digits")
	}
	c.TableID, c.Signer, c.Practice, c.Round = g.TableID, g.Signer, g.Practice, 1
	c.Seal.TableSeed = g.TableSeed
	if err := (&Configure{g.Settings}).apply(c); err != nil {
		return err
	}
	if g.Supervisor != nil {
		return g.Supervisor.apply(c)
	}
	return c.checkStaff()
}

// Start is the program starting. Whatever chain it had is lost.
type Start struct {
	Version    string `json:"version"`
	AfterCrash bool   `json:"afterCrash,omitempty"` // the run before did not stop cleanly
}

func (s *Start) apply(c *change) error {
	derive(c, "after a crash", &s.AfterCrash, c.Running)
	c.Running = true
	c.Seal.dropChain()
	return nil
}

// Stop is the program ending cleanly.
type Stop struct{}

func (*Stop) apply(c *change) error {
	c.Running = false
	return nil
}

// Event is something worth recording that moves no money.
type Event struct {
	Topic  string `json:"topic"` // "device", "pause", "no spin", "backup"
	Text   string `json:"text"`
	Paused *bool  `json:"paused,omitempty"` // set if it stopped play or let it go on
}

func (e *Event) apply(c *change) error {
	if e.Paused != nil {
		c.Paused = *e.Paused
	}
	return nil
}

// Checkpoint is a copy of the books, from which a reader can start in place
// of the journal's beginning.
type Checkpoint struct {
	Books *Books `json:"books"`
}

func (k *Checkpoint) apply(c *change) error {
	if !c.replay {
		k.Books = c.Clone()
		return nil
	}
	stored, storedErr := json.Marshal(k.Books)
	computed, computedErr := json.Marshal(c.Books)
	if !bytes.Equal(stored, computed) {
		return errors.New("the checkpoint differs from the entries before it")
	}
	return errors.Join(storedErr, computedErr)
}

// Restore marks a journal that has come back from a backup.
type Restore struct {
	Epoch Epoch  `json:"epoch"`
	From  string `json:"from"` // the backup's file name
}

func (r *Restore) apply(c *change) error {
	if r.Epoch == "" || r.Epoch == c.Epoch {
		return errors.New("a restore must start a new epoch")
	}
	c.Epoch, c.Unreconciled, c.Correctable, c.Running = r.Epoch, !c.Practice, false, false
	c.Seal.dropChain()
	return nil
}

// Reconcile sets the seats to what a supervisor has found them to hold since
// the backup, as adjustments, and lets play go on. A seat not listed keeps its balance.
type Reconcile struct {
	Balances []SeatAmount `json:"balances"`
	Reason   string       `json:"reason"`
	Approver string       `json:"approver,omitempty"`
}

func (r *Reconcile) apply(c *change) error {
	if !c.Unreconciled {
		return errors.New("the seats need no reconciling")
	}
	if c.Reserved != nil {
		return errReserved
	}
	for _, want := range r.Balances {
		seat, err := c.Seat(want.Seat)
		if err != nil {
			return err
		}
		if want.Amount < 0 || want.Amount > money.Max {
			return fmt.Errorf("seat %d cannot hold that balance", want.Seat)
		}
		if want.Amount != seat.Balance {
			c.Slips++
			c.seat(seat)
			c.adjust(want.Seat, want.Amount-seat.Balance)
		}
	}
	c.Unreconciled = false
	return nil
}
