// Package hub runs a table's displays. It follows the table's snapshots, keeps a
// link for each device in the settings, and tells the table how they are. The
// table never waits for it.
package hub

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"roulette/device"
	"roulette/device/adalight"
	"roulette/device/protocols"
	"roulette/device/sim"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// PracticeRing names the simulated ring of a practice table that has no devices.
const PracticeRing = "Practice ring"

// Hub is the displays of one table.
type Hub struct {
	client  table.Client
	dir     string
	stop    context.CancelFunc
	running sync.WaitGroup

	mu       sync.Mutex
	snapshot *table.Snapshot
	displays []*display
	practice *sim.Sim
	changed  func()
}

type display struct {
	*device.Link
	config   device.Config      // as in the settings; a trial may fit the link otherwise
	endTrial context.CancelFunc // nil while it follows the table
}

// Start runs the displays of a table that client reaches under table.DevicePost.
// Saved traffic goes into the data folder dir.
func Start(client table.Client, dir string) *Hub {
	ctx, stop := context.WithCancel(context.Background())
	h := &Hub{client: client, dir: dir, stop: stop}
	h.running.Go(func() {
		for snapshot := range client.Watch(ctx) {
			h.follow(snapshot)
		}
	})
	h.running.Go(func() { h.report(ctx) })
	return h
}

// Close frees every port. Call it before closing the table.
func (h *Hub) Close() {
	h.stop()
	h.running.Wait()
	h.arrange(nil)
	h.simulate(false)
}

// Links returns the link of each device, in the order of the settings.
func (h *Hub) Links() []*device.Link {
	h.mu.Lock()
	defer h.mu.Unlock()
	links := make([]*device.Link, len(h.displays))
	for i, d := range h.displays {
		links[i] = d.Link
	}
	return links
}

// Link returns the link of the device with that name, or nil.
func (h *Hub) Link(name string) *device.Link {
	for _, link := range h.Links() {
		if link.Config().Name == name {
			return link
		}
	}
	return nil
}

// Practice returns what the simulated ring shows, if there is one.
func (h *Hub) Practice() (sim.View, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.practice == nil {
		return sim.View{}, false
	}
	return h.practice.View(), true
}

// OnPracticeChange names a function to call whenever the simulated ring looks
// different. It must neither wait nor call the hub.
func (h *Hub) OnPracticeChange(changed func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.changed = changed; h.practice != nil {
		h.practice.OnChange(changed)
	}
}

func (h *Hub) follow(s *table.Snapshot) {
	h.mu.Lock()
	before := h.snapshot
	h.snapshot = s
	for _, d := range h.displays {
		if d.endTrial == nil || !s.Testing {
			h.resume(d)
		}
	}
	h.mu.Unlock()
	if before != nil && before.Settings.Wheel == s.Settings.Wheel && slices.Equal(before.Settings.Devices, s.Settings.Devices) {
		return
	}
	devices := s.Settings.Devices
	if ring := h.simulate(s.Practice && len(devices) == 0); ring != nil {
		devices = []settings.Device{{Name: PracticeRing, Protocol: settings.Adalight, Port: ring.Port(), Brightness: 100}}
	}
	configs := make([]device.Config, len(devices))
	for i, d := range devices {
		configs[i] = protocols.Config(d, s.Settings.Wheel)
	}
	h.arrange(configs)
}

// resume has a display follow the table. It needs the lock.
func (h *Hub) resume(d *display) {
	if d.endTrial != nil {
		d.endTrial()
		d.endTrial = nil
	}
	d.Fit(d.config.Ring)
	d.Play(showOf(h.snapshot))
}

// arrange keeps the links that the configs leave on the same line, and replaces the rest.
func (h *Hub) arrange(configs []device.Config) {
	var stopping sync.WaitGroup
	displays := make([]*display, len(configs))
	h.mu.Lock()
	for _, d := range h.displays {
		i := slices.IndexFunc(configs, func(c device.Config) bool {
			c.Ring = d.config.Ring
			return c == d.config
		})
		if i >= 0 {
			displays[i] = d
		} else {
			h.resume(d)
			stopping.Go(d.Stop)
		}
	}
	h.mu.Unlock()
	stopping.Wait() // a new link may want the same port

	h.mu.Lock()
	defer h.mu.Unlock()
	for i, config := range configs {
		if displays[i] == nil {
			displays[i] = &display{Link: device.Start(config, showOf(h.snapshot))}
		}
		displays[i].config = config
		h.resume(displays[i])
	}
	h.displays = displays
}

// simulate starts or stops the practice ring, and returns it while it runs.
func (h *Hub) simulate(wanted bool) *sim.Sim {
	h.mu.Lock()
	defer h.mu.Unlock()
	var err error
	switch {
	case wanted && h.practice == nil:
		line := device.Line{Baud: adalight.Protocol.Baud, Framing: "8N1"}
		if h.practice, err = sim.Start(sim.Options{Protocol: adalight.Protocol, Line: line}); err == nil {
			h.practice.OnChange(h.changed)
		}
	case !wanted && h.practice != nil:
		err, h.practice = h.practice.Close(), nil
	}
	if err != nil {
		slog.Warn("the simulated ring is not available", "error", err)
	}
	return h.practice
}

func showOf(s *table.Snapshot) device.Show {
	show := device.Show{Scene: device.Scene{Wheel: s.Settings.Wheel, Round: int64(s.Round), Last: s.History}}
	switch {
	case s.Phase == table.Closed:
		show.Phase = device.Closed
	case s.Betting():
		show.Phase, show.Closes = device.Betting, s.Until
	case s.Phase == table.Reserved:
		show.Phase = device.NoMoreBets
	case s.Phase == table.Spinning:
		show.Phase, show.Flight = device.Spinning, device.Flight{Pocket: s.Ball, Start: s.Since, Landing: s.Until}
	case s.Phase == table.Landed:
		show.Phase, show.Pocket = device.Result, s.Last.Pocket
	case s.Phase == table.Cancelled:
		show.Phase = device.Void
	default:
		show.Phase = device.Paused
	}
	return show
}
