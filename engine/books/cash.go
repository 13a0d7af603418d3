package books

import (
	"errors"
	"fmt"

	"roulette/engine/money"
	"roulette/engine/rules"
)

// Movement is a way for money to reach or leave a seat outside a round.
type Movement string

// The movements.
const (
	BuyIn   Movement = "buy-in"
	CashOut Movement = "cash-out"
	Leave   Movement = "leave" // cash out everything and free the seat
	Adjust  Movement = "adjustment"
)

// Cash is one numbered slip of the cash desk.
type Cash struct {
	Movement Movement     `json:"movement"`
	Seat     SeatNumber   `json:"seat"`
	Amount   money.Amount `json:"amount"` // negative only in an adjustment; filled in for Leave
	Slip     string       `json:"slip"`
	Reason   string       `json:"reason,omitempty"`
	Approver string       `json:"approver,omitempty"`
}

// Payable is what the seat's player gets on leaving.
func (s *Seat) Payable() money.Amount { return s.Balance + rules.Surrender(s.Prison) }

func (m *Cash) apply(c *change) error {
	seat, err := c.Seat(m.Seat)
	if err != nil {
		return err
	}
	if err := errors.Join(c.CanPlay(), m.check(c, seat)); err != nil {
		return err
	}
	c.Slips++
	derive(c, "slip", &m.Slip, c.Epoch.Label(c.Slips))
	c.seat(seat)
	switch m.Movement {
	case BuyIn:
		c.move(m.Seat, m.Amount, Drawer)
		c.add(&c.Meters.Drop, m.Amount)
	case Adjust:
		c.adjust(m.Seat, m.Amount)
	case Leave:
		c.surrender(m.Seat)
		derive(c, "amount", &m.Amount, seat.Balance)
		fallthrough
	case CashOut:
		c.move(m.Seat, -m.Amount, Drawer)
		c.add(&c.Meters.PaidOut, m.Amount)
	default:
		return fmt.Errorf("%q is not a cash movement", m.Movement)
	}
	if m.Movement == Leave {
		*seat = Seat{LastRound: seat.LastRound}
	}
	return nil
}

func (m *Cash) check(c *change, seat *Seat) error {
	credit := m.Movement == BuyIn || m.Movement == Adjust && m.Amount > 0
	switch {
	case !credit && !seat.Taken():
		return fmt.Errorf("no one sits at seat %d", m.Seat)
	case m.Movement == Leave && c.Reserved != nil:
		return errors.New("no one leaves a seat while a round is in play: wait until it has ended")
	case m.Movement == Leave:
		return nil
	case m.Amount == 0 || m.Amount < 0 && m.Movement != Adjust:
		return errors.New("the amount must be more than zero")
	case m.Amount > money.Max || m.Amount < -money.Max:
		return fmt.Errorf("the amount is too large: the most is %s", c.Settings.Currency.Short(money.Max))
	}
	return nil
}

// seat starts a sitting if the seat is free.
func (c *change) seat(seat *Seat) {
	if !seat.Taken() {
		seat.Sitting, seat.Since, seat.FirstRound = c.Slips, c.entry.At, c.Round
	}
}

func (c *change) move(seat SeatNumber, amount money.Amount, from Account) {
	c.post(Account(seat), amount)
	c.post(from, -amount)
}

func (c *change) adjust(seat SeatNumber, amount money.Amount) {
	c.move(seat, amount, House)
	c.add(&c.Meters.Adjusted, amount)
}

// surrender returns half of a seat's stakes in prison.
func (c *change) surrender(n SeatNumber) {
	seat := &c.Seats[n-1]
	if len(seat.Prison) == 0 {
		return
	}
	stake, half := seat.Prison.Total(), rules.Surrender(seat.Prison)
	c.post(Account(n), half)
	c.post(Prison, -stake)
	c.post(House, stake-half)
	c.add(&c.Meters.Won, half)
	c.add(&seat.Net, half)
	seat.Prison = nil
}
