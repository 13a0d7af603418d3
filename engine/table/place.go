package table

import (
	"errors"
	"fmt"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
)

// undoDepth is how many changes to a slip can be taken back.
const undoDepth = 200

// place is what a seat has in memory only. Its chips are still part of its
// balance until the reserve, so losing them hands them back.
type place struct {
	slip     rules.Slip
	undo     []rules.Slip
	wouldPay []money.Amount // by pocket; nil until a console asks
	ready    bool
	reminded bool // screens have been told that its reminder is due
	summons  Summons
	notice   Notice
}

func (p *place) set(slip rules.Slip) { p.slip, p.wouldPay, p.ready = slip, nil, false }

func (p *place) clear() {
	p.set(nil)
	p.undo = nil
}

// handBack leaves a seat with only some of its chips, and tells the player why.
func (t *Table) handBack(n books.SeatNumber, keep rules.Slip, why string) {
	p := &t.seats[n-1]
	p.clear()
	p.slip, p.notice = keep, Notice{t.now, why}
	t.seatChanged(n)
}

// chipsLoose reports whether the chips on the cloth are not yet, or no longer, in the journal.
func (t *Table) chipsLoose() bool { return t.phase == Open || t.phase == Failed }

// refund hands back the chips of each seat that can no longer stake them.
func (t *Table) refund() {
	for i := range t.seats {
		p := &t.seats[i]
		p.wouldPay = nil
		if !t.chipsLoose() || len(p.slip) == 0 {
			continue
		}
		if err := t.afford(&t.books().Seats[i], p.slip); err != nil {
			t.handBack(books.SeatNumber(i+1), nil, "Your chips were handed back: "+err.Error()+".")
		}
	}
}

// afford checks a slip against the seat's balance and its player's loss limit.
func (t *Table) afford(seat *books.Seat, slip rules.Slip) error {
	currency, stake := t.books().Settings.Currency, slip.Total()
	if stake > seat.Balance {
		return fmt.Errorf("a stake of %s is more than your balance of %s", currency.Format(stake), currency.Format(seat.Balance))
	}
	if limit := seat.Chosen().LossLimit; limit > 0 && stake > 0 && stake-seat.Net > limit {
		return fmt.Errorf("that stake could take you past your loss limit of %s", currency.Short(limit))
	}
	return nil
}

func (t *Table) reminderDue(seat *books.Seat) bool {
	p := seat.Preferences
	return p != nil && p.ReminderMinutes > 0 && t.now.Sub(p.RemindedAt.Time()) >= time.Duration(p.ReminderMinutes)*time.Minute
}

func (t *Table) anyChip() bool {
	for i := range t.seats {
		if len(t.seats[i].slip) > 0 {
			return true
		}
	}
	return false
}

func (t *Table) anyStake() bool { return t.books().Balance(books.Prison) > 0 || t.anyChip() }

// allReady reports whether no one is still to be waited for: at a live table
// everyone who could bet, and in practice everyone who has.
func (t *Table) allReady() (ready bool) {
	b := t.books()
	for i := range t.seats {
		p := &t.seats[i]
		if !p.ready && (len(p.slip) > 0 || !b.Practice && b.Seats[i].Balance > 0) {
			return false
		}
		ready = ready || p.ready
	}
	return ready
}

// seat checks that this screen may act for a seat.
func (c *call) seat(n books.SeatNumber) (*books.Seat, error) {
	if grant := c.conn.grant; grant.Post != books.PlayerPost || grant.Seat != 0 && grant.Seat != n {
		return nil, refuse(Forbidden, "this screen cannot act for seat %d", n)
	}
	return c.books().Seat(n)
}

// player is seat for what only a seated player can do.
func (c *call) player(n books.SeatNumber) (*books.Seat, error) {
	seat, err := c.seat(n)
	if err == nil && !seat.Taken() {
		err = errors.New("this seat has no credit: ask the croupier to buy in")
	}
	return seat, err
}

func seatActor(n books.SeatNumber) string { return books.Account(n).String() }
