package kiosk

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"image"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/link"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/layout"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
)

// linkPatience keeps a loaded machine's pauses from counting as a lost link.
const linkPatience = time.Minute

// room is a live table with no screen of its own, open to terminals on loopback.
type room struct {
	*testing.T
	table *table.Table
	host  *link.Host
	desk  *table.Conn
	open  func(testing.TB, *stage.Stage, image.Point) *screentest.Screen
	size  image.Point
}

var roomSupervisor = table.Credentials{Name: "Supervisor A", PIN: "2468"}

func newRoom(t *testing.T, open func(testing.TB, *stage.Stage, image.Point) *screentest.Screen, size image.Point, seats int) *room {
	r, dir, s := &room{T: t, open: open, size: size}, t.TempDir(), settings.Default("EUR")
	s.Seats, s.Pace.SpinSeconds, s.Pace.ResultSeconds, s.Screen.Volume = seats, 2, 1, 0
	r.must(table.Create(dir, table.Setup{Settings: s, Supervisor: roomSupervisor}, table.Options{}))
	var err error
	r.table, err = table.Start(dir, table.Options{})
	r.must(err)
	t.Cleanup(func() { r.must(r.table.Close()) })
	r.desk = r.table.Connect(table.Grant{Post: books.ConsolePost})
	r.send(table.SignIn{Credentials: roomSupervisor}, table.OpenShift{},
		table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 10_000}, table.Cash{Movement: books.BuyIn, Seat: 2, Amount: 20_000})
	return r
}

func (r *room) serve() {
	var err error
	r.host, err = link.Serve(r.table, settings.Terminals{Listen: "127.0.0.1:0"}, link.HostOptions{Patience: linkPatience})
	r.must(err)
	r.Cleanup(r.host.Close)
}

func (r *room) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *room) send(commands ...table.Command) {
	r.Helper()
	for _, command := range commands {
		_, err := table.Send(r.Context(), r.desk, command)
		r.must(err)
	}
}

func (r *room) look() *table.Snapshot {
	s, err := r.desk.Snapshot(r.Context())
	r.must(err)
	return s
}

// window has no Fyne window of its own to fill the screen with, so it counts as guarded already.
func (r *room) window(show func(*Kiosk)) *screentest.Screen {
	k := &Kiosk{Stage: stage.New(), ctx: r.Context(), guarded: true}
	screen := r.open(r.T, k.Stage, r.size)
	screen.Do(func() { show(k) })
	return screen
}

func (r *room) dial(route link.Route) *link.Terminal {
	_, key, _ := ed25519.GenerateKey(nil)
	end, err := link.Dial(link.Config{Route: route, Key: key, Patience: linkPatience})
	r.must(err)
	r.Cleanup(end.Close)
	return end
}

func (r *room) codeOf(end *link.Terminal) string {
	ctx, stop := context.WithTimeout(r.Context(), linkPatience)
	defer stop()
	for status := range end.Statuses(ctx) {
		if status.Code != "" {
			return status.Code.String()
		}
	}
	r.Fatal("the terminal has no code")
	return ""
}

// terminal opens a new terminal's window, and returns the code that it shows.
func (r *room) terminal(route link.Route) (screen *screentest.Screen, code string) {
	end := r.dial(route)
	screen = r.window(func(k *Kiosk) { k.ShowTerminal(end, route, Table{}) })
	code = r.codeOf(end)
	screen.See("Pair this terminal", code)
	return screen, code
}

func signInAtRoom(console *screentest.Screen) {
	console.Keypad(string(roomSupervisor.PIN))
	console.Tap("Sign in")
}

func typeCode(console *screentest.Screen, code string) {
	console.Tap("Pair a terminal")
	console.Keypad(strings.ReplaceAll(code, "-", ""))
}

func (r *room) touchBet(screen *screentest.Screen, name string) {
	s := r.look().Settings
	call, err := s.Wheel.ParseCall(name)
	r.must(err)
	var cloth layout.Screen
	screen.Do(func() { cloth = layout.Arrange(r.size, screen.Stage.Unit()) })
	at := art.LayCloth(s, cloth.Cloth, image.Rectangle{Max: r.size}).Spot(call.Slip(1)[0].Bet)
	screen.TapAt(image.Pt(int(at.X), int(at.Y)), 1)
}

