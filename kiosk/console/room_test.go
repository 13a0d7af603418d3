package console_test

import (
	"cmp"
	"image"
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
	"roulette/kiosk/console"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
)

var (
	supervisor = table.Credentials{Name: "Supervisor A", PIN: "4071"}
	croupier   = table.Credentials{Name: "Croupier A", PIN: "0815"}
	hd         = image.Pt(1280, 720)
)

// room is a live table with a console under test, and ways round it for setting a scene.
type room struct {
	*screentest.Screen
	t       *testing.T
	dir     string
	table   *table.Table
	office  *table.Conn // signed in as the supervisor
	players *table.Conn
	skipped atomic.Int64
	stopped time.Time // if set, the table's clock moves only by skip
	left    int       // times that the console gave way to the player's table
}

func newRoom(t *testing.T, size image.Point, edit func(*settings.Settings)) *room {
	t.Helper()
	s := settings.Default("EUR")
	s.ZeroRule = rules.Partage
	if edit != nil {
		edit(s)
	}
	r := &room{t: t, dir: t.TempDir()}
	r.check(table.Create(r.dir, table.Setup{Settings: s, Supervisor: supervisor}, table.Options{}))
	r.start(size, table.Options{})
	r.do(r.office, table.Appoint{Name: croupier.Name, Role: staff.Croupier, PIN: croupier.PIN})
	return r
}

func (r *room) start(size image.Point, options table.Options) {
	r.t.Helper()
	stopped := r.stopped
	options.NoBackups = true
	options.Now = func() time.Time { return cmp.Or(stopped, time.Now()).Add(time.Duration(r.skipped.Load())) }
	running, err := table.Start(r.dir, options)
	r.check(err)
	r.t.Cleanup(func() { running.Close() })
	r.table, r.players = running, running.Connect(table.Grant{Post: books.PlayerPost})
	r.office = running.Connect(table.Grant{Post: books.ConsolePost})
	r.do(r.office, table.SignIn{Credentials: supervisor})
	s := stage.New()
	feed := stage.NewFeed(r.t.Context(), s, running.Connect(table.Grant{Post: books.ConsolePost}))
	s.Show(console.New(feed, console.Options{Leave: func() { r.left++ }, OpenBillboard: func() {}, OpenConsole: func() {}, Quit: func() {}}).Draw)
	r.Screen = screentest.Offscreen(r.t, s, size)
}

func (r *room) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *room) do(conn *table.Conn, command table.Command) table.Reply {
	r.t.Helper()
	reply, err := table.Send(r.t.Context(), conn, command)
	r.check(err)
	return reply
}

func (r *room) now() *table.Snapshot {
	r.t.Helper()
	snapshot, err := r.players.Snapshot(r.t.Context())
	r.check(err)
	return snapshot
}

// skip moves the table's clock on, once the console's commands have arrived.
func (r *room) skip(d time.Duration) {
	r.t.Helper()
	r.Settle()
	r.skipped.Add(int64(d))
	r.now()
}

func (r *room) signIn(who table.Credentials) {
	r.t.Helper()
	r.Tap(who.Name)
	r.Keypad(string(who.PIN))
	r.Tap("Sign in")
	r.Find("Lock")
}

// seat opens a shift, and buys a player in for each amount that is not zero.
func (r *room) seat(amounts ...money.Amount) {
	r.t.Helper()
	r.do(r.office, table.OpenShift{Float: 500_000})
	for i, amount := range amounts {
		if amount > 0 {
			r.do(r.office, table.Cash{Movement: books.BuyIn, Seat: books.SeatNumber(i + 1), Amount: amount})
		}
	}
}

// bet places chips written as "17=5 voisins=1".
func (r *room) bet(seat books.SeatNumber, bets string) {
	r.t.Helper()
	s := r.now()
	for bet := range strings.FieldsSeq(bets) {
		name, figure, _ := strings.Cut(bet, "=")
		call, err := s.Settings.Wheel.ParseCall(name)
		r.check(err)
		amount, err := s.Settings.Currency.Parse(figure)
		r.check(err)
		r.do(r.players, table.Place{Turn: s.Turn(seat), Chips: call.Slip(amount)})
	}
}

// spin plays the open round behind the console's back, until the next opens.
func (r *room) spin() {
	r.t.Helper()
	round := r.now().Round
	r.do(r.office, table.NoMoreBets{Round: round})
	r.do(r.office, table.Spin{Round: round})
	r.skip(8 * time.Second)
	r.skip(6 * time.Second)
}

func (r *room) wantBalance(seat books.SeatNumber, want money.Amount) {
	r.t.Helper()
	r.Settle()
	if got := r.now().Seat(seat).Balance; got != want {
		r.t.Fatalf("seat %d has %d, want %d", seat, got, want)
	}
}

func (r *room) centre(label string) image.Point {
	r.t.Helper()
	area := r.Find(label)
	return area.Min.Add(area.Size().Div(2))
}
