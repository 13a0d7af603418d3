package books

import (
	"errors"
	"slices"

	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/rules"
)

// Status is how far a round has come.
type Status string

// The statuses.
const (
	Reserved Status = "reserved"
	Settled  Status = "settled"
	Voided   Status = "voided"   // by a supervisor
	Refunded Status = "refunded" // at a restart, which lost its seed
)

// Terms are the rules that a round was played under.
type Terms struct {
	Epoch     Epoch          `json:"epoch,omitempty"`
	Shift     ShiftNumber    `json:"shift"`
	Wheel     rules.Wheel    `json:"wheel"`
	ZeroRule  rules.ZeroRule `json:"zeroRule"`
	RealWheel bool           `json:"realWheel,omitempty"` // then the round is not provably fair
}

// Stake is a seat's part in a reserve.
type Stake struct {
	Seat     SeatNumber  `json:"seat"`
	Slip     rules.Slip  `json:"slip"`
	Prison   rules.Slip  `json:"prison,omitempty"`   // held over from the round before
	Previous RoundNumber `json:"previous,omitempty"` // the last round played at this seat
}

// Play is a seat's whole part in a round.
type Play struct {
	Stake
	Before     money.Amount `json:"before"` // the balance before the reserve
	After      money.Amount `json:"after"`  // and after the round ended
	Return     money.Amount `json:"return"` // of a cancelled round: the stake
	Imprisoned rules.Slip   `json:"imprisoned,omitempty"`
	// Unsettled is the part of a correction that the seat could not take:
	// negative if winnings had been cashed out, which the house then bears;
	// positive if it is owed to a player who has left.
	Unsettled money.Amount `json:"unsettled,omitempty"`
}

// Correction is one change to a real wheel's number.
type Correction struct {
	At     Millis       `json:"at"`
	By     string       `json:"by"`
	Reason string       `json:"reason"`
	Was    rules.Pocket `json:"was"`
}

// Round is everything the journal says of one round.
type Round struct {
	Number RoundNumber `json:"number"`
	Status Status      `json:"status"`
	Terms
	Seal        Seal         `json:"seal"`
	ReservedAt  Millis       `json:"reservedAt"`
	EndedAt     Millis       `json:"endedAt,omitempty"`
	Seed        fair.Seed    `json:"seed,omitempty"`
	Pocket      rules.Pocket `json:"pocket"` // if HasPocket
	By          string       `json:"by,omitempty"`
	Reason      string       `json:"reason,omitempty"` // why it was cancelled
	Corrections []Correction `json:"corrections,omitempty"`
	Plays       []Play       `json:"plays,omitempty"` // by seat number
}

// HasPocket reports whether Pocket is the number that came or, in a voided
// round, would have come.
func (r *Round) HasPocket() bool { return r.Status == Settled || r.Seed != "" }

// Play returns a seat's part, or nil.
func (r *Round) Play(seat SeatNumber) *Play {
	i, ok := slices.BinarySearchFunc(r.Plays, seat, func(p Play, n SeatNumber) int { return int(p.Seat - n) })
	if !ok {
		return nil
	}
	return &r.Plays[i]
}

// Totals sums the stakes and the returns of all seats.
func (r *Round) Totals() (stake, returned money.Amount) {
	for i := range r.Plays {
		stake += r.Plays[i].Slip.Total()
		returned += r.Plays[i].Return
	}
	return stake, returned
}

// WouldPay is what the round's bets return, all seats together, if p comes.
func (r *Round) WouldPay(p rules.Pocket) money.Amount {
	var total money.Amount
	for i := range r.Plays {
		returned, _ := rules.Settle(r.Plays[i].Slip, r.Plays[i].Prison, p, r.ZeroRule)
		total += returned
	}
	return total
}

// Only returns the round with no seat's part but that one's.
func (r *Round) Only(seat SeatNumber) *Round {
	only := *r
	only.Plays = nil
	if play := r.Play(seat); play != nil {
		only.Plays = []Play{*play}
	}
	return &only
}

// Follow returns the round as it stands after one of its stored entries: its
// reserve (r may then be nil), its end or a correction.
func (r *Round) Follow(e *Entry) (*Round, error) {
	if reserve, ok := e.Body.(*Reserve); ok {
		return reserve.round(e).withBalances(e.Postings), nil
	}
	if r == nil || e.Round < r.Number {
		return nil, errors.New("the round ends before it was reserved")
	}
	switch body := e.Body.(type) {
	case *Settle:
		return body.round(r, e).withBalances(e.Postings), nil
	case *Cancel:
		return body.round(r, e).withBalances(e.Postings), nil
	case *Correct:
		return body.round(r, e).withUnsettled(body.Unsettled).withBalances(e.Postings), nil
	}
	return nil, errors.New("the entry is no part of a round")
}

func (r *Round) clone() *Round {
	clone := *r
	clone.Plays = slices.Clone(r.Plays)
	return &clone
}

func (r *Round) pay(p rules.Pocket) *Round {
	r.Pocket = p
	for i := range r.Plays {
		play := &r.Plays[i]
		play.Return, play.Imprisoned = rules.Settle(play.Slip, play.Prison, p, r.ZeroRule)
	}
	return r
}

func (r *Round) withBalances(postings Postings) *Round {
	for _, p := range postings {
		if play := r.Play(SeatNumber(p.Account)); play != nil {
			play.After = p.Balance
			if r.Status == Reserved {
				play.Before = p.Balance - p.Amount
			}
		}
	}
	return r
}

// Pocket derives the pocket that a server seed gives under this seal.
func (s Seal) Pocket(seed fair.Seed, w rules.Wheel) rules.Pocket {
	return rules.Pocket(fair.Index(string(seed), string(s.TableSeed), 0, w.Size()))
}
