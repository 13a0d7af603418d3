package hub_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/device"
	"roulette/device/hub"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// room is a practice table, worked by hand, with its displays.
type room struct {
	testing.TB
	hub             *hub.Hub
	player, console *table.Conn
}

func open(t testing.TB, options table.Options, displays ...*simtest.Display) *room {
	dir := t.TempDir()
	tbl, err := table.OpenPractice(dir, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tbl.Close() })
	r := &room{TB: t, player: tbl.Connect(table.Grant{Post: books.PlayerPost}), console: tbl.Connect(table.Grant{Post: books.ConsolePost})}
	r.configure(func(s *settings.Settings) {
		s.Pace = settings.Pace{BettingSeconds: 5, SpinSeconds: 2, ResultSeconds: 30}
		for _, d := range displays {
			s.Devices = append(s.Devices, d.Settings)
		}
	})
	r.hub = hub.Start(tbl.Connect(table.Grant{Post: table.DevicePost}), dir)
	t.Cleanup(r.hub.Close)
	simtest.Until(t, "the links run", func() bool { return len(r.hub.Links()) > 0 })
	return r
}

func (r *room) now() *table.Snapshot {
	s, err := r.console.Snapshot(r.Context())
	if err != nil {
		r.Fatal(err)
	}
	return s
}

func (r *room) do(c *table.Conn, command table.Command) table.Reply {
	r.Helper()
	reply, err := table.Send(r.Context(), c, command)
	if err != nil {
		r.Fatal(err)
	}
	return reply
}

func (r *room) configure(edit func(*settings.Settings)) {
	s := r.now().Settings.Clone()
	edit(s)
	r.do(r.console, table.Configure{Settings: s})
}

func (r *room) bet() {
	s := r.now()
	red, err := s.Settings.Wheel.ParseCall("red")
	if err != nil {
		r.Fatal(err)
	}
	r.do(r.player, table.Place{Turn: table.Turn{Seat: 1, Ticket: s.Ticket()}, Chips: red.Slip(s.Settings.Chips[0])})
}

func (r *room) spin() *table.Snapshot {
	r.bet()
	round := r.now().Round
	r.do(r.console, table.NoMoreBets{Round: round})
	r.do(r.console, table.Spin{Round: round})
	return r.now()
}

func (r *room) events() (texts []string) {
	for _, event := range slices.Backward(r.do(r.console, table.Events{Page: table.Page{Limit: 50}}).Events) {
		if strings.HasPrefix(event.Text, "line: ") {
			texts = append(texts, event.Text)
		}
	}
	return texts
}

func everyKind(t testing.TB, faults sim.Fault) (displays []*simtest.Display) {
	for _, protocol := range settings.Protocols {
		displays = append(displays, simtest.Start(t, protocol, faults))
	}
	return displays
}

func TestEveryDisplayShowsThePocketAndNoneBeforeItLands(t *testing.T) {
	t.Parallel()
	displays := everyKind(t, 0)
	r := open(t, table.Options{}, displays...)
	flight := r.spin()
	for _, d := range displays {
		d.Await(flight.Ball)
	}
	for _, name := range []string{"alpha", "line"} {
		told := 0
		for _, transfer := range r.hub.Link(name).Traffic(device.TrafficLimit) {
			if strings.Contains(strings.ToLower(transfer.Meaning), flight.Ball.Call()) {
				if told++; transfer.At.Before(flight.Until) {
					t.Errorf("%s was sent %q %v early", name, transfer.Meaning, flight.Until.Sub(transfer.At))
				}
			}
		}
		if told == 0 {
			t.Errorf("the result is not in the traffic of %s", name)
		}
	}
}

func TestRoundsGoOnWhileEveryDisplayIsStalled(t *testing.T) {
	t.Parallel()
	displays := everyKind(t, sim.Stalled)
	r := open(t, table.Options{Unpaced: true}, displays...)
	simtest.Until(t, "the console shows three stalls", func() bool {
		devices := r.now().Desk.Devices
		return len(devices) == 3 && !slices.ContainsFunc(devices, func(d table.DeviceStatus) bool { return d.Status != "not reading" })
	})
	for range 20 {
		r.spin()
	}
	displays[0].Switch(sim.Stalled, false)
	displays[0].Await(r.now().History[0])
}

func TestAnUnplugIsJournaledOnce(t *testing.T) {
	t.Parallel()
	display := simtest.Start(t, settings.Line, 0)
	r := open(t, table.Options{}, display)
	simtest.Until(t, "it is connected", func() bool { return len(r.now().Desk.Devices) == 1 && r.now().Desk.Devices[0].OK })
	display.Switch(sim.Unplugged, true)
	simtest.Until(t, "the fault is journaled", func() bool { return len(r.events()) > 0 })
	time.Sleep(600 * time.Millisecond) // several tries to reconnect
	display.Switch(sim.Unplugged, false)
	simtest.Until(t, "its end is journaled", func() bool { return len(r.events()) > 1 })
	if events := r.events(); len(events) != 2 || !strings.HasPrefix(events[0], "line: unplugged. ") || events[1] != "line: connected" {
		t.Errorf("journaled %q", events)
	}
}

func TestPatternsRunOnlyInMaintenance(t *testing.T) {
	t.Parallel()
	display := simtest.Start(t, settings.Line, 0)
	r := open(t, table.Options{}, display)
	if err := errors.Join(r.hub.ShowPattern("line", device.AllRed, device.Ring{}), r.hub.TestSpin("line", 5)); strings.Count(err.Error(), hub.ErrInPlay.Error()) != 2 {
		t.Fatalf("during betting: %v", err)
	}
	r.do(r.console, table.Maintain{})
	simtest.Until(t, "a pattern is allowed", func() bool { return r.hub.ShowPattern("line", device.AllRed, device.Ring{}) == nil })
	simtest.Until(t, "it is shown", func() bool { return display.View().Text == "TEST" })
	if err := r.hub.TestSpin("line", 5); err != nil {
		t.Fatal(err)
	}
	r.do(r.console, table.Maintain{End: true})
	simtest.Until(t, "the table is back", func() bool { return display.View().Text == "PLACE YOUR BETS" })
	time.Sleep(2500 * time.Millisecond) // a test spin that lived on would have closed the bets by now
	if text := display.View().Text; text != "PLACE YOUR BETS" {
		t.Errorf("after the tests the display shows %q", text)
	}
}

func TestTheHubFollowsTheSettings(t *testing.T) {
	t.Parallel()
	r := open(t, table.Options{Unpaced: true})
	pocket := r.spin().History[0]
	simtest.Until(t, "the practice ring shows the pocket", func() bool {
		view, _ := r.hub.Practice()
		return view.Reading() == "ball on "+pocket.Call()
	})

	ring := simtest.Start(t, settings.Adalight, 0)
	r.configure(func(s *settings.Settings) { s.Devices = []settings.Device{ring.Settings} })
	ring.Await(pocket)
	if _, running := r.hub.Practice(); running {
		t.Error("the practice ring runs beside a real one")
	}

	link := r.hub.Link("adalight")
	r.configure(func(s *settings.Settings) { s.Devices[0].Zero = 1 })
	ring.Await(rules.European.Order()[(rules.European.Position(pocket)+1)%37])
	if r.hub.Link("adalight") != link {
		t.Error("aligning the ring opened its port again")
	}
	simtest.Until(t, "the console lists that ring alone", func() bool {
		return slices.Equal(r.now().Desk.Devices, []table.DeviceStatus{{Name: "adalight", OK: true, Status: "connected"}})
	})
}
