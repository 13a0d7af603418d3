package books

import (
	"errors"
	"fmt"

	"roulette/engine/money"
	"roulette/engine/settings"
)

// Configure replaces the settings, between rounds.
type Configure struct {
	Settings *settings.Settings `json:"settings"`
}

// Allows says why the table could not take those settings between rounds, if it could not.
func (b *Books) Allows(s *settings.Settings) error {
	if s == nil {
		return errors.New("the settings are missing")
	}
	if err := s.Validate(); err != nil {
		return err
	}
	if !b.Practice && s.Currency == money.Credits {
		return errors.New("a live table needs a real currency")
	}
	was := b.Settings
	switch {
	case was == nil:
		return nil
	case s.Currency != was.Currency && (b.Slips > 0 || b.Shifts > 0 && !b.Practice):
		return fmt.Errorf("the currency stays %s, because money has been counted in it", was.Currency)
	case (s.Wheel != was.Wheel || s.ZeroRule != was.ZeroRule) && b.Balance(Prison) > 0:
		return errors.New("the wheel and the zero rule cannot change while a stake is in prison")
	}
	for n := s.Seats; n < len(b.Seats); n++ {
		if b.Seats[n].Taken() {
			return fmt.Errorf("seat %d is taken, so the table cannot have only %d", n+1, s.Seats)
		}
	}
	return nil
}

func (k *Configure) apply(c *change) error {
	if c.Reserved != nil {
		return errReserved
	}
	if err := c.Allows(k.Settings); err != nil {
		return err
	}
	if was, s := c.Settings, k.Settings; was != nil {
		if s.Wheel != was.Wheel {
			c.History = nil
		}
		// A correction could put a stake back in prison, which must not outlive its rules.
		c.Correctable = c.Correctable && s.Wheel == was.Wheel && s.ZeroRule == was.ZeroRule
	}
	c.Settings = k.Settings
	// Seats taken away stay in the books, so that their past rounds can still be found.
	c.Seats = append(c.Seats, make([]Seat, max(0, k.Settings.Seats-len(c.Seats)))...)
	return nil
}
