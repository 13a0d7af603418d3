package link

import (
	"context"
	"errors"
	"fmt"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/table"
)

// catchUp checks the round in which a terminal had chips when it lost the link, and tells its player how it ended.
func (t *Terminal) catchUp(left promise) {
	ctx, stop := context.WithCancel(t.ctx)
	defer stop()
	var reply table.Reply
	for status := range t.Statuses(ctx) {
		if !status.Online {
			continue
		}
		var err error
		reply, err = table.Send(ctx, t, table.Recall{Round: left.round, Seat: left.seat})
		if !errors.Is(err, errInDoubt) && !errors.Is(err, errOffline) {
			break
		}
	}
	if len(reply.Rounds) != 1 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	round := reply.Rounds[0]
	t.witness.raise(left.round, left.keptBy(round))
	if seat := t.confirmed.Seat(left.seat); seat != nil && seat.SatIn(left.round) {
		t.missed = table.Notice{At: t.now(), Text: outcome(round, left.seat, t.confirmed.Settings.Currency)}
	}
	t.publish()
}

func outcome(r *books.Round, seat books.SeatNumber, c money.Currency) string {
	switch play := r.Play(seat); {
	case play == nil:
		return fmt.Sprintf("While the link was down, your chips for round %d were handed back.", r.Number)
	case r.Status != books.Settled:
		return fmt.Sprintf("While the link was down, round %d was cancelled and your %s was handed back.", r.Number, c.Format(play.Slip.Total()))
	default:
		return fmt.Sprintf("While the link was down, round %d came %s. You staked %s and %s was returned.",
			r.Number, r.Pocket.Call(), c.Format(play.Slip.Total()), c.Format(play.Return))
	}
}
