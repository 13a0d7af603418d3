package link

import (
	"context"
	"errors"
	"reflect"
	"time"

	"github.com/nats-io/nats.go"

	"roulette/engine/books"
	"roulette/engine/pairing"
	"roulette/engine/table"
)

const (
	// backlog is how many of a terminal's messages can wait. Each visit has its
	// own, so one that floods loses only its own messages.
	backlog = 256
	// maxSlow is how many of a terminal's slow requests run at once.
	maxSlow = 4
)

// guest is one visit of a terminal, as the table's end sees it.
type guest struct {
	*Host
	key, visit string
	nonce      string
	ctx        context.Context
	dismiss    context.CancelFunc
	gone       chan struct{}
	vouched    chan pairing.Code
	standing   standing // under the host's lock

	tag     pairing.Tag
	channel *channel
	meter   *meter
	conn    *table.Conn // nil for an applicant
	relay
	answers chan *answer // of slow requests
	slow    int          // how many are running
}

var (
	errSilent = errors.New("the other end has gone silent")
	errBye    = errors.New("the other end has left")
)

func (g *guest) publish(message []byte) error {
	return g.nats.Publish(screenSubject(g.key, g.visit), message)
}

// stay runs a visit from its hello to its end.
func (g *guest) stay(hello []byte) error {
	defer close(g.gone)
	defer g.leave(g)
	defer g.dismiss()
	frames := make(chan *nats.Msg, backlog)
	subscription, err := g.nats.ChanSubscribe(talkSubject(g.listing.ID, g.key, g.visit), frames)
	if err != nil {
		return err
	}
	defer subscription.Unsubscribe() //nolint:errcheck // It fails only once the connection is closed.
	pinned, err := g.shakeHands(hello, frames)
	if err != nil {
		return err
	}
	defer send(g.channel, &down{Bye: true}) //nolint:errcheck // Without it the terminal notices the silence.
	g.replace(g)
	if pinned {
		if g.conn, err = g.admit(); err != nil {
			return err
		}
	}
	if g.conn == nil {
		g.meter = newMeter(false)
		if !g.enter(g, applicant) {
			return errors.New("too many terminals wait to be paired")
		}
		return g.serve(frames, send(g.channel, &down{Nonce: g.nonce}))
	}
	// Closing the connection signs its console out.
	defer g.conn.Close()
	g.enter(g, admitted)
	g.shown, g.answers = &parts{}, make(chan *answer, maxSlow)
	g.watch()
	return g.serve(frames, g.reply(nil))
}

// admit gives a console to whoever holds the table's own key, which is how a
// table with no screen is managed. They must still sign in.
func (g *guest) admit() (*table.Conn, error) {
	if g.key == g.me.name {
		return g.table.Connect(table.Grant{Post: books.ConsolePost}), nil
	}
	return g.table.Admit(g.ctx, g.key)
}

func (g *guest) shakeHands(hello []byte, frames <-chan *nats.Msg) (pinned bool, err error) {
	h, err := newHandshake(g.me, g.listing.ID, false)
	if err != nil {
		return false, err
	}
	greeting, err := h.greet(hello, g.nonce)
	if _, ok := errors.AsType[versionError](err); ok {
		return false, errors.Join(err, g.publish([]byte(protocolLine)))
	}
	if err != nil {
		return false, err
	}
	if err := g.publish(greeting); err != nil {
		return false, err
	}
	select {
	case frame := <-frames:
		if g.channel, pinned, err = h.readIntroduction(frame.Data, g.key); err != nil {
			return false, err
		}
		g.channel.publish, g.tag = g.publish, h.tag(g.nonce)
		return pinned, nil
	case <-time.After(2 * g.options.Patience):
		return false, errSilent
	case <-g.ctx.Done():
		return false, g.ctx.Err()
	}
}

// serve goes on until the first error, which may be that of the opening message.
func (g *guest) serve(frames <-chan *nats.Msg, err error) error {
	silence := time.NewTimer(2 * g.options.Patience)
	defer silence.Stop()
	for err == nil {
		select {
		case frame := <-frames:
			var message *up
			if message, err = receive[up](g.channel, frame.Data); message != nil {
				silence.Reset(2 * g.options.Patience)
				err = g.hear(message)
			}
		case s, open := <-g.snapshots:
			if !open {
				return errors.New("the terminal was revoked or paired anew")
			}
			err = g.show(s, nil)
		case <-g.rested:
			g.watch()
		case a := <-g.answers:
			g.slow--
			err = g.reply(a)
		case code := <-g.vouched:
			return send(g.channel, &down{Vouch: code})
		case <-silence.C:
			return errSilent
		case <-g.ctx.Done():
			return g.ctx.Err()
		}
	}
	return err
}

func (g *guest) hear(message *up) error {
	switch {
	case !g.meter.messages.Allow():
		return errTooFast
	case message.Bye:
		return errBye
	case message.Request == nil:
		return send(g.channel, &down{Pong: message.Ping})
	case g.conn == nil:
		return g.reply(refused(message.Request.ID, errUnpaired))
	}
	id := message.Request.ID
	r, err := message.Request.unpack()
	if err != nil {
		return g.reply(refused(id, err))
	}
	switch quick, err := g.meter.charge(r); {
	case err != nil:
		return g.reply(refused(id, err))
	case quick:
		return g.reply(g.do(id, r))
	case g.slow == maxSlow:
		return g.reply(refused(id, errTooFast))
	}
	g.slow++
	g.running.Go(func() { g.answers <- g.do(id, r) })
	return nil
}

func (g *guest) do(id uint64, r table.Request) *answer {
	reply, err := g.conn.Do(g.ctx, r)
	a := &answer{ID: id}
	if err != nil {
		a = refused(id, err)
	}
	if !reflect.ValueOf(&reply).Elem().IsZero() {
		a.Reply = &reply
	}
	return a
}
