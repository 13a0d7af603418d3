// Package hub runs a table's displays. It follows the table's snapshots, keeps a
// link for each device in the settings, and tells the table how they are. The
// table never waits for it.
package hub

import (
	"context"
	"slices"
	"sync"

	"roulette/device"
	"roulette/device/protocols"
	"roulette/device/sim"
	"roulette/engine/table"
)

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
	h.stopPractice()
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
	if s.Practice && len(devices) == 0 {
		devices = h.startPractice()
	} else {
		defer h.stopPractice() // after its link, which would else try a name that is free for reuse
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
