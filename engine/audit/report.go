package audit

import (
	"errors"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/wallet"
)

// MaxListed is how many restarts, and how many voids, a report lists: the
// newest. All are counted.
const MaxListed = 1000

// Report is what an audit found. After a fault, it covers the entries before it.
type Report struct {
	OK         bool   `json:"ok"`
	Rounds     int64  `json:"rounds"`     // that have ended, in any way
	Unfinished int64  `json:"unfinished"` // reserved and not yet ended: in play, or awaiting the next start
	Fault      *Fault `json:"fault,omitzero"`

	Table     string         `json:"table"`
	Signer    string         `json:"signer"`
	Practice  bool           `json:"practice"`
	Currency  money.Currency `json:"currency"`
	Head      wallet.Head    `json:"head"`
	Witnesses int            `json:"witnesses"` // found in the journal
	Meters    books.Meters   `json:"meters"`
	Owed      money.Amount   `json:"owed"`
	RealWheel int64          `json:"realWheel"` // rounds that are not provably fair

	RestartCount int64     `json:"restartCount"`
	Restarts     []Restart `json:"restarts"`
	Voids        []Void    `json:"voids"`

	started bool
}

// Fault is the first thing wrong with a journal.
type Fault struct {
	Entry books.Seq `json:"entry,omitzero"` // 0 if the file itself cannot be read
	Cause string    `json:"cause"`
}

func (f *Fault) Error() string {
	if f.Entry == 0 {
		return f.Cause
	}
	return fmt.Sprintf("entry %d: %s", f.Entry, f.Cause)
}

// Restart is a start after the first. It dropped the seed of the round in play.
type Restart struct {
	Entry      books.Seq         `json:"entry"`
	At         books.Millis      `json:"at"`
	Round      books.RoundNumber `json:"round"`
	AfterCrash bool              `json:"afterCrash"`
	Epoch      books.Epoch       `json:"epoch,omitzero"` // set if the table was restored from a backup
	Refunded   *money.Amount     `json:"refunded,omitzero"`
}

// Describe says in a line what kind of restart it was.
func (r Restart) Describe(currency money.Currency) string {
	text := "after a clean stop"
	if r.Epoch != "" {
		text = "restored from a backup as epoch " + string(r.Epoch)
	} else if r.AfterCrash {
		text = "after a crash or power cut"
	}
	if r.Refunded != nil {
		text += "; the reserved round's " + currency.Format(*r.Refunded) + " was refunded"
	}
	return text
}

// Void is a round that a supervisor cancelled.
type Void struct {
	Entry  books.Seq         `json:"entry"`
	At     books.Millis      `json:"at"`
	Round  books.RoundNumber `json:"round"`
	By     string            `json:"by"`
	Reason string            `json:"reason"`
	Stake  money.Amount      `json:"stake"`
	// On a real wheel these two are unknown.
	Pocket   *rules.Pocket `json:"pocket,omitzero"`
	WouldPay *money.Amount `json:"wouldPay,omitzero"`
}

// Describe says in a line who voided the round, why, and what it would have paid.
func (v Void) Describe(currency money.Currency) string {
	text := fmt.Sprintf("by %s, %q; staked %s", v.By, v.Reason, currency.Format(v.Stake))
	if v.Pocket == nil {
		return text + " on a real wheel"
	}
	return fmt.Sprintf("%s, and %s would have paid %s", text, v.Pocket.Call(), currency.Format(*v.WouldPay))
}

// note takes in an entry that has just been applied to the books.
func (r *Report) note(entry *books.Entry, b *books.Books) {
	switch body := entry.Body.(type) {
	case *books.Start:
		if r.started {
			r.restart(Restart{Entry: entry.Seq, At: entry.At, Round: entry.Round, AfterCrash: body.AfterCrash})
		}
		r.started = true
	case *books.Restore:
		r.restart(Restart{Entry: entry.Seq, At: entry.At, Round: entry.Round, Epoch: body.Epoch})
		r.started = false // The start that follows belongs to this restore.
	case *books.Reserve:
		if body.RealWheel {
			r.RealWheel++
		}
	case *books.Cancel:
		r.cancel(entry, b.Last)
	}
}

func (r *Report) restart(restart Restart) {
	r.RestartCount++
	r.Restarts = appendNewest(r.Restarts, restart)
}

func (r *Report) cancel(entry *books.Entry, round *books.Round) {
	stake, _ := round.Totals()
	if round.Status == books.Refunded {
		if n := len(r.Restarts); n > 0 {
			r.Restarts[n-1].Refunded = &stake
		}
		return
	}
	void := Void{Entry: entry.Seq, At: entry.At, Round: round.Number, By: round.By, Reason: round.Reason, Stake: stake}
	if round.HasPocket() {
		void.Pocket, void.WouldPay = new(round.Pocket), new(round.WouldPay(round.Pocket))
	}
	r.Voids = appendNewest(r.Voids, void)
}

func appendNewest[T any](list []T, item T) []T {
	return append(list[max(0, len(list)+1-MaxListed):], item)
}

func (r *Report) close(state wallet.State, err error) {
	b := state.Books
	r.OK, r.Head, r.Table, r.Signer, r.Practice = err == nil, state.Head, b.TableID, b.Signer, b.Practice
	r.Rounds = int64(max(b.Round-1, 0))
	if b.Settings != nil {
		r.Currency = b.Settings.Currency
	}
	if bad, ok := errors.AsType[*wallet.EntryError](err); ok {
		r.Fault = &Fault{bad.Seq, bad.Cause.Error()}
		return // A refused entry leaves the books' figures half changed.
	}
	if err != nil {
		r.Fault = &Fault{state.Head.Seq + 1, "it cannot be read: " + err.Error()}
		return
	}
	r.Meters, r.Owed = b.Meters, b.Owed()
	if b.Reserved != nil {
		r.Unfinished = 1
	}
}
