package table

import (
	"errors"
	"fmt"
	"slices"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/rules"
)

// Cut stirs a player's words into the table seed: at once while no chip is on
// the table, and else when the next round opens.
type Cut struct {
	Seat  books.SeatNumber
	Words string
}

func (k Cut) run(c *call) error {
	if _, err := c.player(k.Seat); err != nil {
		return err
	}
	if err := fair.CheckCut(k.Words); err != nil {
		return err
	}
	b, cut := c.books(), books.Cut{Seat: k.Seat, Words: k.Words}
	switch {
	case b.Settings.RealWheel:
		return errors.New("a real wheel has no seed to cut")
	case c.phase == Open && !c.anyChip() && len(b.Seal.Cuts) < fair.MaxCuts:
		return c.cut(cut, func() {})
	case c.cutWaiting(k.Seat):
		return errors.New("your last cut is still waiting for the next round")
	case len(c.cuts) >= fair.MaxCuts:
		return fmt.Errorf("%d cuts are already waiting for the next round", len(c.cuts))
	}
	c.cuts = append(c.cuts, cut)
	c.seatChanged(k.Seat)
	return nil
}

func (t *Table) cut(cut books.Cut, then func()) error {
	return t.write(&books.Entry{Actor: seatActor(cut.Seat), Body: &cut}, func() {
		t.freshSeal = false
		then()
	})
}

func (t *Table) cutWaiting(n books.SeatNumber) bool {
	return slices.ContainsFunc(t.cuts, func(cut books.Cut) bool { return cut.Seat == n })
}

// prefer journals what edit makes of a player's preferences.
func (c *call) prefer(n books.SeatNumber, edit func(*books.Preferences) error) error {
	seat, err := c.player(n)
	if err != nil {
		return err
	}
	body := &books.Prefer{Seat: n, Preferences: seat.Chosen()}
	if err := edit(&body.Preferences); err != nil {
		return err
	}
	return c.write(&books.Entry{Actor: seatActor(n), Body: body}, c.refund)
}

// SetLimits sets the player's own limits for this sitting; 0 is none. A loss
// limit can be lowered, but not raised.
type SetLimits struct {
	Seat            books.SeatNumber
	LossLimit       money.Amount
	ReminderMinutes int
}

func (s SetLimits) run(c *call) error {
	return c.prefer(s.Seat, func(p *books.Preferences) error {
		if p.ReminderMinutes != s.ReminderMinutes {
			p.RemindedAt = books.MillisOf(c.now)
		}
		p.LossLimit, p.ReminderMinutes = s.LossLimit, s.ReminderMinutes
		return nil
	})
}

// Acknowledge answers a time reminder, and starts its next period.
type Acknowledge struct{ Seat books.SeatNumber }

func (a Acknowledge) run(c *call) error {
	return c.prefer(a.Seat, func(p *books.Preferences) error {
		if !c.reminderDue(&c.books().Seats[a.Seat-1]) {
			return errors.New("no reminder is due")
		}
		p.RemindedAt = books.MillisOf(c.now)
		return nil
	})
}

// SaveFavourite keeps a slip for this sitting, in slot 0 to books.Favourites-1.
// An empty slip frees the slot. Place plays one.
type SaveFavourite struct {
	Seat books.SeatNumber
	Slot int
	Slip rules.Slip
}

func (s SaveFavourite) run(c *call) error {
	return c.prefer(s.Seat, func(p *books.Preferences) error {
		if s.Slot < 0 || s.Slot >= books.Favourites {
			return fmt.Errorf("there are %d favourites", books.Favourites)
		}
		p.Favourites[s.Slot] = slices.Clone(s.Slip)
		return c.books().Settings.Wheel.Check(s.Slip)
	})
}

// Summon calls the croupier, or with NoSummons takes the call back.
type Summon struct {
	Seat    books.SeatNumber
	Summons Summons
}

func (s Summon) run(c *call) error {
	if _, err := c.seat(s.Seat); err != nil {
		return err
	}
	if !slices.Contains([]Summons{NoSummons, WantsHelp, WantsCashOut}, s.Summons) {
		return errors.New("the croupier knows no such call")
	}
	c.seats[s.Seat-1].summons = s.Summons
	c.seatChanged(s.Seat)
	return nil
}

// practiceChips is how many of the smallest chip a practice seat is topped up to.
const practiceChips = 1000

// TopUp brings a practice seat's play credits up to a thousand of the smallest chip.
type TopUp struct{ Seat books.SeatNumber }

func (u TopUp) run(c *call) error {
	if _, err := c.seat(u.Seat); err != nil {
		return err
	}
	if !c.books().Practice {
		return refuse(Forbidden, "a live table has no play credits")
	}
	return c.topUp(u.Seat)
}

func (t *Table) topUp(n books.SeatNumber) error {
	b := t.books()
	full := min(practiceChips*b.Settings.Chips[0], money.Max)
	amount := full - b.Seats[n-1].Balance
	if amount <= 0 {
		return fmt.Errorf("you already have %s or more", b.Settings.Currency.Short(full))
	}
	return t.write(&books.Entry{Actor: practiceUser.Name, Body: &books.Cash{Movement: books.BuyIn, Seat: n, Amount: amount}}, nil)
}
