package books

import (
	"errors"
	"fmt"
	"slices"

	"roulette/engine/money"
	"roulette/engine/rules"
)

// Correct reverses the last round of a real wheel and pays it again on another pocket.
type Correct struct {
	Round     RoundNumber  `json:"round"`
	Pocket    rules.Pocket `json:"pocket"`
	Reason    string       `json:"reason"`
	Approver  string       `json:"approver,omitempty"`
	Unsettled []SeatAmount `json:"unsettled,omitempty"` // see Play.Unsettled
}

// SeatAmount is an amount that belongs to a seat.
type SeatAmount struct {
	Seat   SeatNumber   `json:"seat"`
	Amount money.Amount `json:"amount"`
}

func (k *Correct) apply(c *change) error {
	was := c.Last
	switch {
	case was != nil && was.Number == k.Round && !was.RealWheel:
		return errors.New("a derived pocket can never be changed")
	case !c.Correctable || was.Number != k.Round:
		return fmt.Errorf("round %d can no longer be corrected", k.Round)
	case !was.Wheel.Has(k.Pocket):
		return errNoPocket(was.Wheel, k.Pocket)
	case k.Pocket == was.Pocket:
		return fmt.Errorf("round %d was already paid on %s", k.Round, k.Pocket.Call())
	}
	derive(c, "key", &c.entry.Key, CorrectKey(was.Number, len(was.Corrections)+1))
	round := k.round(was, c.entry)
	var unsettled []SeatAmount
	var paid, imprisoned money.Amount
	for i := range round.Plays {
		old, play := &was.Plays[i], &round.Plays[i]
		moved, toPrison, rest := c.repay(old, play, was.Number)
		paid, imprisoned = paid+moved, imprisoned+toPrison
		c.add(&c.Meters.Unsettled, rest-old.Unsettled)
		if rest != 0 {
			unsettled = append(unsettled, SeatAmount{play.Seat, rest})
		}
	}
	deriveSlice(c, "unsettled", &k.Unsettled, unsettled)
	c.postAny(Prison, imprisoned)
	c.postAny(House, -paid-imprisoned)
	c.add(&c.Meters.Won, paid)
	c.Meters.Corrections++
	c.History = append([]rules.Pocket{k.Pocket}, c.History[1:]...)
	c.Last = round.withUnsettled(unsettled).withBalances(c.postings)
	return nil
}

// repay moves one seat from the old result to the new. No seat goes below
// zero, and a player who has sat down since is never touched.
func (c *change) repay(old, play *Play, round RoundNumber) (moved, toPrison, unsettled money.Amount) {
	seat := &c.Seats[play.Seat-1]
	due := play.Return - old.Return + old.Unsettled
	if !seat.SatIn(round) {
		// Leaving gave up half of any stake in prison, as it would have on the right number.
		return 0, 0, due + rules.Surrender(play.Imprisoned) - rules.Surrender(old.Imprisoned)
	}
	moved = max(due, -seat.Balance)
	c.post(Account(play.Seat), moved)
	c.add(&seat.Net, moved)
	seat.Prison, seat.Last = play.Imprisoned, play
	return moved, play.Imprisoned.Total() - old.Imprisoned.Total(), due - moved
}

func (k *Correct) round(was *Round, e *Entry) *Round {
	r := was.clone()
	r.Corrections = append(slices.Clip(r.Corrections), Correction{e.At, approverOr(k.Approver, e), k.Reason, was.Pocket})
	return r.pay(k.Pocket)
}

func (r *Round) withUnsettled(unsettled []SeatAmount) *Round {
	for i := range r.Plays {
		r.Plays[i].Unsettled = 0
	}
	for _, u := range unsettled {
		if play := r.Play(u.Seat); play != nil {
			play.Unsettled = u.Amount
		}
	}
	return r
}
