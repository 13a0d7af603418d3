package table

import (
	"fmt"

	"roulette/engine/books"
)

// begin journals this run's start, and says what became of the last run's round.
func (t *Table) begin() error {
	body := &books.Start{Version: t.options.Version}
	return t.write(&books.Entry{Actor: tableActor, Body: body}, func() {
		b := t.books()
		t.started, t.owesPractice = true, b.Practice
		t.paused = t.paused || b.Paused && !b.Practice
		if b.Reserved != nil || b.Shift == nil {
			return
		}
		text := "The table has restarted."
		if last := b.Last; last != nil && last.Status == books.Settled {
			text += fmt.Sprintf(" Round %d stands: %s.", last.Number, last.Pocket.Call())
			// Its players may never have seen the ball land, unless the wheel has been changed since.
			if body.AfterCrash && last.Wheel == b.Settings.Wheel {
				t.lay(last)
				t.show(Landed)
			}
		}
		t.announce(text + " Any chips not yet played were handed back.")
	})
}

// recover deals with a round that the last run left reserved. A real wheel's
// number can still be keyed in; a derived round's seed is gone.
func (t *Table) recover() error {
	b := t.books()
	reserved := b.Reserved
	if reserved.RealWheel && !b.Unreconciled {
		t.lay(reserved)
		t.awaitSpin()
		t.announce(fmt.Sprintf("The table has restarted. The bets of round %d stand, and wait for the number.", reserved.Number))
		return nil
	}
	return t.write(&books.Entry{Actor: tableActor, Body: &books.Cancel{Restart: true, Reason: "the table stopped before the spin"}}, func() {
		t.announce(fmt.Sprintf("The table has restarted. Round %d was cancelled before the spin, and its stakes were returned.", reserved.Number))
	})
}

// lay puts a stored round's chips back on the cloth.
func (t *Table) lay(r *books.Round) {
	for _, play := range r.Plays {
		if t.books().Seats[play.Seat-1].SatIn(r.Number) {
			t.seats[play.Seat-1].set(play.Slip)
		}
	}
}

// openPractice makes a practice table playable with no questions: a shift,
// and on the very first start credits for the first seat.
func (t *Table) openPractice() error {
	switch b := t.books(); {
	case b.Shift == nil:
		return t.write(&books.Entry{Actor: practiceUser.Name, Body: &books.OpenShift{}}, nil)
	case b.Slips == 0:
		return t.topUp(1)
	}
	t.owesPractice = false
	return nil
}
