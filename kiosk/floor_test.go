package kiosk_test

import (
	"image"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk"
	"roulette/kiosk/art"
	"roulette/kiosk/layout"
	"roulette/kiosk/screentest"
)

func TestMain(m *testing.M) { screentest.Main(m) }

var hd = image.Pt(1280, 720)

// floor is a kiosk in real windows, with a view of its table for checking the screens against.
type floor struct {
	t       *testing.T
	kiosk   *kiosk.Kiosk
	main    *screentest.Screen
	dir     string
	table   *table.Table
	skipped atomic.Int64
}

func newFloor(t *testing.T) *floor {
	f := &floor{t: t, dir: filepath.Join(t.TempDir(), "table")}
	fyne.DoAndWait(func() { f.kiosk = kiosk.Open(t.Context(), fyne.CurrentApp(), kiosk.Options{Size: hd}) })
	f.main = screentest.Attach(t, kiosk.MainTitle)
	return f
}

func (f *floor) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *floor) start(start func(string, table.Options) (*table.Table, error)) {
	var err error
	f.table, err = start(f.dir, table.Options{Now: func() time.Time { return time.Now().Add(time.Duration(f.skipped.Load())) }})
	f.check(err)
	f.t.Cleanup(func() { f.table.Close() })
	f.main.Do(func() { f.kiosk.Show(kiosk.Local(f.table), books.PlayerPost) })
}

func (f *floor) now() *table.Snapshot {
	conn := f.table.Connect(table.Grant{Post: books.PlayerPost})
	defer conn.Close()
	snapshot, err := conn.Snapshot(f.t.Context())
	f.check(err)
	return snapshot
}

// hurry skips the waits of a round that has ended, until the players' screen takes bets again.
func (f *floor) hurry() {
	for f.now().Phase != table.Open {
		f.skipped.Add(int64(5 * time.Second))
	}
	f.main.See("Round " + f.now().Epoch.Label(int64(f.now().Round)) + " ")
}

func (f *floor) awaitFullScreen() {
	f.main.Until("the full screen", func() bool { return f.main.Stage.Size() == image.Pt(1920, 1920) })
}

// bet touches the cloth so many times.
func (f *floor) bet(name string, times int) {
	s := f.now().Settings
	bet, err := s.Wheel.ParseBet(name)
	f.check(err)
	spot := art.LayCloth(s, layout.Arrange(hd, 1).Cloth, image.Rectangle{Max: hd}).Spot(bet)
	f.main.TapAt(image.Pt(int(spot.X), int(spot.Y)), times)
	f.main.Settle()
}

func signIn(s *screentest.Screen, name, pin string) {
	s.Tap(name)
	s.Keypad(pin)
	s.Tap("Sign in")
	s.Find("Lock")
}

func (f *floor) setUp() {
	created, s := make(chan struct{}), f.main
	var err error
	s.Do(func() { err = f.kiosk.SetUp(f.dir, func() { close(created) }) })
	f.check(err)
	s.Tap("GBP", "Continue", "Continue", "La Partage", "Continue", "Continue", "Continue", "By hand", "Continue", "Supervisor's name")
	s.Type("Supervisor A")
	s.Tap("Done", "Supervisor's PIN", "4", "0", "7", "1", "Next", "4", "0", "7", "1", "Done", "Create the table")
	s.Settle()
	<-created
	f.start(table.Start)
}
