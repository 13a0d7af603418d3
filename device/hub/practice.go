package hub

import (
	"log/slog"

	"roulette/device/protocols"
	"roulette/device/sim"
	"roulette/engine/settings"
)

// PracticeRing names the simulated ring of a practice table that has no devices.
const PracticeRing = "Practice ring"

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

// startPractice plugs the simulated ring in, and returns it as the table's only device.
func (h *Hub) startPractice() []settings.Device {
	h.mu.Lock()
	defer h.mu.Unlock()
	ring := settings.Device{Name: PracticeRing, Protocol: settings.Adalight, Brightness: 100}
	if h.practice == nil {
		config := protocols.Config(ring, h.snapshot.Settings.Wheel)
		simulated, err := sim.Start(sim.Options{Protocol: config.Protocol, Line: config.Line})
		if err != nil {
			slog.Warn("the practice table plays without its simulated ring", "error", err)
			return nil
		}
		h.practice = simulated
		h.practice.OnChange(h.changed)
	}
	ring.Port = h.practice.Port()
	return []settings.Device{ring}
}

func (h *Hub) stopPractice() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.practice != nil {
		h.practice.Close()
		h.practice = nil
	}
}
