package technician

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roulette/device"
	"roulette/device/hub"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/books"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/console"
	"roulette/kiosk/layout"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
	"roulette/kiosk/touch"
)

func TestMain(m *testing.M) { screentest.Main(m) }

// bench is the page on a practice table, beside one simulated display of each kind.
type bench struct {
	*screentest.Screen
	t                 *testing.T
	page              *Page
	table             *table.Table
	ring, board, line *simtest.Display
}

type opener func(testing.TB, *stage.Stage, image.Point) *screentest.Screen

func newBench(t *testing.T, open opener, size image.Point, remote bool) *bench {
	b := &bench{t: t, ring: simtest.Start(t, settings.Adalight, 0), board: simtest.Start(t, settings.Alpha, 0), line: simtest.Start(t, settings.Line, 0)}
	var err error
	if b.table, err = table.OpenPractice(t.TempDir(), table.Options{}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.table.Close() })
	h := hub.Start(b.table.Connect(table.Grant{Post: table.DevicePost}), b.table.Dir())
	t.Cleanup(h.Close)
	if remote {
		h = nil
	}
	s := stage.New()
	feed := stage.NewFeed(t.Context(), s, b.table.Connect(table.Grant{Post: books.ConsolePost}))
	b.page = New(feed, h, "1.2.3")
	b.page.ports.list = func() ([]device.PortInfo, error) {
		return []device.PortInfo{{Path: "/dev/ttyUSB0", Stable: b.ring.Port(), USB: "1a86:7523", Product: "USB Serial"}}, nil
	}
	s.Show(console.New(feed, console.Options{Pages: []console.Page{{Title: "Devices", Icon: touch.IconPlug, Draw: b.page.Draw}}}).Draw)
	b.Screen = open(t, s, size)
	b.Tap("Devices")
	b.Find("Status")
	return b
}

func (b *bench) settings() (s *settings.Settings) {
	b.Do(func() { s = b.page.settings() })
	return s
}

func (b *bench) plugAll() {
	b.Do(func() {
		b.page.save("", func(s *settings.Settings) {
			s.Devices = []settings.Device{b.ring.Settings, b.board.Settings, b.line.Settings}
		}, nil)
	})
	b.See("LED ring · connected", "Message board · connected", "Line display · connected")
}

func TestARingIsAddedAndAlignedByTouch(t *testing.T) {
	b := newBench(t, screentest.Open, image.Pt(1280, 720), false)
	b.See(hub.PracticeRing)
	b.Tap("Ports")
	b.See("USB 1a86:7523 USB Serial")
	b.Tap("/dev/ttyUSB0", "LEDs", "3", "6", "Done")
	b.See("A ring has from 37 to 1024 LEDs.")
	b.Tap("Erase", "Erase", "6", "0", "Done", "Brightness more", "Save")
	b.See("LED ring · connected", "60 at 55%")

	b.Tap("Patterns")
	if b.Find("Start tests"); b.Has("Red") {
		t.Error("a pattern is offered while the table is in play")
	}
	b.Tap("Start tests", "Red")
	simtest.Until(t, "the ring is red", func() bool {
		leds := b.ring.View().LEDs
		return len(leds) == 60 && leds[7].R > 100 && leds[7].G == 0 && leds[0] == leds[7]
	})
	b.Tap("Align")
	dial := b.Find("Ring")
	b.TapAt(image.Pt(dial.Max.X-20, (dial.Min.Y+dial.Max.Y)/2), 1) // a quarter of the way round
	b.Tap("Zero more", "Reversed")
	simtest.Until(t, "LED 16 is the zero, and the pockets run backwards from it", func() bool {
		leds := b.ring.View().LEDs
		return leds[16].G > 100 && leds[14].B > 100 && leds[18].B == 0
	})
	b.Tap("Save", "End tests")
	b.Find("Start tests")
	want := settings.Device{Name: "LED ring", Protocol: settings.Adalight, Port: b.ring.Port(), LEDs: 60, Zero: 16, Reversed: true, Brightness: 55}
	if got := b.settings().Devices; len(got) != 1 || got[0] != want {
		t.Errorf("saved %+v", got)
	}

	b.Tap("Status", "Edit", "Remove", "Remove")
	b.See(hub.PracticeRing)
}

