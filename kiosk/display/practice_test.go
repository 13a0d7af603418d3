package display_test

import (
	"image"
	"math"
	"strings"
	"testing"

	"roulette/device/hub"
	"roulette/device/sim/simtest"
	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/display"
	"roulette/kiosk/layout"
	"roulette/kiosk/paint"
	"roulette/kiosk/player"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
)

// whiteLights returns the pockets beside which the window's pixels show a white LED.
func whiteLights(picture image.Image, wheel image.Rectangle) (pockets []rules.Pocket) {
	for position, pocket := range rules.European.Order() {
		at := paint.Centre(wheel).Polar(float64(wheel.Dx())/2-7, 2*math.Pi*float64(position)/37)
		if r, g, b, _ := picture.At(int(at.X), int(at.Y)).RGBA(); min(r, g, b) > 0xD000 {
			pockets = append(pockets, pocket)
		}
	}
	return pockets
}

func TestTheRingInThePracticeWindowShowsTheScreensPocket(t *testing.T) {
	practice, err := table.OpenPractice(t.TempDir(), table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { practice.Close() })
	desk := practice.Connect(table.Grant{Post: books.ConsolePost})
	snapshot, err := desk.Snapshot(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	quick := snapshot.Settings.Clone()
	quick.Pace.SpinSeconds, quick.Pace.ResultSeconds = 2, 30
	if _, err := table.Send(t.Context(), desk, table.Configure{Settings: quick}); err != nil {
		t.Fatal(err)
	}
	devices := hub.Start(practice.Connect(table.Grant{Post: table.DevicePost}), practice.Dir())
	t.Cleanup(devices.Close)

	s, size := stage.New(), image.Pt(1280, 720)
	feed := stage.NewFeed(t.Context(), s, practice.Connect(table.Grant{Post: books.PlayerPost}))
	s.Show(player.New(feed, player.Options{Ring: display.PracticeRing(s, devices)}).Draw)
	screen, parts := screentest.Open(t, s, size), layout.Arrange(size, 1)
	screen.See("PLACE YOUR BETS")
	red, err := rules.European.ParseCall("red")
	if err != nil {
		t.Fatal(err)
	}
	spot := art.LayCloth(quick, parts.Cloth, image.Rectangle{Max: size}).Spot(red.Slip(1)[0].Bet)
	screen.TapAt(image.Pt(int(spot.X), int(spot.Y)), 1)
	screen.Tap("Ready")

	var pocket rules.Pocket
	screen.Until("the ball has landed", func() bool { return feed.Snapshot().Phase == table.Landed })
	screen.Do(func() { pocket = feed.Snapshot().Last.Pocket })
	screen.See(strings.ToUpper(pocket.Call()))
	simtest.Until(t, "the ring's one white light is beside "+pocket.Call(), func() bool {
		lit := whiteLights(screen.Picture(), parts.Wheel)
		return len(lit) == 1 && lit[0] == pocket
	})
}
