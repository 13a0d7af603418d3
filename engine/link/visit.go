package link

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"roulette/engine/pairing"
)

// visit is one visit to a table, as the terminal sees it.
type visit struct {
	*Terminal
	id        string
	pin       Pin // as the handshake proved it
	pinned    bool
	frames    chan *nats.Msg
	handshake *handshake
	greeting  greeting
	channel   *channel
	began     time.Time
	code      pairing.Code
	parts     parts
	ended     chan struct{}
}

var (
	errMistyped = errors.New("the last code was not typed as it was shown")
	errNoAnswer = errors.New("the table does not answer")
	errDropped  = errors.New("the connection was lost")
)

// call makes one visit, and returns why it ended: nil if that was to start again as a paired terminal.
func (t *Terminal) call() (err error) {
	select {
	case <-t.dropped: // before this visit
	default:
	}
	v := &visit{Terminal: t, id: rand.Text(), pin: t.pin(), frames: make(chan *nats.Msg, maxAnswer/maxPiece), ended: make(chan struct{})}
	if v.pinned = v.pin != (Pin{}); !v.pinned {
		if v.pin.TableID, err = t.search(); err != nil {
			return err
		}
	}
	subscription, err := t.nats.ChanSubscribe(screenSubject(t.me.name, v.id), v.frames)
	if err != nil {
		return err
	}
	defer subscription.Unsubscribe() //nolint:errcheck // It fails only once the connection is closed.
	if err := v.shakeHands(); err != nil {
		return err
	}
	defer send(v.channel, &up{Bye: true}) //nolint:errcheck // Without it the table notices the silence.
	return v.follow()
}

// insist repeats a message until another comes back.
func (t *Terminal) insist(subject string, message []byte, answers <-chan *nats.Msg) ([]byte, error) {
	for deadline := time.After(t.config.Patience); ; {
		if err := t.nats.Publish(subject, message); err != nil {
			return nil, errDropped
		}
		select {
		case answer := <-answers:
			return answer.Data, nil
		case <-time.After(pingEvery):
		case <-deadline:
			return nil, errNoAnswer
		case <-t.dropped:
			return nil, errDropped
		case <-t.ctx.Done():
			return nil, t.ctx.Err()
		}
	}
}

func (v *visit) shakeHands() (err error) {
	if v.handshake, err = newHandshake(v.me, v.pin.TableID, true); err != nil {
		return err
	}
	hello, err := v.handshake.hello()
	if err != nil {
		return err
	}
	message, err := v.insist(helloSubject(v.pin.TableID, v.me.name, v.id), hello, v.frames)
	if err != nil {
		return err
	}
	signer, greeting, err := v.handshake.readGreeting(message)
	if err != nil {
		return err
	}
	if v.pinned && signer != v.pin.Signer {
		return errOtherTable
	}
	v.pin.Signer, v.greeting = signer, greeting
	if message, v.channel, err = v.handshake.introduce(v.pinned); err != nil {
		return err
	}
	subject := talkSubject(v.pin.TableID, v.me.name, v.id)
	v.channel.publish = func(frame []byte) error { return v.nats.Publish(subject, frame) }
	return v.channel.publish(message)
}

// follow counts its patience from the sending of the last ping that was
// answered. So it notices a loss either way, and messages that are held back.
func (v *visit) follow() error {
	v.began = time.Now()
	pings, silence := time.NewTicker(pingEvery), time.NewTimer(v.config.Patience)
	defer pings.Stop()
	defer silence.Stop()
	for {
		select {
		case frame := <-v.frames:
			message, err := receive[down](v.channel, frame.Data)
			switch {
			case err != nil:
				return err
			case message == nil:
			case message.Pong > 0:
				silence.Reset(v.config.Patience - max(0, time.Since(v.began)-message.Pong))
			case message.Vouch != "":
				return v.believe(message.Vouch)
			default:
				if err := v.hear(message); err != nil {
					return err
				}
			}
		case <-pings.C:
			if send(v.channel, &up{Ping: time.Since(v.began)}) != nil {
				return errDropped
			}
		case <-silence.C:
			return errNoAnswer
		case <-v.dropped:
			return errDropped
		case <-v.ctx.Done():
			return v.ctx.Err()
		}
	}
}

func (v *visit) hear(message *down) error {
	switch {
	case message.Bye:
		return errors.New("the table has closed the link")
	case message.Nonce != "":
		return v.apply(message.Nonce)
	case !v.pinned || v.code != "":
		return errors.New("something that has not been paired with this terminal claims to be its table")
	}
	if message.Update != nil {
		if err := v.parts.apply(message.Update); err != nil {
			return err
		}
	} else if v.parts.settings == nil {
		return errBadUpdate
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if message.Update != nil {
		v.arrive()
	}
	var answered chan<- *answer
	if message.Answer != nil {
		answered = v.settle(message.Answer.ID)
	}
	v.publish()
	if answered != nil {
		answered <- message.Answer
	}
	return nil
}

// arrive takes up the newest snapshot. It needs the lock.
func (v *visit) arrive() {
	s := v.parts.join()
	if v.visit == nil {
		v.visit = v
		v.report(Status{Online: true, Paired: true, Table: s.Settings.Name})
		if left := v.witness.shown; left.staked() && s.Post == left.post && s.Epoch == left.epoch && s.Round != left.round {
			v.running.Go(func() { v.catchUp(left) })
		}
	}
	v.confirm(s)
}

// apply shows a code. There is one for each handshake, so a table gets no second try at its tag.
func (v *visit) apply(nonce string) error {
	if v.code != "" || v.parts.settings != nil || sha256.Sum256([]byte(nonce)) != v.greeting.Commitment {
		return errors.New("the table broke the rules of pairing")
	}
	v.code = pairing.New(v.handshake.tag(nonce))
	v.amend(func(s *Status) {
		s.Paired, s.Mismatch, s.Code = false, false, v.code
		if s.Problem != errMistyped.Error() {
			s.Problem = ""
		}
	})
	return nil
}

// believe pins a table that knows the code, which it can have only from someone who read this screen.
func (v *visit) believe(typed pairing.Code) error {
	if v.code == "" || subtle.ConstantTimeCompare([]byte(typed), []byte(v.code)) != 1 {
		return errMistyped
	}
	if v.config.Keep != nil {
		if err := v.config.Keep(v.pin); err != nil {
			return fmt.Errorf("the pairing cannot be saved: %w", err)
		}
	}
	v.amend(func(s *Status) { v.config.Pin, s.Paired, s.Code = v.pin, true, "" })
	return nil
}
