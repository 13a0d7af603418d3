package display_test

import (
	"image"
	"strings"
	"testing"

	"roulette/device"
	"roulette/device/protocols"
	"roulette/device/sim"
	"roulette/device/sim/simtest"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/kiosk/display"
	"roulette/kiosk/screentest"
	"roulette/kiosk/stage"
)

func TestMain(m *testing.M) { screentest.Main(m) }

// simulate drives a simulated device with the result 32 red, and puts it on a stage.
func simulate(t *testing.T, protocol settings.Protocol) (*stage.Stage, *device.Link) {
	simulated, s := simtest.Start(t, protocol, 0), stage.New()
	link := device.Start(simulated.Config(), device.Show{Scene: device.Scene{Round: 1284, Phase: device.Result, Pocket: 32, Last: []rules.Pocket{32, 0, 17, 5, 26}}})
	t.Cleanup(link.Stop)
	display.Simulator(s, simulated.Sim)
	return s, link
}

func TestTheSimulatorsButtonsCauseRealFaults(t *testing.T) {
	s, link := simulate(t, settings.Adalight)
	screen := screentest.Open(t, s, image.Pt(1280, 720))
	for button, state := range map[string]device.State{"Unplugged": device.Unplugged, "Stalled": device.Stalled, "Busy": device.Busy} {
		screen.See("ball on 32 red")
		screen.Tap(button)
		simtest.Until(t, "the link is "+state.String(), func() bool { return link.Status().State == state })
		screen.Tap(button)
		simtest.Until(t, "it is mended", func() bool { return link.Status().State == device.Connected })
	}
}

func TestEveryDeviceIsDrawnOnEveryScreen(t *testing.T) {
	for _, protocol := range settings.Protocols {
		s, _ := simulate(t, protocol)
		for _, size := range screentest.Sizes {
			screen := screentest.Offscreen(t, s, size)
			screen.Until("the result is shown", func() bool { return strings.Contains(strings.ToLower(strings.Join(s.Texts(), "\n")), "32 red") })
			screen.Review("simulator-" + string(protocol))
		}
	}
}

func TestScreenshots(t *testing.T) {
	config, s := protocols.Config(settings.Device{Protocol: settings.Adalight, LEDs: 74}, rules.European), stage.New()
	ring, err := sim.Start(sim.Options{Protocol: config.Protocol, Line: config.Line})
	if err != nil {
		t.Fatal(err)
	}
	defer ring.Close()
	config.Port = ring.Port()
	defer device.Start(config, device.Show{Scene: device.Scene{Phase: device.Betting, Last: []rules.Pocket{32}}}).Stop()
	display.Simulator(s, ring)
	screen := screentest.Offscreen(t, s, image.Pt(1280, 720))
	screen.See("ball on 32 red")
	screen.Illustrate("simulator")
}
