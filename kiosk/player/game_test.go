package player

import (
	"image"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/screentest"
	"roulette/kiosk/sound"
	"roulette/kiosk/stage"
)

func TestMain(m *testing.M) { screentest.Main(m) }

var hd = image.Pt(1280, 720)

// game is a real table in a folder, with the player's screen on it. Its clock
// stands still unless a test moves it or lets it run.
type game struct {
	*screentest.Screen
	t        testing.TB
	dir      string
	size     image.Point
	table    *table.Table
	croupier *table.Conn
	seats    *table.Conn
	player   *Screen
	cues     []sound.Cue
	frames   atomic.Int64

	skipped atomic.Int64
	running atomic.Pointer[time.Time]
}

type setup struct {
	size    image.Point
	window  bool
	change  func(*settings.Settings)
	options Options
	dir     string // of a table that exists
	live    bool
	client  func(table.Client) table.Client
}

var supervisor = table.Credentials{Name: "Supervisor A", PIN: "482913"}

func newGame(t testing.TB, with setup) *game {
	t.Helper()
	g := &game{t: t, dir: with.dir, size: with.size}
	if g.size == (image.Point{}) {
		g.size = hd
	}
	options := table.Options{Now: g.now, Entropy: rand.NewChaCha8([32]byte{7})}
	if g.dir == "" {
		s := settings.Practice()
		if with.live {
			s = settings.Default("EUR")
		}
		if with.change != nil {
			with.change(s)
		}
		g.dir = t.TempDir()
		g.must(table.Create(g.dir, table.Setup{Practice: !with.live, Settings: s, Supervisor: supervisor}, options))
	}
	var err error
	g.table, err = table.Start(g.dir, options)
	g.must(err)
	t.Cleanup(func() { g.must(g.table.Close()) })
	g.croupier, g.seats = g.table.Connect(table.Grant{Post: books.ConsolePost}), g.table.Connect(table.Grant{Post: books.PlayerPost})

	var client table.Client = g.seats
	if with.client != nil {
		client = with.client(client)
	}
	s := stage.New()
	s.Clock = g.now
	g.player = New(stage.NewFeed(t.Context(), s, client), with.options)
	g.player.play = func(cue sound.Cue, _ int) { g.cues = append(g.cues, cue) }
	s.Show(func(f *stage.Frame) {
		g.frames.Add(1)
		g.player.Draw(f)
	})
	if with.window {
		g.Screen = screentest.Open(t, s, g.size)
	} else {
		g.Screen = screentest.Offscreen(t, s, g.size)
	}
	g.Find("Menu")
	return g
}

func (g *game) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g *game) now() time.Time {
	now := time.Date(2026, 3, 14, 20, 0, 0, 0, time.Local).Add(time.Duration(g.skipped.Load()))
	if since := g.running.Load(); since != nil {
		now = now.Add(time.Since(*since))
	}
	return now
}

func (g *game) runClock() { g.running.Store(new(time.Now())) }

func (g *game) snapshot() *table.Snapshot {
	g.t.Helper()
	s, err := g.seats.Snapshot(g.t.Context())
	g.must(err)
	return s
}

// catchUp waits until the screen's commands are answered and it shows the table's phase.
func (g *game) catchUp() {
	g.t.Helper()
	g.Settle()
	want := g.snapshot()
	g.Until("the newest snapshot", func() bool {
		s := g.player.feed.Snapshot()
		return s.Phase == want.Phase && s.Round == want.Round && s.Ticket() == want.Ticket() && s.Paused == want.Paused &&
			slices.EqualFunc(s.Seats, want.Seats, func(a, b table.Seat) bool {
				return slices.Equal(a.Slip, b.Slip) && a.Available == b.Available && a.Ready == b.Ready
			})
	})
	g.Do(func() {})
	g.Texts() // draws a frame, which is when the screen notices a change
}

func (g *game) pass(d time.Duration) {
	g.t.Helper()
	g.skipped.Add(int64(d))
	g.catchUp()
}

