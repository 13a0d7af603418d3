// Package sim is a display without the hardware. It sits on a real
// pseudo-terminal or serial port, takes bytes at the speed of the line, and
// knows nothing but those bytes.
package sim

import (
	"cmp"
	"fmt"
	"reflect"
	"sync"
	"time"

	"roulette/device"
	"roulette/engine/rules"
)

// BootTime is how long a device that was reset hears nothing.
const BootTime = 2 * time.Second

// Options describe the simulated device.
type Options struct {
	Protocol *device.Protocol
	Line     device.Line
	Port     string // a real port to listen on; empty for a pseudo-terminal
	Link     string // where to keep a name for the pseudo-terminal that survives unplugging, if anywhere
	Faults   Fault  // on from the start
	// Wheel is printed round a ring. If it is nil, the count of LEDs is the only clue.
	Wheel *rules.Wheel
}

// Check refuses faults that a real port cannot be given.
func (o Options) Check() error {
	if refused := o.Faults & portFaults; o.Port != "" && refused != 0 {
		return fmt.Errorf("only a pseudo-terminal can be made %s", refused)
	}
	return nil
}

func (o Options) wheel(leds int) rules.Wheel {
	switch {
	case o.Wheel != nil:
		return *o.Wheel
	case leds > 0 && leds%rules.American.Size() == 0:
		return rules.American
	}
	return rules.European
}

// View is the simulator at one moment.
type View struct {
	device.Face
	Wheel  rules.Wheel
	Path   string // the port's present name; empty while unplugged
	Faults Fault
	Err    error // why a real port was lost
}

// Sim is a simulated device.
type Sim struct {
	options Options

	switching sync.Mutex // held while a plug is pulled or pushed in
	plug      *plug

	mu       sync.Mutex
	firmware device.Firmware
	view     View
	bootAt   time.Time
	changed  func()
}

// Start makes the device and plugs it in.
func Start(options Options) (*Sim, error) {
	s := &Sim{options: options, firmware: options.Protocol.Simulate(options.Line)}
	s.view.Faults = Unplugged
	if err := s.apply(func(Fault) Fault { return options.Faults }); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Options returns what is simulated.
func (s *Sim) Options() Options { return s.options }

// Port is the best name for a driver to open.
func (s *Sim) Port() string {
	if name := cmp.Or(s.options.Port, s.options.Link); name != "" {
		return name
	}
	return s.View().Path
}

// View returns what the device shows.
func (s *Sim) View() View {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view
}

// OnChange names a function to call whenever the device looks different. It
// must neither wait nor call the simulator.
func (s *Sim) OnChange(changed func()) {
	s.update(func() { s.changed = changed })
}

// Set switches faults on or off.
func (s *Sim) Set(faults Fault, on bool) error {
	return s.apply(func(now Fault) Fault {
		if on {
			return now | faults
		}
		return now &^ faults
	})
}

func (s *Sim) apply(change func(Fault) Fault) error {
	s.switching.Lock()
	defer s.switching.Unlock()
	if err := (Options{Port: s.options.Port, Faults: change(0)}).Check(); err != nil {
		return err
	}
	var before, after Fault
	s.update(func() {
		before, after = s.view.Faults, change(s.view.Faults)
		if s.view.Faults = after; after.Has(Reset) && !before.Has(Reset) {
			s.bootAt = time.Now().Add(BootTime)
		}
		if before.Has(Reset) { // it ends only by the device starting up
			s.view.Faults |= Reset
		}
	})
	if (before ^ after).Has(portFaults) {
		if err := s.replug(after); err != nil {
			return err
		}
	}
	if s.plug != nil && (before ^ after).Has(Stalled|portFaults) {
		return s.plug.wire.hold(after.Has(Stalled))
	}
	return nil
}

// replug pulls the plug and, unless it is to stay out, pushes in a new one.
func (s *Sim) replug(faults Fault) error {
	s.pull()
	if faults.Has(Unplugged) {
		return nil
	}
	var w wire
	var err error
	if s.options.Port != "" {
		w, err = listen(s.options.Port, s.options.Line)
	} else {
		w, err = openTerminal(s.options.Link, faults)
	}
	if err != nil {
		return err
	}
	s.update(func() { s.view.Path = w.path() })
	s.plug = s.power(w)
	return nil
}

func (s *Sim) pull() {
	if s.plug != nil {
		s.plug.pull()
		s.plug = nil
	}
	s.update(func() { s.view.Path = "" })
}

// Close unplugs the device for good.
func (s *Sim) Close() {
	s.switching.Lock()
	defer s.switching.Unlock()
	s.pull()
}

// update runs change under the lock, then reads the face again.
func (s *Sim) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.view
	change()
	s.view.Face = s.firmware.Face(time.Now())
	if s.view.Path == "" || s.view.Faults.Has(Reset) { // no power
		s.view.Face = device.Face{LEDs: dark(len(s.view.LEDs)), Frames: s.view.Frames, Rejected: s.view.Rejected}
	}
	s.view.Wheel = s.options.wheel(len(s.view.LEDs))
	before.Frames = s.view.Frames // a frame like the last changes nothing to see
	if s.changed != nil && !reflect.DeepEqual(before, s.view) {
		s.changed()
	}
}
