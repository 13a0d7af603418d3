package stage

import (
	"context"
	"sync/atomic"
	"time"

	"roulette/engine/table"
)

// Feed joins a stage to a table: snapshots come in on the window's thread, and
// commands go out in order without ever blocking it.
type Feed struct {
	Stage *Stage

	ctx       context.Context
	client    table.Client
	waiting   atomic.Pointer[arrival] // the newest snapshot that the stage has not taken
	current   arrival
	listeners []func(before, after *table.Snapshot)
}

type arrival struct {
	snapshot *table.Snapshot
	lead     time.Duration // of the table's clock over this machine's
}

// NewFeed watches a table until ctx ends.
func NewFeed(ctx context.Context, s *Stage, client table.Client) *Feed {
	f := &Feed{Stage: s, ctx: ctx, client: client}
	snapshots := client.Watch(ctx)
	go func() {
		for snapshot := range snapshots {
			if f.waiting.Swap(&arrival{snapshot, snapshot.Now.Sub(s.Clock())}) == nil {
				s.Post(f.take)
			}
		}
	}()
	return f
}

// clockStep is the least change in the table's lead that is taken for a clock
// being set. Smaller ones are delays in delivery, and would make the ball jump.
const clockStep = 500 * time.Millisecond

func (f *Feed) take() {
	before, next := f.current, *f.waiting.Swap(nil)
	if before.snapshot != nil && next.lead < before.lead && before.lead-next.lead < clockStep {
		next.lead = before.lead
	}
	f.current = next
	for _, listen := range f.listeners {
		listen(before.snapshot, next.snapshot)
	}
}

// Snapshot is the table as last seen, or nil before the first one has come.
func (f *Feed) Snapshot() *table.Snapshot { return f.current.snapshot }

// OnChange calls listen with each snapshot that the stage takes, and the one
// before it, which is nil at first. A busy stage skips snapshots.
func (f *Feed) OnChange(listen func(before, after *table.Snapshot)) {
	f.listeners = append(f.listeners, listen)
}

// Now is a frame's time by the table's clock.
func (f *Feed) Now(frame *Frame) time.Time { return frame.Now.Add(f.current.lead) }

// WakeAt asks for a frame at a time by the table's clock.
func (f *Feed) WakeAt(frame *Frame, at time.Time) { frame.WakeAt(at.Add(-f.current.lead)) }

// Send carries out a command under a new key. then, if not nil, gets the answer on the window's thread.
func (f *Feed) Send(command table.Command, then func(table.Reply, error)) {
	f.Do(table.Request{Key: table.NewKey(), Command: command}, then)
}

// Do is Send for a request whose key the screen keeps, so that it can be repeated safely.
func (f *Feed) Do(request table.Request, then func(table.Reply, error)) {
	f.Stage.Go(func() func() {
		reply, err := f.client.Do(f.ctx, request)
		if then == nil {
			return nil
		}
		return func() { then(reply, err) }
	})
}

// Ask is Send for a slow question, such as an audit, that commands must not queue behind.
func (f *Feed) Ask(question table.Command, then func(table.Reply, error)) {
	go func() {
		reply, err := table.Send(f.ctx, f.client, question)
		f.Stage.Post(func() { then(reply, err) })
	}()
}
