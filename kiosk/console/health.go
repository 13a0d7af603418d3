package console

import (
	"fmt"
	"image"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func (p *tablePage) drawHealth(f *stage.Frame, r image.Rectangle) {
	desk, currency := p.seen.Desk, p.currency()
	var shift books.Meters
	if desk.Shift != nil {
		shift = desk.Shift.Meters
	}
	journal := fact{"Journal", "writing ✓", f.Good}
	if p.seen.Fault != "" && !desk.Unreconciled {
		journal = fact{"Journal", "stopped ✗", f.Bad}
	}
	pace := "by hand"
	if p.seen.Settings.Pace.Timer {
		pace = fmt.Sprintf("timer, %d s", p.seen.Settings.Pace.BettingSeconds)
	}
	facts := []fact{
		{"Stakes this round", currency.Format(desk.Staked), f.Ink},
		{"Drop / paid out", currency.Short(shift.Drop) + " / " + currency.Short(shift.PaidOut), f.Ink},
		{"Pace", pace, f.Ink},
		journal,
		{"Disk", fmt.Sprintf("%.1f GB free", float64(desk.FreeBytes)/1e9), f.Ink},
	}
	facts = append(facts, deviceFacts(f, desk.Devices)...)
	if online := count(desk.Terminals, func(t table.TerminalStatus) bool { return t.Online }); len(desk.Terminals) > 0 {
		facts = append(facts, verdict(f, "Terminals", fmt.Sprintf("%d of %d online", online, len(desk.Terminals)), online == len(desk.Terminals)))
	}
	r = f.Inset(touch.Card(f, r, ""), -3)
	drawFacts(f, f.Centred(r, f.Units(r.Dx()), (theme.Line+6)*float64(len(facts))), facts)
}

// deviceFacts names each of a few devices, and sums up more.
func deviceFacts(f *stage.Frame, devices []table.DeviceStatus) (facts []fact) {
	if len(devices) > 2 {
		working := count(devices, func(d table.DeviceStatus) bool { return d.OK })
		return []fact{verdict(f, "Devices", fmt.Sprintf("%d of %d working", working, len(devices)), working == len(devices))}
	}
	for _, device := range devices {
		facts = append(facts, verdict(f, device.Name, device.Status, device.OK))
	}
	return facts
}

func verdict(f *stage.Frame, name, value string, ok bool) fact {
	if ok {
		return fact{name, value + " ✓", f.Good}
	}
	return fact{name, value, f.Warn}
}

func count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}
