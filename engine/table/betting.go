package table

import (
	"cmp"
	"errors"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/rules"
)

// Turn names the seat that bets, and what its player was shown when they did.
type Turn struct {
	Seat   books.SeatNumber
	Ticket Ticket
}

// Turn returns a seat's Turn as of this snapshot.
func (s *Snapshot) Turn(seat books.SeatNumber) Turn { return Turn{seat, s.Ticket()} }

// betting checks that a seat may change its chips now.
func (c *call) betting(turn Turn) (*place, error) {
	_, err := c.player(turn.Seat)
	if err != nil {
		return nil, err
	}
	round, seal := c.onShow()
	switch {
	case c.fault != "":
		err = refuse(Unavailable, "no bets can be taken: %s", c.fault)
	case c.phase == Closed:
		err = refuse(Late, "the table is closed")
	case c.phase != Open:
		err = refuse(Late, "no more bets: wait for the next round")
	case c.paused:
		err = refuse(Late, "the table is paused")
	case turn.Ticket.Round != round:
		err = refuse(Late, "that chip was too late for round %d", turn.Ticket.Round)
	case turn.Ticket != Ticket{round, seal.Commitment, seal.TableSeed}:
		err = refuse(Late, "the seed has just changed: place the chip again")
	}
	return &c.seats[turn.Seat-1], err
}

// change replaces a seat's slip with what edit makes of it, whole or not at all.
func (c *call) change(turn Turn, edit func(rules.Slip) (rules.Slip, error)) error {
	p, err := c.betting(turn)
	if err != nil {
		return err
	}
	slip, err := edit(p.slip)
	if err != nil {
		return err
	}
	before := p.slip
	if err := c.stake(turn.Seat, slip); err != nil {
		return err
	}
	p.undo = append(p.undo[max(0, len(p.undo)+1-undoDepth):], before)
	return nil
}

func (t *Table) stake(n books.SeatNumber, slip rules.Slip) error {
	s, seat, p := t.books().Settings, &t.books().Seats[n-1], &t.seats[n-1]
	if slip.Total() > p.slip.Total() && t.reminderDue(seat) {
		return errors.New("your time reminder is due: answer it to play on")
	}
	if err := s.Wheel.Check(slip); err != nil {
		return err
	}
	if err := s.Limits.Check(slip, s.Currency); err != nil {
		return err
	}
	if err := t.afford(seat, slip); err != nil {
		return err
	}
	p.set(slip)
	t.seatChanged(n)
	return nil
}

// Place adds chips: one, a call bet's, or a favourite's.
type Place struct {
	Turn
	Chips rules.Slip
}

func (p Place) run(c *call) error {
	return c.change(p.Turn, func(slip rules.Slip) (rules.Slip, error) {
		if len(p.Chips) == 0 {
			return nil, errors.New("there is no chip to place")
		}
		if err := c.books().Settings.Wheel.Check(p.Chips); err != nil {
			return nil, err
		}
		return slip.Plus(p.Chips), nil
	})
}

// Move slides a whole stack to another position.
type Move struct {
	Turn
	From, To rules.Bet
}

func (m Move) run(c *call) error {
	return c.change(m.Turn, func(slip rules.Slip) (rules.Slip, error) {
		return slip.Without(m.From).Plus(rules.Slip{{Bet: m.To, Amount: slip.On(m.From)}}), needStack(slip, m.From)
	})
}

// Remove takes a stack off the cloth.
type Remove struct {
	Turn
	Bet rules.Bet
}

func (r Remove) run(c *call) error {
	return c.change(r.Turn, func(slip rules.Slip) (rules.Slip, error) {
		return slip.Without(r.Bet), needStack(slip, r.Bet)
	})
}

// Clear takes all of a seat's chips off the cloth. It can be undone.
type Clear struct{ Turn }

func (k Clear) run(c *call) error {
	return c.change(k.Turn, func(slip rules.Slip) (rules.Slip, error) { return nil, needChips(slip) })
}

// Double doubles every stack.
type Double struct{ Turn }

func (d Double) run(c *call) error {
	return c.change(d.Turn, func(slip rules.Slip) (rules.Slip, error) { return slip.Plus(slip), needChips(slip) })
}

// Rebet adds the chips of the player's last round.
type Rebet struct{ Turn }

func (r Rebet) run(c *call) error {
	return c.change(r.Turn, func(slip rules.Slip) (rules.Slip, error) {
		last := c.lastSlip(r.Seat)
		if len(last) == 0 {
			return nil, errors.New("there is no earlier bet to repeat")
		}
		return slip.Plus(last), nil
	})
}

// lastSlip is what a seat's player staked in their last settled round, or in
// the round just gone if that was cancelled.
func (t *Table) lastSlip(n books.SeatNumber) rules.Slip {
	b := t.books()
	seat, play := &b.Seats[n-1], b.Seats[n-1].Last
	if r := b.Last; r != nil && seat.SatIn(r.Number) {
		play = cmp.Or(r.Play(n), play)
	}
	if play == nil {
		return nil
	}
	return play.Slip
}

// Undo takes back the seat's last change.
type Undo struct{ Turn }

func (u Undo) run(c *call) error {
	p, err := c.betting(u.Turn)
	if err != nil {
		return err
	}
	last := len(p.undo) - 1
	if last < 0 {
		return errors.New("there is nothing to undo")
	}
	if err := c.stake(u.Seat, p.undo[last]); err != nil {
		return err
	}
	p.undo = p.undo[:last]
	return nil
}

// Ready says that the player has finished betting, until they change a chip.
// A table on its timer spins once all are ready; else the croupier sees it.
type Ready struct {
	Turn
	Cancel bool
}

func (r Ready) run(c *call) error {
	p, err := c.betting(r.Turn)
	if err != nil {
		return err
	}
	if !r.Cancel && !c.anyStake() {
		return errors.New("place a chip first")
	}
	p.ready = !r.Cancel
	c.seatChanged(r.Seat)
	return nil
}

func needChips(slip rules.Slip) error {
	if len(slip) == 0 {
		return errors.New("you have no chips on the cloth")
	}
	return nil
}

func needStack(slip rules.Slip, b rules.Bet) error {
	if slip.On(b) == 0 {
		return fmt.Errorf("you have no chips on %s", b.Title())
	}
	return nil
}