// until lets each phase run out until the wanted one comes.
func (g *game) until(phase table.Phase) {
	g.t.Helper()
	g.catchUp()
	for s := g.snapshot(); s.Phase != phase; s = g.snapshot() {
		if s.Until.IsZero() {
			g.t.Fatalf("the table waits in the phase %s", s.Phase)
		}
		g.pass(max(0, s.Until.Sub(g.now())))
	}
}

func (g *game) send(to table.Client, command table.Command) {
	g.t.Helper()
	_, err := table.Send(g.t.Context(), to, command)
	g.must(err)
}

func (g *game) deal(command table.Command) {
	g.t.Helper()
	g.Settle()
	g.send(g.croupier, command)
	g.catchUp()
}

// openLive signs in, opens a shift and buys seat 1 in.
func (g *game) openLive(amount money.Amount) {
	g.t.Helper()
	g.deal(table.SignIn{Credentials: supervisor})
	g.deal(table.OpenShift{Float: 100_000})
	g.deal(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: amount})
}

func realWheel(s *settings.Settings) { s.RealWheel = true }

// keyIn ends a real wheel's round on a chosen pocket.
func (g *game) keyIn(p rules.Pocket) {
	g.t.Helper()
	round := g.snapshot().Round
	g.deal(table.NoMoreBets{Round: round})
	g.deal(table.KeyNumber{Round: round, First: p, Second: p})
	g.until(table.Landed)
}

func (g *game) parts() (parts layout.Screen) {
	g.Do(func() { parts = layout.Arrange(g.size, g.Stage.Unit()) })
	return parts
}

func point(at paint.Point) image.Point { return image.Pt(int(at.X), int(at.Y)) }

func (g *game) bet(name string) rules.Bet {
	g.t.Helper()
	bet, err := g.snapshot().Settings.Wheel.ParseBet(name)
	g.must(err)
	return bet
}

// spot is the pixel where a bet's chips lie.
func (g *game) spot(name string) image.Point {
	g.t.Helper()
	return point(art.LayCloth(g.snapshot().Settings, g.parts().Cloth, image.Rectangle{Max: g.size}).Spot(g.bet(name)))
}

// patch is the middle of a number or a sector of the racetrack.
func (g *game) patch(label string) image.Point {
	patches := layout.Track{Wheel: g.snapshot().Settings.Wheel, Area: g.parts().Track}.Patches()
	return point(patches[slices.IndexFunc(patches, func(p layout.Patch) bool { return p.Label == label })].Middle)
}

func (g *game) touch(bets ...string) {
	g.t.Helper()
	for _, name := range bets {
		g.TapAt(g.spot(name), 1)
		g.catchUp()
	}
}

func (g *game) tap(labels ...string) {
	g.t.Helper()
	for _, label := range labels {
		g.Tap(label)
		g.catchUp()
	}
}

// expect checks seat 1's chips, as the table holds them.
func (g *game) expect(want string) {
	g.t.Helper()
	g.catchUp()
	if got, _ := g.snapshot().Seats[0].Slip.MarshalText(); string(got) != want {
		g.t.Fatalf("the cloth holds %q, want %q", got, want)
	}
}

// rounds plays quickly, with no touches, to give the table a past.
func (g *game) rounds(n int, bets ...string) {
	g.t.Helper()
	for range n {
		var slip rules.Slip
		for _, name := range bets {
			slip = append(slip, rules.Wager{Bet: g.bet(name), Amount: 500})
		}
		g.send(g.seats, table.Place{Turn: g.snapshot().Turn(1), Chips: slip})
		round := g.snapshot().Round
		g.send(g.croupier, table.NoMoreBets{Round: round})
		for s := g.snapshot(); s.Round == round; s = g.snapshot() {
			if s.Until.IsZero() {
				g.send(g.croupier, table.Spin{Round: round})
			}
			g.skipped.Add(int64(10 * time.Second))
		}
	}
	g.catchUp()
}

func (g *game) heard(cue sound.Cue) (heard bool) {
	g.Do(func() { heard = slices.Contains(g.cues, cue) })
	return heard
}
