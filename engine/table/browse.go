package table

import (
	"cmp"

	"roulette/engine/books"
	"roulette/engine/wallet"
)

// Page asks staff's questions a page at a time: up to Limit, newest first,
// before the entry Before (0: the newest).
type Page struct {
	Before books.Seq
	Limit  int
}

// browse adds a page of entries to the reply: those of one kind, or with none the event log.
func (p Page) browse(c *call, kind books.Kind, add func(*wallet.Row) error) error {
	c.later = func() (err error) {
		var rows []wallet.Row
		if before := cmp.Or(p.Before, wallet.Last); kind == "" {
			rows, err = c.wallet.Events(before, pageOf(p.Limit))
		} else {
			rows, err = c.wallet.OfKind(kind, before, pageOf(p.Limit))
		}
		for i := 0; i < len(rows) && err == nil; i++ {
			err = add(&rows[i])
		}
		return err
	}
	_, err := c.signedIn()
	return err
}

// Events fills the reply's Events.
type Events struct{ Page }

func (e Events) run(c *call) error {
	currency := c.books().Settings.Currency
	return e.browse(c, "", func(row *wallet.Row) error {
		entry, err := row.Entry()
		if err == nil {
			c.reply.Events = append(c.reply.Events, Event{row.Seq, row.At, row.Kind, row.Actor, entry.Describe(currency)})
		}
		return err
	})
}

// Slips fills the reply's Slips.
type Slips struct{ Page }

func (s Slips) run(c *call) error { return s.browse(c, books.KindCash, c.reply.addSlip) }

// Shifts fills the reply's Shifts with closed ones. The open one is on the Desk.
type Shifts struct{ Page }

func (s Shifts) run(c *call) error { return s.browse(c, books.KindCloseShift, c.reply.addShift) }