func TestTwoTerminalsAndAConsolePlayARoundInRealWindows(t *testing.T) {
	r := newRoom(t, screentest.Open, image.Pt(1024, 600), 8)
	r.serve()
	console, code := r.terminal(r.host.Route())
	r.send(table.Pair{Terminal: books.Terminal{Name: "Console", Post: books.ConsolePost}, Code: code})
	signInAtRoom(console)
	console.Tap("Terminals")

	var players []*screentest.Screen
	for _, seat := range []struct{ name, balance, bet string }{{"Seat 1", "€100.00", "red"}, {"Seat 2", "€200.00", "17"}} {
		player, code := r.terminal(r.host.Route())
		typeCode(console, code)
		console.Tap(seat.name)
		player.See(seat.balance)
		r.touchBet(player, seat.bet)
		players = append(players, player)
	}
	console.See("3 of 3 connected")
	console.Until("both chips", func() bool { s := r.look(); return len(s.Seat(1).Slip) == 1 && len(s.Seat(2).Slip) == 1 })
	console.Tap("Table", "No more bets", "Spin")
	console.Until("the result", func() bool { return r.look().Last != nil })
	round := r.look().Last
	for i, player := range players {
		play := round.Play(books.SeatNumber(i + 1))
		player.See(round.Pocket.Call(), money.Currency("EUR").Format(play.After))
	}

	console.Tap("Terminals", "Change Seat 2", "Billboard")
	players[1].Gone("Ready")
	console.Tap("Change Billboard", "Revoke", "Revoke it")
	players[1].See("Pair this terminal")
	r.host.Close()
	players[0].See("No connection")
	console.See("NO CONNECTION", "Staff only")
}

// losesCash loses its link, and so its sign-in, between the first cash movement and the answer.
// The tries after that get its refusals, and then go through.
type losesCash struct {
	table.Client
	lost     bool
	refusals []table.Code
}

func (l *losesCash) Do(ctx context.Context, r table.Request) (table.Reply, error) {
	_, cash := r.Command.(table.Cash)
	if cash && l.lost && len(l.refusals) > 0 {
		code := l.refusals[0]
		l.refusals = l.refusals[1:]
		return table.Reply{}, &table.Refusal{Code: code, Message: "refused as " + string(code)}
	}
	reply, err := l.Client.Do(ctx, r)
	if !cash || l.lost {
		return reply, err
	}
	l.lost = true
	_, err = table.Send(ctx, l.Client, table.SignOut{})
	return table.Reply{}, cmp.Or[error](err, &table.Refusal{Code: table.InDoubt, Message: "the link was lost before the table answered"})
}

func TestCashInDoubtWaitsForTheNextSignIn(t *testing.T) {
	r := newRoom(t, screentest.Offscreen, image.Pt(1280, 720), 8)
	refusals := []table.Code{table.Unavailable, table.NeedsSignIn, table.Forbidden}
	client := &losesCash{Client: r.table.Connect(table.Grant{Post: books.ConsolePost}), refusals: refusals}
	console := r.window(func(k *Kiosk) {
		k.Show(Table{OnePost: true, Connect: func(context.Context, books.Post) table.Client { return client }}, books.ConsolePost)
	})
	signInAtRoom(console)
	console.Tap("Seat 3")
	console.Keypad("50")
	console.Tap("Take €50.00")
	console.See("Staff only")
	signInAtRoom(console)
	console.See("Not confirmed", "€50.00, seat 3")
	console.Review("cash-in-doubt")
	for _, code := range refusals {
		console.Tap("Ask again")
		console.See("Not confirmed", "refused as "+string(code))
	}
	console.Tap("Ask again")
	console.Settle()
	console.Gone("Not confirmed")
	if s := r.look(); s.Seat(3).Balance != 5000 {
		t.Errorf("seat 3 has %d, want 5000", s.Seat(3).Balance)
	}
	console.See("Slip 3")
}

func TestScreenshotsOfTheRoom(t *testing.T) {
	for _, size := range screentest.Sizes {
		r := newRoom(t, screentest.Offscreen, size, 40)
		illustrate := func(screen *screentest.Screen, name string) {
			if screen.Review(name); size == image.Pt(1280, 720) {
				screen.Illustrate(name)
			}
		}
		console := r.window(func(k *Kiosk) { k.Show(Local(r.table), books.ConsolePost) })
		signInAtRoom(console)
		console.Tap("Terminals")
		console.See("listens on no port")
		console.Review("terminals-off")
		console.Tap("Accept terminals")
		console.Until("the setting", func() bool { return r.look().Settings.Terminals.Enabled })

		r.serve()
		r.table.ReportDoor(table.Door{Address: "table-1:4222"})
		for _, terminal := range []books.Terminal{{Post: books.BillboardPost}, {Post: books.PlayerPost, Seat: 1}, {Post: books.PlayerPost, Seat: 2}} {
			terminal.Name = terminal.Title()
			r.send(table.Pair{Terminal: terminal, Code: r.codeOf(r.dial(r.host.Route()))})
		}
		r.send(table.Pair{Terminal: books.Terminal{Key: "5c1f7d3e", Name: "By the window", Post: books.PlayerPost, Seat: 3}})
		waiting, code := r.terminal(r.host.Route())
		illustrate(waiting, "terminal-code")
		console.See("3 of 4 connected", "1 waiting")
		illustrate(console, "console-terminals")

		slip := "0"
		if code[0] == '0' {
			slip = "1"
		}
		typeCode(console, slip+code[1:])
		console.See("mistyped")
		console.Review("terminals-code")
		console.Tap("Close", "Change By the window")
		console.See("Rename")
		console.Review("terminals-change")

		route := r.host.Route()
		r.host.Close()
		waiting.See("Looking for the table", route.Address+" cannot be reached")
		waiting.Review("terminal-looking")
	}
}
