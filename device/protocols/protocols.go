// Package protocols lists the kinds of display that the program can drive, and
// turns a device's settings into what a link needs.
package protocols

import (
	"cmp"
	"slices"

	"roulette/device"
	"roulette/device/adalight"
	"roulette/device/alpha"
	"roulette/device/line"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

// All is every protocol that settings.Protocols names.
var All = []*device.Protocol{adalight.Protocol, alpha.Protocol, line.Protocol}

// usualBrightness keeps a ring of 37 LEDs well inside what a small supply gives.
const usualBrightness = 50

// Named returns one of settings.Protocols.
func Named(name settings.Protocol) *device.Protocol {
	return All[slices.IndexFunc(All, func(p *device.Protocol) bool { return p.Name == name })]
}

// Config fills in what a device's valid settings leave out.
func Config(d settings.Device, wheel rules.Wheel) device.Config {
	protocol := Named(d.Protocol)
	return device.Config{
		Name: d.Name, Protocol: protocol, Port: d.Port,
		Line: device.Line{Baud: cmp.Or(d.Baud, protocol.Baud), Framing: cmp.Or(d.Framing, "8N1")},
		Ring: device.Ring{
			LEDs: cmp.Or(d.LEDs, wheel.Size()), Zero: d.Zero, Reversed: d.Reversed,
			Brightness: cmp.Or(d.Brightness, usualBrightness),
		},
	}
}
