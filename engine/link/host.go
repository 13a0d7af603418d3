package link

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/time/rate"

	"roulette/engine/books"
	"roulette/engine/pairing"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// HostOptions are a host's choices. The zero value suits a real table.
type HostOptions struct {
	Log *slog.Logger
	// Patience is how long a terminal may be silent; it gets twice this.
	Patience time.Duration
	// Unmetered lifts the limits on rates, for bots that play without waits.
	Unmetered bool

	followed bool
}

// Host is a table's end of the link.
type Host struct {
	table   *table.Table
	listing listing
	me      *identity
	options HostOptions
	route   Route
	server  *ownServer // nil on a cluster
	nats    *nats.Conn

	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	hellos, searches, applications *rate.Limiter
	complaints                     rate.Sometimes

	mu      sync.Mutex
	guests  map[string][]*guest // by key: those still shaking hands too
	meters  map[string]*meter   // by key, of paired terminals
	present sync.Mutex          // keeps reports to the table in order
}

// Serve opens a table to terminals, on its own server or on the cluster that
// where names. A cluster that cannot be reached is tried until Close.
func Serve(t *table.Table, where settings.Terminals, options HostOptions) (*Host, error) {
	options.Log, options.Patience = cmp.Or(options.Log, slog.New(slog.DiscardHandler)), cmp.Or(options.Patience, defaultPatience)
	h := &Host{
		table: t, options: options, guests: map[string][]*guest{}, meters: map[string]*meter{},
		hellos: rate.NewLimiter(200, books.MaxTerminals), searches: rate.NewLimiter(200, books.MaxTerminals),
		applications: rate.NewLimiter(10, maxApplicants), complaints: rate.Sometimes{Interval: 10 * time.Second},
	}
	h.ctx, h.stop = context.WithCancel(context.Background())
	if err := h.open(where); err != nil {
		h.shut()
		return nil, err
	}
	h.signpost()
	return h, nil
}

func (h *Host) open(where settings.Terminals) error {
	conn := h.table.Connect(table.Grant{Post: books.BillboardPost})
	defer conn.Close()
	s, err := conn.Snapshot(h.ctx)
	if err != nil {
		return err
	}
	h.listing = listing{s.TableID, s.Settings.Name}
	if h.me, err = newIdentity(h.table.Key()); err != nil {
		return err
	}
	if where.URL != "" {
		err = h.joinCluster(where)
	} else {
		err = h.listen(where.Listen)
	}
	if err != nil {
		return err
	}
	h.table.OnPair(h.vouch)
	for subject, handle := range map[string]nats.MsgHandler{findSubject("*"): h.found, helloSubject(s.TableID, "*", "*"): h.hello} {
		subscription, err := h.nats.Subscribe(subject, handle)
		if err != nil {
			return err
		}
		if err := subscription.SetPendingLimits(books.MaxTerminals, 1<<20); err != nil {
			return err
		}
	}
	return nil
}

// Route is how a terminal on this machine reaches the table.
func (h *Host) Route() Route { return h.route }

// Pin is what a terminal knows once it is paired with this table.
func (h *Host) Pin() Pin { return Pin{h.listing.ID, h.me.name} }

// Close takes leave of every terminal and frees the port. Call it before
// closing the table. A nil host is closed already.
func (h *Host) Close() {
	if h == nil {
		return
	}
	_ = os.Remove(h.routePath()) // One that stays, as after a crash, leads only to a time-out.
	h.shut()
	h.table.ReportDoor(table.Door{})
}

func (h *Host) shut() {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.running.Wait()
	if h.nats != nil {
		h.nats.Close()
	}
	if h.server != nil {
		h.server.Shutdown()
		h.server.WaitForShutdown()
	}
}

// complain logs what a stranger could otherwise fill the log with.
func (h *Host) complain(what string, err error) {
	h.complaints.Do(func() { h.options.Log.Warn(what, "cause", err) })
}

func (h *Host) found(search *nats.Msg) {
	key := search.Subject[strings.LastIndexByte(search.Subject, '.')+1:]
	if isToken(key) && h.searches.Allow() {
		// A search that goes unanswered is repeated.
		_ = h.nats.Publish(screenSubject(key, foundVisit), append([]byte(protocolLine), must(encoding.Marshal(h.listing))...))
	}
}

// maxVisits is how many visits one key may have under way.
const maxVisits = 4

func (h *Host) hello(hello *nats.Msg) {
	tokens := strings.Split(hello.Subject, ".")
	key, visit := tokens[len(tokens)-2], tokens[len(tokens)-1]
	if !isToken(key) || !isToken(visit) || len(hello.Data) > MaxMessage {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	others := h.guests[key]
	repeated := slices.ContainsFunc(others, func(g *guest) bool { return g.visit == visit })
	if h.ctx.Err() != nil || repeated || len(others) >= maxVisits || !h.hellos.Allow() {
		return
	}
	g := &guest{Host: h, key: key, visit: visit, nonce: rand.Text(), vouched: make(chan pairing.Code, 1), gone: make(chan struct{})}
	g.ctx, g.dismiss = context.WithCancel(h.ctx)
	h.guests[key] = append(others, g)
	h.running.Go(func() {
		if theirs, ok := errors.AsType[versionError](g.stay(hello.Data)); ok {
			h.complain("refused a terminal", theirs)
		}
	})
}
