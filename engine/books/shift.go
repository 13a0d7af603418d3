package books

import (
	"errors"

	"roulette/engine/money"
)

// Meters count from the table's first day. A period's figures are the
// difference of two readings.
type Meters struct {
	Drop        money.Amount `json:"drop"`      // buy-ins
	PaidOut     money.Amount `json:"paidOut"`   // cash-outs
	Adjusted    money.Amount `json:"adjusted"`  // credited to seats by supervisors, less what they debited
	Wagered     money.Amount `json:"wagered"`   // in settled rounds
	Won         money.Amount `json:"won"`       // returned to seats, stakes included
	Unsettled   money.Amount `json:"unsettled"` // see Play.Unsettled
	Rounds      int64        `json:"rounds"`    // settled
	Voids       int64        `json:"voids"`
	Refunds     int64        `json:"refunds"` // rounds cancelled by a restart
	Corrections int64        `json:"corrections"`
}

// Since returns what was counted after an earlier reading.
func (m Meters) Since(then Meters) Meters {
	return Meters{
		m.Drop - then.Drop, m.PaidOut - then.PaidOut, m.Adjusted - then.Adjusted, m.Wagered - then.Wagered, m.Won - then.Won,
		m.Unsettled - then.Unsettled, m.Rounds - then.Rounds, m.Voids - then.Voids, m.Refunds - then.Refunds, m.Corrections - then.Corrections,
	}
}

// TableWin is what the game made. It includes stakes that are still in prison.
func (m Meters) TableWin() money.Amount { return m.Wagered - m.Won }

// Shift is what was true when a shift opened, and who works it now.
type Shift struct {
	Number     ShiftNumber  `json:"number"`
	Opened     Millis       `json:"opened"`
	OpenedBy   string       `json:"openedBy"`
	Croupier   string       `json:"croupier"`
	Float      money.Amount `json:"float"`
	FirstRound RoundNumber  `json:"firstRound"`
	OwedBefore money.Amount `json:"owedBefore"`
	Reading    Meters       `json:"reading"`
}

// Summary is a shift's figures.
type Summary struct {
	Shift
	Closed    Millis       `json:"closed,omitempty"` // 0 while it is open
	LastRound RoundNumber  `json:"lastRound"`        // under FirstRound if none was played
	Meters    Meters       `json:"meters"`           // of this shift alone
	Owed      money.Amount `json:"owed"`
	Counted   money.Amount `json:"counted"`
}

// Expected is the cash that should be in the drawer.
func (s Summary) Expected() money.Amount { return s.Float + s.Meters.Drop - s.Meters.PaidOut }

// Difference is the cash counted at the close, less what was expected.
func (s Summary) Difference() money.Amount { return s.Counted - s.Expected() }

// Summary returns the open shift's figures so far. A shift must be open.
func (b *Books) Summary() Summary {
	return Summary{Shift: *b.Shift, LastRound: b.Round - 1, Meters: b.Meters.Since(b.Shift.Reading), Owed: b.Owed()}
}

// OpenShift starts a shift with a counted float. It ends the chain of seeds.
type OpenShift struct {
	Number ShiftNumber  `json:"number"`
	Float  money.Amount `json:"float"`
}

var errCount = errors.New("a cash count cannot be negative or that large")

func (o *OpenShift) apply(c *change) error {
	switch {
	case c.Shift != nil:
		return errors.New("a shift is already open")
	case c.Unreconciled:
		return errUnreconciled
	case o.Float < 0 || o.Float > money.Max:
		return errCount
	}
	c.Shifts++
	derive(c, "shift", &o.Number, c.Shifts)
	c.Shift = &Shift{c.Shifts, c.entry.At, c.entry.Actor, c.entry.Actor, o.Float, c.Round, c.Owed(), c.Meters}
	c.Paused = false
	c.Seal.dropChain()
	return nil
}

// HandOver gives the open shift to another croupier.
type HandOver struct {
	To string `json:"to"`
}

func (h *HandOver) apply(c *change) error {
	if c.Shift == nil {
		return errNoShift
	}
	shift := *c.Shift
	shift.Croupier = h.To
	c.Shift = &shift
	return nil
}

// CloseShift ends the shift with a cash count, and returns half of any stake in prison.
type CloseShift struct {
	Counted money.Amount `json:"counted"`
	Summary Summary      `json:"summary"`
}

func (k *CloseShift) apply(c *change) error {
	switch {
	case c.CanPlay() != nil:
		return c.CanPlay()
	case c.Reserved != nil:
		return errReserved
	case k.Counted < 0 || k.Counted > money.Max:
		return errCount
	}
	for i := range c.Seats {
		c.surrender(SeatNumber(i + 1))
	}
	summary := c.Summary()
	summary.Closed, summary.Counted = c.entry.At, k.Counted
	derive(c, "summary", &k.Summary, summary)
	c.Shift, c.Correctable, c.Paused = nil, false, false
	return nil
}
