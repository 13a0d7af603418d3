package settings

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roulette/engine/money"
	"roulette/engine/rules"
)

// The most that a table may have.
const (
	MaxSeats   = 500
	MaxChips   = 8
	MaxDevices = 16
	MaxLEDs    = 1024
	MaxName    = 32   // characters in the name of a table, device, terminal or member of staff
	maxAddress = 1000 // characters in an address, URL or file name under [terminals]
)

// Error is a bad value, under its key in table.toml.
type Error struct {
	Key     string // "limits.straight_max", "devices.0.port"
	Problem string
}

func (e *Error) Error() string { return e.Key + ": " + e.Problem }

// CheckText refuses text that is empty, too long or not plain printing characters.
func CheckText(what, text string, most int) error {
	switch {
	case strings.TrimSpace(text) == "":
		return fmt.Errorf("%s is needed", what)
	case utf8.RuneCountInString(text) > most:
		return fmt.Errorf("%s may have at most %d characters", what, most)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unprintable):
		return fmt.Errorf("%s may hold only printing characters", what)
	}
	return nil
}

// unprintable spares the joiners, without which Persian and some emoji cannot be written.
func unprintable(r rune) bool { return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) }

// checker keeps the first fault that it finds.
type checker struct{ fault *Error }

func (c *checker) that(ok bool, key, problem string) {
	if !ok && c.fault == nil {
		c.fault = &Error{key, problem}
	}
}

func (c *checker) passes(key string, err error) {
	if err != nil {
		c.that(false, key, err.Error())
	}
}

func (c *checker) within(key string, n, least, most int) {
	c.that(least <= n && n <= most, key, fmt.Sprintf("%d is outside %d to %d", n, least, most))
}

func (c *checker) result() error {
	if c.fault == nil {
		return nil
	}
	return c.fault
}

// Validate returns the first bad value as an *Error.
func (s *Settings) Validate() error {
	if s.Wheel > rules.American { // Other checks need its size.
		return &Error{"wheel", "there is no such wheel"}
	}
	var c checker
	c.passes("name", CheckText("a name", s.Name, MaxName))
	code, err := money.ParseCurrency(string(s.Currency))
	c.passes("currency", err)
	c.that(code == s.Currency, "currency", "write the code in capitals")
	c.that(s.ZeroRule <= rules.Prison, "zero_rule", "there is no such rule")
	c.within("seats", s.Seats, 1, MaxSeats)
	c.within("keep_backups", s.KeepBackups, 1, 1000)
	s.checkAmounts(&c)
	c.within("pace.betting_seconds", s.Pace.BettingSeconds, 5, 600)
	c.within("pace.spin_seconds", s.Pace.SpinSeconds, 2, 30)
	c.within("pace.result_seconds", s.Pace.ResultSeconds, 1, 30)
	s.Screen.check(&c)
	s.Terminals.check(&c)
	c.that(len(s.Devices) <= MaxDevices, "devices", fmt.Sprintf("a table has at most %d devices", MaxDevices))
	for i, d := range s.Devices[:min(len(s.Devices), MaxDevices)] {
		d.check(&c, fmt.Sprintf("devices.%d.", i), s.Devices[:i], s.Wheel)
	}
	return c.result()
}

func (s *Settings) checkAmounts(c *checker) {
	amount := func(key string, a money.Amount) {
		c.that(a > 0, key, "the amount must be more than zero")
		c.that(a <= money.Max, key, "the amount is too large")
	}
	c.that(len(s.Chips) > 0 && len(s.Chips) <= MaxChips, "chips", fmt.Sprintf("a table has 1 to %d chips", MaxChips))
	for i, chip := range s.Chips {
		amount("chips", chip)
		c.that(i == 0 || s.Chips[i-1] < chip, "chips", "list each chip once, from the smallest to the largest")
	}
	amount("approval_over", s.ApprovalOver)
	amount("limits.round_max", s.Limits.Round)
	limit := func(key string, r rules.Range) {
		amount(key+"_min", r.Min)
		amount(key+"_max", r.Max)
		c.that(r.Min <= r.Max, key+"_max", "the maximum is under the minimum")
		c.that(r.Min <= s.Limits.Round, "limits.round_max", "a round's maximum is under "+key+"_min")
	}
	limit("limits.straight", s.Limits.Straight)
	limit("limits.dozen", s.Limits.Dozen)
	limit("limits.even_money", s.Limits.EvenMoney)
}

func (s Screen) check(c *checker) {
	c.within("screen.tilt", s.Tilt, 0, 45)
	c.within("screen.volume", s.Volume, 0, 100)
	c.that(len(s.Corners) == 0 || len(s.Corners) == 4, "screen.corners", "give four corners, or none")
	for i, p := range s.Corners {
		c.that(p[0] >= 0 && p[0] <= 1 && p[1] >= 0 && p[1] <= 1, "screen.corners", "each corner is two fractions from 0 to 1")
		q, r := s.Corners[(i+1)%len(s.Corners)], s.Corners[(i+2)%len(s.Corners)]
		turn := (q[0]-p[0])*(r[1]-q[1]) - (q[1]-p[1])*(r[0]-q[0])
		c.that(turn > 0.01, "screen.corners", "the corners must go clockwise round a cloth large enough to touch")
	}
}

func (t Terminals) check(c *checker) {
	optional := func(key, text string) {
		if text != "" {
			c.passes(key, CheckText("it", text, maxAddress))
		}
	}
	optional("terminals.listen", t.Listen)
	optional("terminals.url", t.URL)
	optional("terminals.credentials", t.Credentials)
	optional("terminals.ca", t.CA)
	if t.Enabled && t.URL == "" {
		_, _, err := net.SplitHostPort(t.Listen)
		c.that(err == nil, "terminals.listen", "write an address such as :4222 or 192.0.2.10:4222")
	}
	// Settings are journaled and sent to terminals, so they must hold no secret.
	c.that(!strings.Contains(t.URL, "@"), "terminals.url", "put the password in a credentials file, not in the URL")
}

// Validate returns the first bad value of a device that stands alone, as an *Error.
func (d Device) Validate(wheel rules.Wheel) error {
	var c checker
	d.check(&c, "", nil, wheel)
	return c.result()
}

func (d Device) check(c *checker, key string, earlier []Device, wheel rules.Wheel) {
	c.passes(key+"name", CheckText("a name", d.Name, MaxName))
	c.that(slices.Contains(Protocols, d.Protocol), key+"protocol", fmt.Sprintf("%q is not a protocol: choose one of %s", d.Protocol, Protocols))
	c.passes(key+"port", CheckText("a port", d.Port, 255))
	for _, other := range earlier {
		c.that(other.Name != d.Name, key+"name", "another device has that name")
		c.that(other.Port != d.Port, key+"port", other.Name+" already uses that port")
	}
	if d.Baud != 0 {
		c.within(key+"baud", d.Baud, 300, 4_000_000)
	}
	c.that(d.Framing == "" || d.Framing == "8N1" || d.Framing == "7E2", key+"framing", "choose 8N1 or 7E2")
	c.that(d.Protocol != Adalight || d.Framing != "7E2", key+"framing", "a ring's colours need 8N1")
	if d.LEDs != 0 {
		c.that(d.LEDs >= wheel.Size(), key+"leds", fmt.Sprintf("a ring needs an LED for each of the wheel's %d pockets", wheel.Size()))
		c.within(key+"leds", d.LEDs, wheel.Size(), MaxLEDs)
	}
	c.within(key+"zero", d.Zero, 0, max(d.LEDs, wheel.Size())-1)
	c.within(key+"brightness", d.Brightness, 0, 100)
}
