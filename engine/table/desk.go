package table

import (
	"errors"
	"slices"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/staff"
	"roulette/engine/wallet"
)

// Cash is a buy-in, a cash-out, a player leaving with all they have, or an
// adjustment. An adjustment, or an amount over the table's threshold, needs a
// supervisor. The reply's Slips has its slip.
type Cash struct {
	Movement books.Movement
	Seat     books.SeatNumber
	// Amount is negative for an adjustment that debits. For Leave it is what the
	// croupier was shown (Seat.Payable), and is refused if that has changed.
	Amount money.Amount
	Reason string
}

func (m Cash) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	row, err := c.writeOnce(func() (books.Body, error) { return m.body(c) }, func() {
		c.refund()
		if p := &c.seats[m.Seat-1]; m.Movement == books.Leave {
			*p = place{}
		} else if m.Movement != books.Adjust {
			p.summons = NoSummons
		}
	})
	if err != nil {
		return err
	}
	return c.reply.addSlip(row)
}

func (m Cash) body(c *call) (books.Body, error) {
	b := c.books()
	seat, err := b.Seat(m.Seat)
	if err != nil {
		return nil, err
	}
	currency := b.Settings.Currency
	if m.Movement == books.Leave && b.Reserved == nil && m.Amount != seat.Payable() {
		return nil, refuse(Late, "seat %d now has %s, not %s", m.Seat, currency.Format(seat.Payable()), currency.Format(m.Amount))
	}
	var a approval
	// An amount past money.Max is refused without troubling a supervisor, but winnings can grow past it.
	if m.Movement == books.Adjust {
		a, err = c.approve("an adjustment", m.Reason)
	} else if m.Amount > b.Settings.ApprovalOver && (m.Amount <= money.Max || m.Movement == books.Leave) {
		a, err = c.approve("an amount over "+currency.Short(b.Settings.ApprovalOver), m.Reason)
	}
	return &books.Cash{Movement: m.Movement, Seat: m.Seat, Amount: m.Amount, Reason: a.reason, Approver: a.approver}, err
}

func (r *Reply) addSlip(row *wallet.Row) error {
	e, err := row.Entry()
	if err == nil {
		r.Slips = append(r.Slips, Slip{*e.Body.(*books.Cash), e.Seq, e.At, e.Actor})
	}
	return err
}

// OpenShift opens the table with a counted float.
type OpenShift struct{ Float money.Amount }

func (o OpenShift) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	_, err := c.writeOnce(func() (books.Body, error) { return &books.OpenShift{Float: o.Float}, nil }, func() {
		c.paused = c.tester != nil
	})
	return err
}

// HandOver gives the shift and this console to the croupier whose name and PIN
// are the request's Approval.
type HandOver struct{}

func (HandOver) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	next := c.proven
	if next == nil || !next.Role.Covers(staff.Croupier) {
		return refuse(Forbidden, "the croupier who takes over must give their PIN")
	}
	return c.write(&books.Entry{Actor: c.actor(), Body: &books.HandOver{To: next.Name}}, c.whileSignedIn(func() { c.conn.user = &next.Member }))
}

// CloseShift ends the shift with a blind count of the cash, and hands back any
// chips that are down. The reply's Shifts has its report.
type CloseShift struct{ Counted money.Amount }

func (k CloseShift) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	row, err := c.writeOnce(func() (books.Body, error) { return &books.CloseShift{Counted: k.Counted}, nil }, func() {
		for i := range c.seats {
			if c.chipsLoose() && len(c.seats[i].slip) > 0 {
				c.handBack(books.SeatNumber(i+1), nil, "The table has closed, and your chips were handed back.")
			}
		}
		c.chain, c.spinsLeft, c.paused = nil, 0, c.tester != nil
		c.sweep()
		c.shiftClosed()
	})
	if err != nil {
		return err
	}
	return c.reply.addShift(row)
}

func (r *Reply) addShift(row *wallet.Row) error {
	e, err := row.Entry()
	if err == nil {
		r.Shifts = append(r.Shifts, ShiftReport{e.Body.(*books.CloseShift).Summary, row.Head})
	}
	return err
}

// Reconcile unlocks a restored table. Balances are what a supervisor has found
// the seats to hold; a seat not listed keeps the backup's.
type Reconcile struct {
	Balances []books.SeatAmount
	Reason   string
}

func (r Reconcile) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	_, err := c.writeOnce(func() (books.Body, error) {
		if len(r.Balances) > len(c.seats) {
			return nil, errors.New("there are more balances than seats")
		}
		a, err := c.approve("reconciling the seats", r.Reason)
		return &books.Reconcile{Balances: slices.Clone(r.Balances), Reason: a.reason, Approver: a.approver}, err
	}, nil)
	return err
}
