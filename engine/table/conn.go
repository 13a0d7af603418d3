package table

import (
	"cmp"
	"context"
	"errors"
	"reflect"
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

	// The rest belongs to the table's goroutine.
	watchers map[chan *Snapshot]struct{}
	stale    bool
	user     *staff.Member
	activeAt time.Time
	*memory
}

// memory is a screen's last answers. A terminal's outlasts its connections, so
// that a retry after a lost link is safe.
type memory struct {
	answers map[string]answer
	keys    []string // of answers, oldest first
}

// rememberedKeys is how many answers a connection keeps for retries.
const rememberedKeys = 256

type answer struct {
	command Command
	reply   Reply
	err     error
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

// once runs the command unless its key has been answered.
func (c *call) once() error {
	conn, key, command := c.conn, c.request.Key, c.request.Command
	if err := conn.connected(); err != nil {
		return err
	}
	if first, ok := conn.answers[key]; ok {
		if !reflect.DeepEqual(first.command, command) {
			return errKeyReused
		}
		c.reply = first.reply
		return first.err
	}
	err := command.run(c)
	// Other refusals invite the same request again.
	final := err == nil || CodeOf(err) == Refused || CodeOf(err) == Late
	if final && key != "" && c.later == nil && !c.secret {
		if len(conn.keys) == rememberedKeys {
			delete(conn.answers, conn.keys[0])
			conn.keys = conn.keys[1:]
		}
		conn.answers[key], conn.keys = answer{command, c.reply, err}, append(conn.keys, key)
	}
	return err
}

var errKeyReused = &Refusal{Refused, "that key was already used for another command"}
