package link

import (
	"context"
	"crypto/ed25519"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// long outlasts any pause of a loaded machine. Tests that are not about silence use it as their patience.
const long = 30 * time.Second

var (
	supervisor = table.Credentials{Name: "Supervisor A", PIN: "24681357"}
	loopback   = settings.Terminals{Listen: "127.0.0.1:0"}
)

// room is a live table with an open shift, a supervisor at its own console, and €500 at seats 1 and 2.
type room struct {
	testing.TB
	dir     string
	where   settings.Terminals
	options HostOptions
	lead    atomic.Int64 // of the table's clock
	table   *table.Table
	host    *Host
	console *table.Conn
}

func newRoom(t testing.TB, where settings.Terminals, edits ...func(*room, *settings.Settings)) *room {
	t.Helper()
	r, s := &room{TB: t, dir: t.TempDir(), where: where, options: HostOptions{Patience: long}}, settings.Default("EUR")
	r.pass(3 * time.Hour)
	for _, edit := range edits {
		edit(r, s)
	}
	r.must(table.Create(r.dir, table.Setup{Settings: s, Supervisor: supervisor}, table.Options{Now: r.now}))
	r.start()
	t.Cleanup(r.stop)
	r.staff(table.OpenShift{})
	r.buyIn(1)
	r.buyIn(2)
	return r
}

// onEitherServer runs a test on a table's own server and on a shared one.
func onEitherServer(t *testing.T, test func(*room)) {
	t.Parallel()
	t.Run("own", func(t *testing.T) { t.Parallel(); test(newRoom(t, loopback)) })
	t.Run("shared", func(t *testing.T) { t.Parallel(); test(newRoom(t, newCluster(t, 1).where)) })
}

func seats(n int) func(*room, *settings.Settings) {
	return func(_ *room, s *settings.Settings) { s.Seats = n }
}

func (r *room) now() time.Time       { return time.Now().Add(time.Duration(r.lead.Load())) }
func (r *room) pass(d time.Duration) { r.lead.Add(int64(d)) }

func (r *room) start() {
	r.Helper()
	var err error
	r.table, err = table.Start(r.dir, table.Options{Now: r.now})
	r.must(err)
	r.host, err = Serve(r.table, r.where, r.options)
	r.must(err)
	r.where.Listen = r.host.Route().Address
	r.console = r.table.Connect(table.Grant{Post: books.ConsolePost})
	r.staff(table.SignIn{Credentials: supervisor})
}

func (r *room) stop() {
	r.host.Close()
	r.must(r.table.Close())
}

func (r *room) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *room) send(c table.Client, command table.Command) table.Reply {
	r.Helper()
	reply, err := table.Send(r.Context(), c, command)
	r.must(err)
	return reply
}

func (r *room) staff(command table.Command) table.Reply {
	r.Helper()
	return r.send(r.console, command)
}

func (r *room) buyIn(seat books.SeatNumber) {
	r.Helper()
	r.staff(table.Cash{Movement: books.BuyIn, Seat: seat, Amount: 50_000})
}

func (r *room) refuses(c table.Client, command table.Command, code table.Code, words string) {
	r.Helper()
	_, err := table.Send(r.Context(), c, command)
	if table.CodeOf(err) != code || !strings.Contains(err.Error(), words) {
		r.Fatalf("%T: got %q (%v), want %q with %q", command, table.CodeOf(err), err, code, words)
	}
}

func (r *room) look() *table.Snapshot {
	r.Helper()
	s, err := r.console.Snapshot(r.Context())
	r.must(err)
	return s
}

func (r *room) chip(seat books.SeatNumber, name string) table.Place {
	r.Helper()
	s := r.look()
	call, err := s.Settings.Wheel.ParseCall(name)
	r.must(err)
	return table.Place{Turn: s.Turn(seat), Chips: call.Slip(100)}
}

func (r *room) staked(seat books.SeatNumber, want money.Amount) {
	r.Helper()
	if got := r.look().Seat(seat).Slip.Total(); got != want {
		r.Fatalf("seat %d has %d on the cloth, want %d", seat, got, want)
	}
}

// finish plays the open round out, and returns it once the next has opened.
func (r *room) finish() *books.Round {
	r.Helper()
	round := r.look().Round
	r.staff(table.NoMoreBets{Round: round})
	r.staff(table.Spin{Round: round})
	r.pass(10 * time.Second)
	r.look()
	r.pass(10 * time.Second)
	return r.look().Last
}

func (r *room) audit() {
	r.Helper()
	report, err := audit.Folder(r.Context(), r.dir, audit.Options{})
	if err != nil || !report.OK {
		r.Fatalf("the audit: %v, %+v", err, report.Fault)
	}
}

func newKey() ed25519.PrivateKey {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

// newcomer is a terminal that has never been paired.
func (r *room) newcomer() Config { return Config{Route: r.host.Route(), Key: newKey(), Patience: long} }

// paired is a terminal that was paired earlier.
func (r *room) paired(post books.Post, seat books.SeatNumber) Config {
	r.Helper()
	config := r.newcomer()
	config.Pin = r.host.Pin()
	r.staff(table.Pair{Terminal: books.Terminal{Key: Name(config.Key), Name: "Screen", Post: post, Seat: seat}})
	return config
}

func (r *room) dial(config Config) *Terminal {
	r.Helper()
	terminal, err := Dial(config)
	r.must(err)
	r.Cleanup(terminal.Close)
	return terminal
}

func (r *room) online(config Config) *Terminal {
	r.Helper()
	terminal := r.dial(config)
	r.status(terminal, "online", func(s Status) bool { return s.Online })
	return terminal
}

func (r *room) seat(n books.SeatNumber) *Terminal {
	r.Helper()
	return r.online(r.paired(books.PlayerPost, n))
}

func await[T any](r *room, watch func(context.Context) <-chan T, what string, holds func(T) bool) (last T) {
	r.Helper()
	ctx, stop := context.WithTimeout(r.Context(), 2*long)
	defer stop()
	for last = range watch(ctx) {
		if holds(last) {
			return last
		}
	}
	r.Fatalf("never saw %s; the last was %+v", what, last)
	return last
}

func (r *room) status(t *Terminal, what string, holds func(Status) bool) Status {
	r.Helper()
	return await(r, t.Statuses, what, holds)
}

func (r *room) problem(t *Terminal, words string) {
	r.Helper()
	r.status(t, words, func(s Status) bool { return !s.Online && strings.Contains(s.Problem, words) })
}

func (r *room) code(t *Terminal) string {
	r.Helper()
	return r.status(t, "a code", func(s Status) bool { return s.Code != "" }).Code.String()
}

func (r *room) sees(c table.Client, what string, holds func(*table.Snapshot) bool) *table.Snapshot {
	r.Helper()
	return await(r, c.Watch, what, holds)
}

func (r *room) shown(c table.Client) *table.Snapshot {
	r.Helper()
	return r.sees(c, "a snapshot", func(*table.Snapshot) bool { return true })
}

func (r *room) eventually(what string, holds func() bool) {
	r.Helper()
	for deadline := time.Now().Add(2 * long); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("never saw %s", what)
		}
	}
}
