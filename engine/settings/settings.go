// Package settings is a table's configuration: its values, what makes them
// valid, and the file table.toml.
package settings

import (
	"reflect"
	"strings"

	"roulette/engine/money"
	"roulette/engine/rules"
)

// Settings is everything that table.toml says. Treat a shared value as
// read-only, and Clone it to edit.
type Settings struct {
	Name         string         `json:"name"`
	Currency     money.Currency `json:"currency"`
	Wheel        rules.Wheel    `json:"wheel"`
	ZeroRule     rules.ZeroRule `json:"zeroRule"`
	RealWheel    bool           `json:"realWheel"`
	Seats        int            `json:"seats"`
	Chips        []money.Amount `json:"chips"`
	Limits       rules.Limits   `json:"limits"`
	ApprovalOver money.Amount   `json:"approvalOver"`
	KeepBackups  int            `json:"keepBackups"`
	Pace         Pace           `json:"pace"`
	Screen       Screen         `json:"screen"`
	Terminals    Terminals      `json:"terminals"`
	Devices      []Device       `json:"devices,omitempty"`
}

// Pace is how a round moves on.
type Pace struct {
	Timer          bool `json:"timer" toml:"timer" comment:"true: the first chip starts a countdown and the table spins by itself.\nfalse: the croupier calls no more bets and spins."`
	BettingSeconds int  `json:"bettingSeconds" toml:"betting_seconds" comment:"The countdown, 5 to 600."`
	SpinSeconds    int  `json:"spinSeconds" toml:"spin_seconds" comment:"How long the ball runs, 2 to 30."`
	ResultSeconds  int  `json:"resultSeconds" toml:"result_seconds" comment:"How long the result stays before the next round opens, 1 to 30."`
}

// Screen is how the table's own screen looks and sounds.
type Screen struct {
	Tilt          int          `json:"tilt" toml:"tilt" comment:"How far the cloth leans back, in degrees: 0 (flat, for a tabletop) to 45."`
	Corners       [][2]float64 `json:"corners,omitempty" toml:"corners,omitempty" comment:"For a projector: the cloth's corners, clockwise from top left, as fractions of the window."`
	HighContrast  bool         `json:"highContrast" toml:"high_contrast" comment:"What a player starts with; each can change these three in the menu."`
	ReducedMotion bool         `json:"reducedMotion" toml:"reduced_motion"`
	Volume        int          `json:"volume" toml:"volume" comment:"0 (silent) to 100."`
}

// Terminals says whether and how other machines reach the table.
type Terminals struct {
	Enabled     bool   `json:"enabled" toml:"enabled" comment:"Off, the table listens on no port."`
	Listen      string `json:"listen" toml:"listen" comment:"Where the table's own NATS server listens."`
	URL         string `json:"url,omitempty" toml:"url" comment:"The venue's NATS cluster, to use in place of the table's own server."`
	Credentials string `json:"credentials,omitempty" toml:"credentials" comment:"A NATS credentials file for that cluster, if it asks for one."`
	CA          string `json:"ca,omitempty" toml:"ca" comment:"A PEM file with that cluster's certificate authority, if the system does not know it."`
}

// Protocol names a serial device's wire format.
type Protocol string

// The protocols.
const (
	Adalight Protocol = "adalight"
	Alpha    Protocol = "alpha"
	Line     Protocol = "line"
)

// Protocols lists every protocol.
var Protocols = []Protocol{Adalight, Alpha, Line}

// Device is one serial display. A zero number or empty text means the protocol's usual value.
type Device struct {
	Name       string   `json:"name" toml:"name"`
	Protocol   Protocol `json:"protocol" toml:"protocol" comment:"adalight, alpha or line."`
	Port       string   `json:"port" toml:"port" comment:"Best a path under /dev/serial/by-id, which survives replugging."`
	Baud       int      `json:"baud,omitempty" toml:"baud,omitempty"`
	Framing    string   `json:"framing,omitempty" toml:"framing,omitempty" comment:"8N1 or 7E2."`
	LEDs       int      `json:"leds,omitempty" toml:"leds,omitempty"`
	Zero       int      `json:"zero,omitempty" toml:"zero,omitempty" comment:"The LED at the pocket 0, counted from 0."`
	Reversed   bool     `json:"reversed,omitempty" toml:"reversed,omitempty" comment:"The LEDs run anticlockwise."`
	Brightness int      `json:"brightness,omitempty" toml:"brightness,omitempty" comment:"1 to 100."`
}

// Tidy undoes how people type: in any letter case, and with spaces round a value.
func (d Device) Tidy() Device {
	d.Name, d.Port = strings.TrimSpace(d.Name), strings.TrimSpace(d.Port)
	d.Protocol = Protocol(strings.ToLower(strings.TrimSpace(string(d.Protocol))))
	d.Framing = strings.ToUpper(strings.TrimSpace(d.Framing))
	return d
}

// Default returns the settings that a new table in that currency starts with.
func Default(c money.Currency) *Settings {
	unit := c.Unit()
	if c.Decimals() == 0 {
		unit = 100
	}
	return &Settings{
		Name:     "Table 1",
		Currency: c,
		Seats:    8,
		Chips:    []money.Amount{unit, 5 * unit, 10 * unit, 25 * unit, 100 * unit},
		Limits: rules.Limits{
			Straight:  rules.Range{Min: unit, Max: 100 * unit},
			Dozen:     rules.Range{Min: unit, Max: 1000 * unit},
			EvenMoney: rules.Range{Min: unit, Max: 2000 * unit},
			Round:     10_000 * unit,
		},
		ApprovalOver: 2000 * unit,
		KeepBackups:  7,
		Pace:         Pace{BettingSeconds: 30, SpinSeconds: 7, ResultSeconds: 4},
		Screen:       Screen{Tilt: 20, Volume: 60},
		Terminals:    Terminals{Listen: ":4222"},
	}
}

// Practice returns the settings of a new practice table, which needs no croupier.
func Practice() *Settings {
	s := Default(money.Credits)
	s.Name = "Practice table"
	s.Pace.Timer, s.Pace.BettingSeconds = true, 60
	return s
}

// Clone returns a copy that shares nothing with s.
func (s *Settings) Clone() *Settings {
	c := *s
	c.Chips = append([]money.Amount(nil), s.Chips...)
	c.Screen.Corners = append([][2]float64(nil), s.Screen.Corners...)
	c.Devices = append([]Device(nil), s.Devices...)
	return &c
}

// Equal reports whether both say the same. Clone makes every empty list nil.
func (s *Settings) Equal(other *Settings) bool { return reflect.DeepEqual(s.Clone(), other.Clone()) }
