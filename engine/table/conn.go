package table

import (
	"cmp"
	"context"
	"errors"
	"time"

	"roulette/engine/books"
	"roulette/engine/staff"
)

// DevicePost is the post of the serial devices: they see the round, but no seat.
const DevicePost books.Post = "device"

// Grant is what a connection may see and do.
type Grant struct {
	Post     books.Post
	Seat     books.SeatNumber // a player's; 0 is a screen that all seats share
	Terminal string           // a terminal's key: pairing it anew or revoking it ends the connection
}

// Conn is a Client in the table's own process.
type Conn struct {
	table *Table
	grant Grant

	// The rest belongs to whoever has the table's turn.
	watchers map[chan *Snapshot]struct{}
	stale    bool
	user     *staff.Member
	activeAt time.Time
	*memory
}

// Connect returns a new way to the table. Each console needs its own, since
// signing in belongs to the connection.
func (t *Table) Connect(grant Grant) *Conn {
	c := t.newConn(grant)
	t.tell(func() { t.join(c) })
	return c
}

func (t *Table) newConn(grant Grant) *Conn {
	return &Conn{table: t, grant: grant, watchers: map[chan *Snapshot]struct{}{}, memory: &memory{answers: map[string]answer{}}}
}

func (t *Table) join(c *Conn) {
	t.conns[c] = struct{}{}
	if c.grant.Post == books.ConsolePost && t.books().Practice {
		c.user = &practiceUser
	}
	if key := c.grant.Terminal; key != "" {
		c.memory = cmp.Or(t.memories[key], c.memory)
		t.memories[key] = c.memory
	}
}

// Close ends the connection and its watches.
func (c *Conn) Close() { c.table.tell(func() { c.table.disconnect(c) }) }

func (t *Table) disconnect(c *Conn) {
	for watcher := range c.watchers {
		close(watcher)
	}
	clear(c.watchers)
	delete(t.conns, c)
	t.lock(c)
}

func (c *Conn) connected() error {
	if _, ok := c.table.conns[c]; !ok {
		return refuse(Unavailable, "this screen is no longer connected to the table")
	}
	return nil
}

// Snapshot returns the table as it is now.
func (c *Conn) Snapshot(ctx context.Context) (s *Snapshot, err error) {
	err = c.table.exec(ctx, func() error {
		if err := c.connected(); err != nil {
			return err
		}
		s = c.table.view(c)
		return nil
	})
	return s, err
}

// Watch implements Client.
func (c *Conn) Watch(ctx context.Context) <-chan *Snapshot {
	watcher := make(chan *Snapshot, 1)
	err := c.table.exec(ctx, func() error {
		if err := c.connected(); err != nil {
			return err
		}
		c.watchers[watcher], c.stale = struct{}{}, true
		return nil
	})
	if err != nil {
		close(watcher)
		return watcher
	}
	context.AfterFunc(ctx, func() {
		c.table.tell(func() {
			if _, ok := c.watchers[watcher]; ok {
				delete(c.watchers, watcher)
				close(watcher)
			}
		})
	})
	return watcher
}

// Do implements Client.
func (c *Conn) Do(ctx context.Context, r Request) (Reply, error) {
	call := &call{Table: c.table, ctx: ctx, conn: c, request: r}
	err := call.prepare()
	if err == nil {
		err = c.table.exec(ctx, call.once)
	}
	if err == nil && call.later != nil {
		err = call.later()
	}
	if _, refusal := errors.AsType[*Refusal](err); err != nil && !refusal {
		err = &Refusal{Refused, err.Error()}
	}
	return call.reply, err
}
