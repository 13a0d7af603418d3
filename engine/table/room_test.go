package table_test

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

// clock moves only when told to.
type clock struct{ passed atomic.Int64 }

func (c *clock) now() time.Time {
	return time.Date(2027, 1, 2, 20, 0, 0, 0, time.UTC).Add(time.Duration(c.passed.Load()))
}

func (c *clock) pass(d time.Duration) { c.passed.Add(int64(d)) }

var (
	supervisor = table.Credentials{Name: "Supervisor A", PIN: "24680"}
	croupier   = table.Credentials{Name: "Croupier A", PIN: "1357"}
)

type commitFunc func(*wallet.Wallet, *wallet.Write) error

// room is a live table with an open shift, a supervisor at the console, and €500 at seats 1 and 2.
type room struct {
	*testing.T
	clock
	dir             string
	commit          atomic.Pointer[commitFunc]
	table           *table.Table
	console, player *table.Conn
}

func newRoom(t *testing.T, edit func(*settings.Settings)) *room {
	t.Helper()
	r, s := &room{T: t, dir: t.TempDir()}, settings.Default("EUR")
	if edit != nil {
		edit(s)
	}
	r.must(table.Create(r.dir, table.Setup{Settings: s, Supervisor: supervisor}, table.Options{Now: r.now}))
	r.start()
	t.Cleanup(func() { _ = r.table.Close() }) // Some tests leave the disk failing.
	r.staff(table.OpenShift{Float: 100_000})
	r.staff(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 50_000})
	r.staff(table.Cash{Movement: books.BuyIn, Seat: 2, Amount: 50_000})
	return r
}

func realWheel(rule rules.ZeroRule) func(*settings.Settings) {
	return func(s *settings.Settings) { s.RealWheel, s.ZeroRule = true, rule }
}

func (r *room) start() {
	r.Helper()
	var err error
	r.table, err = table.Start(r.dir, table.Options{Now: r.now, Commit: func(w *wallet.Wallet, write *wallet.Write) error {
		if commit := r.commit.Load(); commit != nil {
			return (*commit)(w, write)
		}
		return w.Commit(write)
	}})
	r.must(err)
	r.console, r.player = r.table.Connect(table.Grant{Post: books.ConsolePost}), r.table.Connect(table.Grant{Post: books.PlayerPost})
	r.staff(table.SignIn{Credentials: supervisor})
}

func (r *room) breakDisk(commit commitFunc) { r.commit.Store(&commit) }

func (r *room) mendDisk() {
	r.commit.Store(nil)
	r.pass(time.Second)
}

func fullDisk(*wallet.Wallet, *wallet.Write) error { return wallet.ErrNotStored }

// crash ends the table with no word to the journal, and starts it again.
func (r *room) crash() {
	r.Helper()
	r.breakDisk(fullDisk)
	_ = r.table.Close()
	r.commit.Store(nil)
	r.start()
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

func (r *room) refuses(c table.Client, command table.Command, code table.Code, words string) {
	r.Helper()
	_, err := table.Send(r.Context(), c, command)
	if table.CodeOf(err) != code || !strings.Contains(err.Error(), words) {
		r.Fatalf("%T: got %q (%v), want %q with %q", command, table.CodeOf(err), err, code, words)
	}
}

func (r *room) view(c *table.Conn) *table.Snapshot {
	r.Helper()
	s, err := c.Snapshot(r.Context())
	r.must(err)
	return s
}

func (r *room) look() *table.Snapshot { return r.view(r.player) }

func (r *room) turn(seat books.SeatNumber) table.Turn { return r.look().Turn(seat) }

func (r *room) chip(seat books.SeatNumber, name string, each money.Amount) table.Place {
	r.Helper()
	call, err := r.look().Settings.Wheel.ParseCall(name)
	r.must(err)
	return table.Place{Turn: r.turn(seat), Chips: call.Slip(each)}
}

func (r *room) bet(seat books.SeatNumber, name string, each money.Amount) {
	r.Helper()
	r.send(r.player, r.chip(seat, name, each))
}

func (r *room) reserve() books.RoundNumber {
	r.Helper()
	round := r.look().Round
	r.staff(table.NoMoreBets{Round: round})
	return round
}

// comes plays a real wheel's round through to the next one's opening.
func (r *room) comes(p rules.Pocket) {
	r.Helper()
	r.staff(table.KeyNumber{Round: r.reserve(), First: p, Second: p})
	r.pass(table.MinRound)
}

func (r *room) has(seat books.SeatNumber, available money.Amount) {
	r.Helper()
	if got := r.look().Seat(seat).Available; got != available {
		r.Fatalf("seat %d has %d available, want %d", seat, got, available)
	}
}

func (r *room) isIn(phase table.Phase) {
	r.Helper()
	if s := r.look(); s.Phase != phase {
		r.Fatalf("the phase is %s (%s), want %s", s.Phase, s.Fault, phase)
	}
}

func (r *room) says(notice table.Notice, words string) {
	r.Helper()
	if !strings.Contains(notice.Text, words) {
		r.Fatalf("the notice is %q, want %q in it", notice.Text, words)
	}
}

// signIn returns a second console, worked by a new member of staff.
func (r *room) signIn(who table.Credentials, role staff.Role) *table.Conn {
	r.Helper()
	r.staff(table.Appoint{Name: who.Name, Role: role, PIN: who.PIN})
	console := r.table.Connect(table.Grant{Post: books.ConsolePost})
	r.send(console, table.SignIn{Credentials: who})
	return console
}
