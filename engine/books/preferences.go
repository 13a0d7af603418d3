package books

import (
	"errors"
	"fmt"

	"roulette/engine/money"
	"roulette/engine/rules"
)

// Favourites is how many slips a player can save.
const Favourites = 4

// MaxReminderMinutes is the longest time between reminders.
const MaxReminderMinutes = 480

// Preferences are what a player has set for this sitting.
type Preferences struct {
	LossLimit       money.Amount           `json:"lossLimit,omitempty"`       // 0: none
	ReminderMinutes int                    `json:"reminderMinutes,omitempty"` // 0: none
	RemindedAt      Millis                 `json:"remindedAt,omitempty"`      // when the present period began
	Favourites      [Favourites]rules.Slip `json:"favourites"`
}

// Chosen returns the preferences of the seat's player.
func (s *Seat) Chosen() Preferences {
	if s.Preferences == nil {
		return Preferences{}
	}
	return *s.Preferences
}

// Prefer replaces a player's preferences.
type Prefer struct {
	Seat SeatNumber `json:"seat"`
	Preferences
}

func (p *Prefer) apply(c *change) error {
	seat, err := c.Seat(p.Seat)
	if err != nil {
		return err
	}
	limit := seat.Chosen().LossLimit
	switch {
	case !seat.Taken():
		return errors.New("buy in first")
	case p.LossLimit < 0 || p.LossLimit > money.Max:
		return errors.New("a loss limit cannot be negative or that large")
	case limit > 0 && (p.LossLimit == 0 || p.LossLimit > limit):
		return errors.New("a loss limit can be lowered, but not raised or removed until you leave the seat")
	case p.ReminderMinutes < 0 || p.ReminderMinutes > MaxReminderMinutes:
		return fmt.Errorf("a reminder can be up to %d minutes away", MaxReminderMinutes)
	}
	seat.Preferences = &p.Preferences
	return nil
}
