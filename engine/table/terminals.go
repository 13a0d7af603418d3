package table

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"roulette/engine/books"
	"roulette/engine/pairing"
	"roulette/engine/staff"
)

// Pair gives a terminal its post, or revokes it. Only a supervisor may. A new
// terminal is named by the Code on its screen, and a paired one by its Key.
type Pair struct {
	books.Terminal
	Code   string
	Revoke bool
}

func (p Pair) run(c *call) (err error) {
	if err := c.as(staff.Supervisor); err != nil {
		return err
	}
	var code pairing.Code
	if p.Key == "" {
		if code, err = pairing.Parse(p.Code); err != nil {
			return err
		}
		if p.Key, err = c.applicant(code.Tag()); err != nil {
			return err
		}
	}
	return c.write(&books.Entry{Actor: c.actor(), Body: &books.Pair{Terminal: p.Terminal, Revoke: p.Revoke}}, func() {
		for conn := range c.conns {
			if conn.grant.Terminal == p.Key {
				c.disconnect(conn)
			}
		}
		if p.Revoke {
			delete(c.memories, p.Key)
		} else if code != "" && c.onPair != nil {
			go c.onPair(p.Key, code)
		}
	})
}

// ErrNotWaiting is also what a terminal's code gives if someone sits between it and the table.
var ErrNotWaiting = errors.New("no terminal with that code is waiting at this table: if one shows it, it has reached another table")

func (t *Table) applicant(tag pairing.Tag) (key string, err error) {
	for _, a := range t.applicants {
		if a.Tag != tag {
			continue
		}
		if key != "" {
			return "", errors.New("two terminals answer to that code: restart the one to be paired")
		}
		key = a.Key
	}
	if key == "" {
		return "", ErrNotWaiting
	}
	return key, nil
}

// FreeName returns a name for a terminal at its post that no other terminal has.
func (d *Desk) FreeName(terminal books.Terminal) string {
	name := terminal.Title()
	for n := 2; slices.ContainsFunc(d.Terminals, func(t TerminalStatus) bool { return t.Name == name && t.Key != terminal.Key }); n++ {
		name = fmt.Sprintf("%s (%d)", terminal.Title(), n)
	}
	return name
}

// Admit connects the paired terminal with that key at its post, or returns nil if there is none.
func (t *Table) Admit(ctx context.Context, key string) (conn *Conn, err error) {
	err = t.exec(ctx, func() error {
		terminals := t.books().Terminals
		if i := slices.IndexFunc(terminals, func(known books.Terminal) bool { return known.Key == key }); i >= 0 {
			conn = t.newConn(Grant{terminals[i].Post, terminals[i].Seat, key})
			t.join(conn)
		}
		return nil
	})
	return conn, err
}

// OnPair names a function to call, on a goroutine of its own, when a terminal has been paired by its code.
func (t *Table) OnPair(paired func(key string, code pairing.Code)) {
	t.tell(func() { t.onPair = paired })
}

// Present tells the consoles which terminals are connected, by key, and which
// wait to be paired. The table keeps both values.
func (t *Table) Present(online map[string]bool, applicants []Applicant) {
	t.tell(func() {
		t.online, t.applicants = online, applicants
		t.deskChanged()
	})
}

// ReportDoor tells the consoles how terminals reach the table, or why they cannot.
func (t *Table) ReportDoor(door Door) {
	t.tell(func() {
		t.door = door
		t.deskChanged()
	})
}