func TestAFaultIsExplainedAndTrafficIsSaved(t *testing.T) {
	t.Parallel()
	b := newBench(t, screentest.Offscreen, image.Pt(1280, 720), false)
	b.plugAll()
	b.Tap("line")
	b.See(" ms", "PLACE YOUR BETS")
	b.line.Switch(sim.Unplugged, true)
	b.See("Line display · unplugged", "Check its cable")
	b.Tap("Traffic")
	b.See("acknowledged", "place your bets")
	b.Tap("Hold", "Save")
	b.See("Saved as")
	files, _ := filepath.Glob(filepath.Join(b.table.Dir(), "traffic", "line-*.txt"))
	if len(files) != 1 {
		t.Fatalf("saved %q", files)
	}
	if text, _ := os.ReadFile(files[0]); !strings.Contains(string(text), "\tout\tline 1: round 1, place your bets\t") {
		t.Errorf("the file holds %q", text)
	}
}

func TestATerminalShowsWhatTheTableReports(t *testing.T) {
	t.Parallel()
	b := newBench(t, screentest.Offscreen, image.Pt(1280, 720), true)
	b.See("No display is set up")
	b.plugAll()
	b.ring.Switch(sim.Busy, true)
	b.See("LED ring · busy", "Another program")
	b.Tap("Patterns")
	b.See(elsewhere)
}

func TestDraggedCornersPlaceThePlayersCloth(t *testing.T) {
	t.Parallel()
	size := image.Pt(1280, 720)
	b := newBench(t, screentest.Offscreen, size, false)
	cloth := func() layout.Cloth {
		return art.LayCloth(b.settings(), layout.Arrange(size, 1).Cloth, image.Rectangle{Max: size})
	}
	before := cloth().Quad
	b.Tap("Screen", "Set the corners")
	grip := image.Pt(int(before[2].X)-15, int(before[2].Y)-15)
	b.Find("Corners")
	b.Press(grip)
	b.Slide(grip.Sub(image.Pt(60, 30)))
	b.Slide(image.Pt(int(before[0].X), int(before[0].Y))) // would fold the cloth
	b.Release(image.Pt(int(before[0].X), int(before[0].Y)))
	b.Tap("→", "Save")
	b.See("Cloth corners · set")
	want := before
	want[2].X, want[2].Y = want[2].X-59, want[2].Y-30
	for i, corner := range cloth().Quad {
		if math.Abs(corner.X-want[i].X)+math.Abs(corner.Y-want[i].Y) > 0.1 {
			t.Errorf("corner %d is at %v, want %v", i, corner, want[i])
		}
	}
	b.Tap("Set the corners", "Reset", "Save")
	b.See("Cloth corners · not set")
}

func TestEveryViewSuitsEveryScreen(t *testing.T) {
	t.Parallel()
	hash, err := programHash()
	if err != nil {
		t.Fatal(err)
	}
	for _, size := range screentest.Sizes {
		b := newBench(t, screentest.Offscreen, size, false)
		b.plugAll()
		visit := func(name, shows string, taps ...string) {
			b.Tap(taps...)
			b.See(shows)
			b.Do(func() { b.page.toast.Say("") })
			b.Review("technician-" + name)
		}
		visit("status", "a ring never answers")
		visit("edit", "115200 baud", "Edit")
		visit("port", "/dev/ttyUSB0", "Port")
		visit("pocket", "Where should", "Close", "Cancel", "Patterns", "Start tests", "Test spin")
		visit("patterns", "ball on", "Close", "Chase")
		visit("align", "Zero at LED 0", "Align")
		visit("board", "TEST GREEN", "Cancel", "alpha", "Green")
		visit("traffic", "status re", "Traffic")
		visit("ports", "Serial ports", "Ports")
		visit("screen", "Touch panel", "Screen")
		b.Tap("Test the panel")
		b.TapAt(b.Find("Panel").Min.Add(image.Pt(200, 150)), 2)
		visit("panel", "Touch 2 at")
		visit("corners", "Top left", "Done", "Set the corners")
		visit("selftest", hash, "Cancel", "Self-test")
		b.See("Every check passed", "1.2.3", "Wire bytes")
	}
}

func TestScreenshots(t *testing.T) {
	t.Parallel()
	b := newBench(t, screentest.Offscreen, image.Pt(1280, 720), false)
	b.ring.Settings.Name, b.board.Settings.Name, b.line.Settings.Name = "Wheel ring", "Door board", "Pit display"
	b.plugAll()
	b.board.Switch(sim.Unplugged, true)
	b.Tap("Patterns", "Start tests", "Chase")
	b.See("Message board · unplugged", "ball on")
	b.Do(func() { b.page.toast.Say("") })
	b.Illustrate("technician")
}
