package link

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"roulette/engine/pairing"
	"roulette/engine/table"
)

// Pin is the table that a terminal was paired with. It is zero before that.
type Pin struct {
	TableID string `json:"id"`
	Signer  string `json:"key"`
}

// Config is what a terminal needs.
type Config struct {
	Route Route
	Key   ed25519.PrivateKey
	Pin   Pin
	// Keep stores the pin of a new pairing. It may be nil.
	Keep func(Pin) error
	// Patience is how long the table may be silent before the link counts as lost. Zero suits a real room.
	Patience time.Duration
}

// Status is how a terminal's link stands.
type Status struct {
	Online   bool
	Paired   bool         // as far as it knows
	Table    string       // the name of the table that answered a search; nothing vouches for it
	Code     pairing.Code // to show, while it waits to be paired
	Problem  string       // why it is not online, or why it shows a new code
	Mismatch bool         // the problem is the table's version or key, which waiting will not mend
}

func (s *Status) blame(cause error) {
	_, version := errors.AsType[versionError](cause)
	s.Problem, s.Mismatch = cause.Error(), version || errors.Is(cause, errOtherTable)
}

// Terminal is a table.Client for a table on another machine. Its snapshots keep
// the table's times, with Now run on to the moment of each.
type Terminal struct {
	config  Config
	me      *identity
	nats    *nats.Conn
	dropped chan struct{} // the connection to the server was lost
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	status   Status
	statuses watchers[Status]
	visit    *visit // while online
	view
}

var (
	errUnpaired = refusal(table.Forbidden, "this terminal is not paired")
	errOffline  = refusal(table.Unavailable, "this terminal has no link to the table")
	errInDoubt  = refusal(table.InDoubt, "the link was lost before the table answered")
)

// Dial starts a terminal. It looks for its table, and finds it again after any fault, until Close.
func Dial(config Config) (*Terminal, error) {
	me, err := newIdentity(config.Key)
	if err != nil {
		return nil, err
	}
	config.Patience = cmp.Or(config.Patience, defaultPatience)
	t := &Terminal{config: config, me: me, dropped: make(chan struct{}, 1), status: Status{Paired: config.Pin != Pin{}}}
	t.nats, err = config.Route.connect(me, func() string { return t.pin().Signer },
		nats.Timeout(max(config.Patience, 5*time.Second)),
		nats.DisconnectErrHandler(func(*nats.Conn, error) { offer(t.dropped, struct{}{}) }),
		nats.ReconnectErrHandler(func(_ *nats.Conn, err error) { t.trouble(t.unreachable(err)) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { t.trouble(err) }),
	)
	if err != nil {
		return nil, err
	}
	t.ctx, t.stop = context.WithCancel(context.Background())
	t.running.Go(t.run)
	return t, nil
}

// Close takes leave of the table, and ends every watch.
func (t *Terminal) Close() {
	t.stop()
	t.running.Wait()
	t.nats.Close()
}

func (t *Terminal) run() {
	for t.ctx.Err() == nil {
		wait := retryEvery
		if t.nats.IsConnected() {
			err := t.call()
			if t.offline(err).Mismatch || errors.Is(err, errMistyped) {
				wait = 2 * time.Second // which also bounds an impostor's guesses at the code
			}
		} else {
			t.trouble(t.unreachable(t.nats.LastError()))
			wait = retryEvery / 5
		}
		select {
		case <-time.After(wait):
		case <-t.ctx.Done():
		}
	}
}

func (t *Terminal) unreachable(cause error) error {
	switch {
	case cause == nil || errors.Is(cause, nats.ErrNoServers):
		return nil
	case errors.Is(cause, errOtherTable):
		return errOtherTable
	}
	if dialling, ok := errors.AsType[*net.OpError](cause); ok {
		cause = dialling.Err // without the address a second time
	}
	return fmt.Errorf("%s cannot be reached: %w", t.config.Route, cause)
}

func (t *Terminal) pin() Pin {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.config.Pin
}

// report needs the lock.
func (t *Terminal) report(status Status) {
	if status != t.status {
		t.status = status
		t.statuses.tell(status)
	}
}

func (t *Terminal) amend(edit func(*Status)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	status := t.status
	edit(&status)
	t.report(status)
}

func (t *Terminal) trouble(err error) {
	t.amend(func(s *Status) {
		if err != nil && !s.Online {
			s.blame(err)
		}
	})
}

// offline ends a visit: whatever is unanswered is in doubt, and is never sent again unasked.
func (t *Terminal) offline(cause error) Status {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.visit != nil {
		close(t.visit.ended)
		t.visit = nil
		t.loseLink()
	}
	status := Status{Paired: t.status.Paired, Table: t.status.Table}
	if cause != nil {
		status.blame(cause)
	}
	t.report(status)
	return status
}

// Statuses delivers the present status and then each change, until ctx or the terminal ends.
func (t *Terminal) Statuses(ctx context.Context) <-chan Status {
	t.mu.Lock()
	defer t.mu.Unlock()
	watcher := t.statuses.add(&t.mu, ctx, t.ctx)
	watcher <- t.status
	return watcher
}

// Online waits until the terminal has its table's snapshot. If ctx ends first, the error says why it has not.
func (t *Terminal) Online(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	problem := "the table did not answer"
	for status := range t.Statuses(ctx) {
		if status.Online {
			return nil
		}
		problem = cmp.Or(status.Problem, problem)
	}
	return errors.New(problem)
}

// Watch implements table.Client. Nothing comes until the table has first been reached.
func (t *Terminal) Watch(ctx context.Context) <-chan *table.Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	watcher := t.snapshots.add(&t.mu, ctx, t.ctx)
	if t.confirmed != nil {
		watcher <- t.compose()
	}
	return watcher
}
