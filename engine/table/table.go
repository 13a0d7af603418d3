package table

import (
	"context"
	"crypto/ed25519"
	"errors"
	"sync"
	"time"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/pairing"
	"roulette/engine/wallet"
)

// Table is a running table. Reach it through Connect.
type Table struct {
	dir     string
	options Options
	wallet  *wallet.Wallet
	inbox   chan func()
	done    chan struct{}
	closing sync.Once
	pins    sync.Mutex // one PIN is tried at a time, so that parallel guesses cannot outrun a lockout

	// The rest belongs to the table's goroutine.
	now     time.Time
	stopped bool
	journal
	round
	chain    *fair.Chain
	seats    []place
	cuts     []books.Cut // waiting for the next round
	pending  *pendingSettings
	notice   Notice
	conns    map[*Conn]struct{}
	memories map[string]*memory // by terminal
	onPair   func(key string, code pairing.Code)
	choresAt time.Time
	health
	safekeeping
}

// Dir returns the data folder.
func (t *Table) Dir() string { return t.dir }

// Key returns the table's signing key, by which terminals know it.
func (t *Table) Key() ed25519.PrivateKey { return t.wallet.Key() }

var errStopped = &Refusal{Unavailable, "the table has stopped"}

func (t *Table) loop() {
	defer close(t.done)
	timer := time.NewTimer(choresEvery)
	defer timer.Stop()
	for !t.stopped {
		timer.Reset(t.nextWake().Sub(t.now))
		select {
		case work := <-t.inbox:
			work()
		case <-timer.C:
			t.turn(func() {})
		}
	}
}

// turn does one piece of work at one instant. What was due happens first, so
// a chip that comes after the countdown is late however busy the table was.
func (t *Table) turn(work func()) {
	t.now = t.options.Now()
	t.advance()
	work()
	if !t.stopped {
		t.advance()
		t.publish()
	}
}

// exec runs work on the table's goroutine, and returns once its effects have
// been published. Work that has been accepted is always waited for.
func (t *Table) exec(ctx context.Context, work func() error) (err error) {
	finished := make(chan struct{})
	select {
	case t.inbox <- func() { t.turn(func() { err = work() }); close(finished) }:
		<-finished
		return err
	case <-t.done:
		return errStopped
	case <-ctx.Done():
		return refuse(Unavailable, "the table did not answer in time")
	}
}

// tell is exec for work that cannot fail, and that a stopped table can do without.
func (t *Table) tell(work func()) {
	_ = t.exec(context.Background(), func() error { work(); return nil })
}

// Close journals the stop and frees the data folder. Chips of an open round
// never left their seats' balances, and a reserved round is refunded at the next start.
func (t *Table) Close() (err error) {
	t.closing.Do(func() {
		t.endBackups()
		err = t.exec(context.Background(), func() error {
			t.stopped = true
			for conn := range t.conns {
				t.disconnect(conn)
			}
			if !t.started {
				return nil
			}
			return t.write(&books.Entry{Actor: tableActor, Body: &books.Stop{}}, nil)
		})
		<-t.done
		err = errors.Join(err, t.wallet.Close())
	})
	return err
}
