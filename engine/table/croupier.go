package table

import (
	"errors"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/staff"
)

// dealing checks that a croupier's command is for the round on show, in the right phase.
func (c *call) dealing(round books.RoundNumber, phase Phase) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	now, _ := c.onShow()
	switch {
	case c.doubt != nil || c.phase == Failed:
		return refuse(Unavailable, "%s", c.fault)
	case round != now:
		return refuse(Late, "round %d is not the one in play", round)
	case c.phase == phase:
		return nil
	case c.phase == Open:
		return refuse(Late, "bets are still open")
	case c.phase == Closed:
		return refuse(Late, "the table is closed")
	case c.phase == Reserved:
		return refuse(Late, "bets are already closed")
	}
	return refuse(Late, "round %d has already ended", round)
}

// NoMoreBets closes the betting and reserves the stakes.
type NoMoreBets struct{ Round books.RoundNumber }

func (n NoMoreBets) run(c *call) error {
	if err := c.dealing(n.Round, Open); err != nil {
		return err
	}
	if c.paused {
		return errors.New("the table is paused")
	}
	return c.reserve(c.actor())
}

// Spin derives the pocket and settles the reserved round.
type Spin struct{ Round books.RoundNumber }

func (s Spin) run(c *call) error {
	if err := c.dealing(s.Round, Reserved); err != nil {
		return err
	}
	if c.books().Reserved.RealWheel {
		return errors.New("spin the real wheel, and key its number in")
	}
	return c.spin(c.actor())
}

// realWheel is dealing for a real wheel that waits for its number.
func (c *call) realWheel(round books.RoundNumber) error {
	if err := c.dealing(round, Reserved); err != nil {
		return err
	}
	if !c.books().Reserved.RealWheel {
		return errors.New("this round's pocket is derived from its seeds")
	}
	return nil
}

// KeyNumber settles a real wheel's round on a number that was keyed in twice.
type KeyNumber struct {
	Round         books.RoundNumber
	First, Second rules.Pocket
}

func (k KeyNumber) run(c *call) error {
	if err := c.realWheel(k.Round); err != nil {
		return err
	}
	if k.First != k.Second {
		return fmt.Errorf("%s and %s differ: look at the wheel and key the number again", k.First, k.Second)
	}
	return c.write(&books.Entry{Actor: c.actor(), Body: &books.Settle{Pocket: k.First}}, c.land)
}

// NoSpin records a real wheel's bad spin. The bets stay for the next try.
type NoSpin struct{ Round books.RoundNumber }

func (n NoSpin) run(c *call) error {
	if err := c.realWheel(n.Round); err != nil {
		return err
	}
	return c.log(c.actor(), "no spin", fmt.Sprintf("No spin in round %d", n.Round), func() {
		c.announce("No spin. Your bets stay, and the wheel is spun again.")
	})
}

// Void cancels a reserved round, returns its stakes and reveals its seed. It needs a supervisor.
type Void struct {
	Round  books.RoundNumber
	Reason string
}

func (v Void) run(c *call) error {
	if err := c.dealing(v.Round, Reserved); err != nil {
		return err
	}
	a, err := c.approve("a void", v.Reason)
	if err != nil {
		return err
	}
	return c.write(&books.Entry{Actor: c.actor(), Body: &books.Cancel{Reason: a.reason, Approver: a.approver, Seed: c.seed()}}, func() {
		c.show(Cancelled)
		c.announce(fmt.Sprintf("Round %d is void, and its stakes were returned: %s", v.Round, a.reason))
	})
}

// Correct changes the number of a real wheel's last round, until the next is
// reserved. It needs a supervisor. The reply's Rounds has the round as corrected.
type Correct struct {
	Round  books.RoundNumber
	Pocket rules.Pocket
	Reason string
}

func (k Correct) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	a, err := c.approve("a correction", k.Reason)
	if err != nil {
		return err
	}
	body := &books.Correct{Round: k.Round, Pocket: k.Pocket, Reason: a.reason, Approver: a.approver}
	err = c.write(&books.Entry{Actor: c.actor(), Body: body}, func() {
		c.refund()
		c.announce(fmt.Sprintf("Round %d was corrected to %s: %s", k.Round, k.Pocket.Call(), a.reason))
	})
	if err == nil {
		c.reply.Rounds = []*books.Round{c.books().Last}
	}
	return err
}

// Answer clears a seat's call for the croupier.
type Answer struct{ Seat books.SeatNumber }

func (a Answer) run(c *call) error {
	if err := c.as(staff.Croupier); err != nil {
		return err
	}
	if _, err := c.books().Seat(a.Seat); err != nil {
		return err
	}
	return c.log(c.actor(), "call", fmt.Sprintf("Call from seat %d answered", a.Seat), func() { c.seats[a.Seat-1].summons = NoSummons })
}
