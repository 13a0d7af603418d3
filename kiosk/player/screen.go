// Package player is the player's table: cloth, racetrack, wheel, chips, menu and
// proofs. It draws snapshots and sends commands; the table decides everything.
package player

import (
	"image"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/sound"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Options are what the window adds to the table.
type Options struct {
	// Staff opens the croupier's console. With nil there is no button for it.
	Staff func()
	// Ring draws a practice table's lights in the outer 14 units of a square round the wheel.
	Ring func(*stage.Frame, image.Rectangle)
}

// Screen is the player's table. It remembers only what belongs to the screen:
// the chosen seat and chip, the finger, and which dialog is open.
type Screen struct {
	feed    *stage.Feed
	options Options
	play    func(cue sound.Cue, volume int)

	seatNumber books.SeatNumber
	chip       int // an index into the table's chips
	neighbours int
	comfort    comfort
	given      comfort // what the table's settings last said

	backdrop art.Backdrop[scenery]
	wheels   art.WheelView
	hand     hand
	cursor   cursor
	notices  notices
	heard    heard
	dialog   func(*view) // nil if none is open
	prompt   touch.Prompt
	callsTab int
}

// comfort is what a player may change about how the table looks and sounds.
type comfort struct {
	highContrast, reducedMotion bool
	volume                      int
}

// scenery is all that the felt, the cloth, the racetrack and the wheel's bowl depend on.
type scenery struct {
	cloth layout.Cloth
	track layout.Track
	wheel *art.Wheel
}

// New returns a player's table that follows the feed.
func New(feed *stage.Feed, options Options) *Screen {
	return &Screen{
		feed: feed, options: options, play: sound.Play, chip: 1, neighbours: 2,
		notices: notices{seatSeen: map[books.SeatNumber]time.Time{}},
	}
}

// view is the screen during one frame.
type view struct {
	*Screen
	scenery
	f        *stage.Frame
	table    *table.Snapshot
	settings *settings.Settings
	money    money.Currency
	seat     *table.Seat
	now      time.Time // by the table's clock
	parts    layout.Screen
	taken    []*table.Seat // see seats
}

// Draw lays the table out over the whole frame.
func (s *Screen) Draw(f *stage.Frame) {
	snapshot := s.feed.Snapshot()
	if snapshot == nil || snapshot.Settings == nil {
		touch.Empty(f, f.Bounds, touch.IconWheel, "Waiting for the table…")
		return
	}
	v := &view{
		Screen: s, f: f, table: snapshot, settings: snapshot.Settings, money: snapshot.Settings.Currency,
		seat: s.chooseSeat(snapshot), now: s.feed.Now(f), parts: layout.Arrange(f.Bounds.Size(), f.Unit),
	}
	v.followSettings()
	v.listen()

	v.drawScenery()
	art.TopBar(f, v.parts.Top, snapshot, v.now)
	v.drawCloth()
	v.drawBar()
	v.drawProof()
	v.drawSideButtons()
	if !snapshot.Betting() {
		v.drawBanner()
	}
	v.drawNotice()
	v.drawHand()
	f.OnKey(v.shortcut)

	switch {
	case v.seat.ReminderDue && snapshot.Betting():
		v.drawReminder()
	case s.dialog != nil:
		s.dialog(v)
	}
	s.prompt.Draw(f)
}

// chooseSeat keeps the seat that was chosen. Until one is, it takes the first
// that has a player. It never moves on to someone else's when that player leaves.
func (s *Screen) chooseSeat(snapshot *table.Snapshot) *table.Seat {
	if seat := snapshot.Seat(s.seatNumber); seat != nil {
		return seat
	}
	for i := range snapshot.Seats {
		if seat := &snapshot.Seats[i]; seat.Taken() {
			s.seatNumber = seat.Number
			return seat
		}
	}
	if len(snapshot.Seats) > 0 {
		return &snapshot.Seats[0]
	}
	return &table.Seat{}
}

func (v *view) followSettings() {
	v.chip = min(v.chip, len(v.settings.Chips)-1)
	screen := v.settings.Screen
	if given := (comfort{screen.HighContrast, screen.ReducedMotion, screen.Volume}); given != v.given {
		v.given, v.comfort = given, given
	}
	palette := theme.Standard
	if v.comfort.highContrast {
		palette = theme.HighContrast
	}
	v.feed.Stage.SetPalette(palette)
}

func (v *view) drawScenery() {
	f, bowl, ringed := v.f, v.parts.Wheel, v.options.Ring != nil && v.table.Practice
	if ringed {
		bowl = f.Inset(bowl, 7)
	}
	v.scenery = scenery{
		art.LayCloth(v.settings, v.parts.Cloth, f.Bounds),
		layout.Track{Wheel: v.settings.Wheel, Area: v.parts.Track},
		v.wheels.Prepare(f, bowl, v.settings.Wheel),
	}
	v.backdrop.Draw(f, v.parts.Felt, v.scenery, func(c paint.Canvas) {
		art.Felt(c, v.parts.Felt, f.Palette)
		if ringed {
			art.Bezel(c, v.parts.Wheel, f.Palette)
		}
		v.wheel.Bowl(c)
		art.Track(c, v.track, f.Palette)
		art.Cloth(c, v.cloth, f.Palette)
	})
	if ringed && (!v.comfort.reducedMotion || v.table.Phase != table.Spinning) {
		v.options.Ring(f, v.parts.Wheel)
	}
	v.wheel.Follow(f, v.table, v.now, v.comfort.reducedMotion)
}

// send passes a command to the table, and says why if it is refused.
func (v *view) send(command table.Command, accepted func()) {
	v.feed.Send(command, func(_ table.Reply, err error) {
		switch {
		case err != nil:
			v.refuse(touch.Sentence(err))
		case accepted != nil:
			accepted()
		}
	})
}

func (v *view) turn() table.Turn { return v.table.Turn(v.seat.Number) }

func (v *view) chipValue() money.Amount { return v.settings.Chips[v.chip] }

func (s *Screen) closeDialog() { s.dialog = nil }
