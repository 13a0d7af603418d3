package link

import (
	"context"
	"time"

	"roulette/engine/table"
)

// restFor spaces the updates of a screen that sees every seat. It does not
// watch meanwhile, so the table does not make it a snapshot for every chip in the room.
const restFor = 50 * time.Millisecond

// relay passes a connection's snapshots on to its terminal.
type relay struct {
	snapshots <-chan *table.Snapshot // nil while it rests
	unwatch   context.CancelFunc
	rested    <-chan time.Time
	shown     *parts
}

func (g *guest) watch() {
	ctx, unwatch := context.WithCancel(g.ctx)
	g.snapshots, g.unwatch, g.rested = g.conn.Watch(ctx), unwatch, nil
}

// reply sends an answer together with the snapshot that shows its effect.
func (g *guest) reply(a *answer) error {
	var s *table.Snapshot
	select {
	case s = <-g.snapshots:
	default:
		if g.rested != nil {
			s, _ = g.conn.Snapshot(g.ctx) // If the connection has ended, the next watch says so.
		}
	}
	return g.show(s, a)
}

// show sends what has changed, and an answer. Either may be nil.
func (g *guest) show(s *table.Snapshot, a *answer) error {
	message := down{Answer: a}
	if s != nil {
		next := split(s)
		message.Update, g.shown = g.shown.changesTo(next), next
	}
	if message.Update != nil && len(s.Seats) > 1 && g.rested == nil {
		g.unwatch()
		g.snapshots, g.rested = nil, time.After(restFor)
	}
	if message == (down{}) {
		return nil
	}
	return send(g.channel, &message)
}
