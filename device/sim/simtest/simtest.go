// Package simtest starts simulated devices for tests, and waits for them.
package simtest

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"roulette/device"
	"roulette/device/protocols"
	"roulette/device/sim"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

const patience = 30 * time.Second

// Display is a simulated device that lasts as long as a test.
type Display struct {
	*sim.Sim
	Settings settings.Device // named after its protocol
	t        testing.TB
}

// Start makes a device with its protocol's usual line.
func Start(t testing.TB, protocol settings.Protocol, faults sim.Fault) *Display {
	t.Helper()
	d := &Display{Settings: settings.Device{Name: string(protocol), Protocol: protocol}, t: t}
	var err error
	if d.Sim, err = sim.Start(sim.Options{Protocol: d.Config().Protocol, Line: d.Config().Line, Link: filepath.Join(t.TempDir(), string(protocol)), Faults: faults}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	d.Settings.Port = d.Port()
	return d
}

// Config is what a link to the device needs.
func (d *Display) Config() device.Config { return protocols.Config(d.Settings, rules.European) }

// Switch turns a fault on or off.
func (d *Display) Switch(fault sim.Fault, on bool) {
	d.t.Helper()
	if err := d.Set(fault, on); err != nil {
		d.t.Fatal(err)
	}
}

// Shows reports whether the device shows that pocket of the European wheel.
func (d *Display) Shows(p rules.Pocket) bool {
	return strings.EqualFold(strings.TrimPrefix(d.View().Reading(), "ball on "), p.Call())
}

// Await waits until the device shows that pocket.
func (d *Display) Await(p rules.Pocket) {
	d.t.Helper()
	Until(d.t, d.Settings.Name+" shows "+p.Call(), func() bool { return d.Shows(p) })
}

// Until waits for something to be so, and fails the test if it never is.
func Until(t testing.TB, what string, so func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !so(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}
