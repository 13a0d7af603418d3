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
	turn    chan struct{} // full while someone owns the table; the others wait in order
	closing sync.Once
	pins    sync.Mutex // one PIN is tried at a time, so that parallel guesses cannot outrun a lockout

	// The rest belongs to whoever has the turn.
	alarm   *time.Timer
	alarmAt time.Time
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

// exec does one piece of work as the table's only owner, at one instant, and
// returns once its effects have been published. What was due happens first, so
// a chip that comes after the countdown is late however busy the table was.
//
// The work runs on the caller's goroutine. Handing it to another and back wakes
// a second core each time, which costs more than most commands do.
func (t *Table) exec(ctx context.Context, work func() error) error {
	select {
	case t.turn <- struct{}{}:
	case <-ctx.Done():
		return refuse(Unavailable, "the table did not answer in time")
	}
	// A panic may leave the table half changed, so nothing follows it to the journal.
	finished := false
	defer func() {
		t.stopped = t.stopped || !finished
		<-t.turn
	}()
	if t.stopped {
		return errStopped
	}
	t.now = t.options.Now()
	t.advance()
	err := work()
	if !t.stopped {
		t.advance()
		t.publish()
		t.setAlarm()
	}
	finished = true
	return err
}

// setAlarm has the table take a turn by itself when the next thing is due.
func (t *Table) setAlarm() {
	wake := t.nextWake()
	if wake.Equal(t.alarmAt) {
		return
	}
	if t.alarm != nil {
		t.alarm.Stop()
	}
	t.alarmAt = wake
	t.alarm = time.AfterFunc(wake.Sub(t.now), func() { t.tell(func() { t.alarmAt = time.Time{} }) })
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
			t.alarm.Stop()
			for conn := range t.conns {
				t.disconnect(conn)
			}
			if !t.started {
				return nil
			}
			return t.write(&books.Entry{Actor: tableActor, Body: &books.Stop{}}, nil)
		})
		err = errors.Join(err, t.wallet.Close())
	})
	return err
}
