package table

import (
	"cmp"
	"errors"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/export"
	"roulette/engine/wallet"
)

// MaxPage is the most rounds, events, slips or shifts that one query returns.
const MaxPage = 50

func pageOf(limit int) int { return min(max(limit, 1), MaxPage) }

// Recall finds finished rounds, and fills the reply's Rounds, newest first.
// Staff see every seat's bets. A player sees those of the Seat they name, from
// their own sitting. Asked for one round, the reply also has its signed Record:
// the seat's receipt if it played.
type Recall struct {
	Round books.RoundNumber // this one round, or else
	At    books.Millis      // the one in play at that time, or else
	// a list of up to Limit rounds before this one (0: the newest), that Seat played if it is set.
	Before books.RoundNumber
	Limit  int
	Seat   books.SeatNumber
}

// recall is a Recall with what its asker may see.
type recall struct {
	Recall
	journal *wallet.Reader
	books   *books.Books
	staff   bool
	seat    *books.Seat
}

func (r Recall) run(c *call) (err error) {
	q := recall{Recall: r, journal: c.wallet.Reader, books: c.books(), staff: c.conn.grant.Post != books.PlayerPost}
	switch {
	case q.staff:
		if _, err = c.signedIn(); err == nil && r.Seat != 0 {
			q.seat, err = q.books.Seat(r.Seat)
		}
	case r.Seat != 0:
		q.seat, err = c.seat(r.Seat)
	}
	issuer := export.NewIssuer(q.books, c.wallet.Key())
	c.later = func() error {
		if r.Round == 0 && r.At == 0 {
			return q.list(&c.reply)
		}
		round, head, err := q.one()
		if err != nil {
			return err
		}
		seat := r.Seat
		if round.Play(seat) == nil {
			seat = 0
		}
		c.reply.Rounds = []*books.Round{round}
		c.reply.Record, err = issuer.Record(round, head, seat)
		return err
	}
	return err
}

func (q recall) one() (*books.Round, wallet.Head, error) {
	n := q.Round
	if n == 0 {
		row, err := q.journal.Before(q.At)
		if errors.Is(err, wallet.ErrNotFound) {
			err = errors.New("the table was not yet set up at that time")
		}
		if err != nil {
			return nil, wallet.Head{}, err
		}
		n = max(1, min(row.Round, q.books.Round-1))
	}
	// These books are veiled while the ball runs, so its round is not yet among them.
	if n < 1 || n >= q.books.Round {
		return nil, wallet.Head{}, fmt.Errorf("round %d has not been played", n)
	}
	round, head, err := q.journal.SignedRound(n, q.books.Signer)
	if err != nil {
		return nil, head, err
	}
	return q.visible(round), head, nil
}

func (q recall) visible(r *books.Round) *books.Round {
	if q.staff {
		return r
	}
	return ownPart(r, q.Seat, q.seat)
}

// list walks back through all rounds or, for a seat, along the links from each
// of its rounds to the one before, so its time does not grow with the journal.
func (q recall) list(reply *Reply) error {
	before := min(cmp.Or(q.Before, q.books.Round), q.books.Round)
	next, first := before-1, books.RoundNumber(1)
	if q.seat != nil {
		next = q.seat.LastRound
		if round, _, err := q.journal.Round(before); err == nil && round.Play(q.Seat) != nil {
			next = before
		}
		if !q.staff && !q.seat.Taken() {
			return nil
		} else if !q.staff {
			first = q.seat.FirstRound
		}
	}
	for next >= first && len(reply.Rounds) < pageOf(q.Limit) {
		round, _, err := q.journal.Round(next)
		if err != nil {
			return err
		}
		if next < before {
			reply.Rounds = append(reply.Rounds, q.visible(round))
		}
		if next--; q.seat != nil {
			play := round.Play(q.Seat)
			if play == nil || play.Previous > next {
				return fmt.Errorf("the journal is damaged at round %d", round.Number)
			}
			next = play.Previous
		}
	}
	return nil
}
