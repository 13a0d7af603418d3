package table

import (
	"context"
	"slices"

	"roulette/engine/books"
	"roulette/engine/staff"
)

// Pair gives a terminal its post, or revokes it. Only a supervisor may.
type Pair struct {
	books.Terminal
	Revoke bool
}

func (p Pair) run(c *call) error {
	if err := c.as(staff.Supervisor); err != nil {
		return err
	}
	return c.write(&books.Entry{Actor: c.actor(), Body: &books.Pair{Terminal: p.Terminal, Revoke: p.Revoke}}, func() {
		for conn := range c.conns {
			if conn.grant.Terminal == p.Key {
				c.disconnect(conn)
			}
		}
	})
}

// Terminal looks a paired terminal up by its key.
func (t *Table) Terminal(ctx context.Context, key string) (terminal books.Terminal, paired bool, err error) {
	err = t.exec(ctx, func() error {
		terminals := t.books().Terminals
		if i := slices.IndexFunc(terminals, func(known books.Terminal) bool { return known.Key == key }); i >= 0 {
			terminal, paired = terminals[i], true
		}
		return nil
	})
	return terminal, paired, err
}

// Present tells the consoles which terminals are connected, by key, and which
// wait to be paired. The table keeps both values.
func (t *Table) Present(online map[string]bool, applicants []Applicant) {
	t.tell(func() {
		t.online, t.applicants = online, applicants
		t.deskChanged()
	})
}
