package technician

import (
	"fmt"
	"image"
	"slices"
	"time"

	"roulette/device"
	"roulette/device/protocols"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/kiosk/display"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// entry is one device in the list.
type entry struct {
	device.Config
	report table.DeviceStatus
	saved  *settings.Device // nil for the practice ring
	link   *device.Link     // nil on a terminal, and until saved settings are in force
}

func (p *Page) entries() (entries []entry) {
	s := p.settings()
	for _, d := range s.Devices {
		entries = append(entries, entry{Config: protocols.Config(d, s.Wheel), saved: &d})
	}
	if len(entries) == 0 && p.hub != nil {
		for _, link := range p.hub.Links() {
			entries = append(entries, entry{Config: link.Config()})
		}
	}
	reported := p.feed.Snapshot().Desk.Devices
	for i := range entries {
		e, name := &entries[i], entries[i].Name
		e.report = table.DeviceStatus{Status: "waiting", Advice: "Saved. It starts when the next round opens."}
		if at := slices.IndexFunc(reported, func(d table.DeviceStatus) bool { return d.Name == name }); at >= 0 {
			e.report = reported[at]
		}
		if p.hub != nil {
			if e.link = p.hub.Link(name); e.link != nil {
				status := e.link.Status()
				e.report.OK, e.report.Status, e.report.Advice = status.State == device.Connected, status.State.String(), status.Detail
			}
		}
	}
	return entries
}

func (e entry) colour(f *stage.Frame) paint.Color {
	if e.report.OK {
		return f.Good
	}
	return f.Warn
}

func (p *Page) drawDevices(f *stage.Frame, r image.Rectangle) {
	f.WakeAt(f.Now.Add(refreshEvery))
	entries := p.entries()
	add := touch.Button{Label: "Add a device", Icon: touch.IconPlus, Tap: func() { p.edit(nil, "") }, Disabled: len(entries) >= settings.MaxDevices}
	if len(entries) == 0 {
		r = f.Centred(touch.Card(f, r, ""), 520, 280)
		add.Kind = touch.Primary
		add.Draw(f, f.Centred(f.BottomGap(&r, theme.Button), 260, theme.Button))
		touch.Empty(f, r, touch.IconPlug, "No display is set up. The table plays without one.")
		return
	}
	chosen := entries[max(0, slices.IndexFunc(entries, func(e entry) bool { return e.Name == p.chosen }))]
	const rowHeight = 74
	var list image.Rectangle
	if f.Portrait() {
		list = f.TopGap(&r, float64(min(len(entries), 3))*rowHeight+theme.Button+theme.Gap)
	} else {
		list = f.LeftGap(&r, 290)
	}
	add.Draw(f, f.BottomGap(&list, theme.Button))
	p.list.List(f, list, len(entries), rowHeight, func(i int, row image.Rectangle) {
		f.Bottom(&row, 8)
		p.drawEntry(f, row, entries[i], entries[i].Name == chosen.Name)
	})
	switch {
	case p.tab == statusTab:
		p.drawStatus(f, r, chosen)
	case p.hub == nil:
		touch.Empty(f, touch.Card(f, r, ""), touch.IconPlug, elsewhere)
	case chosen.link == nil:
		touch.Empty(f, touch.Card(f, r, ""), touch.IconClock, chosen.report.Advice)
	case p.tab == trafficTab:
		p.drawTraffic(f, r, chosen.link)
	default:
		p.drawPatterns(f, r, chosen)
	}
}

func (p *Page) drawEntry(f *stage.Frame, r image.Rectangle, e entry, chosen bool) {
	name := e.Name
	touch.Button{Name: name, Chosen: chosen, Tap: func() { p.chosen, p.frozen = name, nil }}.Draw(f, r)
	r = f.Narrow(r, 14)
	icon := touch.IconWarning
	if e.report.OK {
		icon = touch.IconTick
	}
	icon.Draw(f, f.RightGap(&r, 22), e.colour(f))
	touch.Caption(f, r, name, e.Protocol.Title+" · "+e.report.Status)
}

func (p *Page) drawStatus(f *stage.Frame, r image.Rectangle, e entry) {
	r = touch.Card(f, r, "")
	head := f.TopGap(&r, theme.Finger)
	if e.saved != nil {
		touch.Button{Label: "Edit", Icon: touch.IconSliders, Tap: func() { p.edit(e.saved, "") }}.Draw(f, f.RightGap(&head, 120))
	}
	touch.Badge(f, f.Centred(f.RightGap(&head, 150), 150, 32), e.report.Status, e.colour(f))
	f.Text(head, e.Name, f.Style(theme.Title, f.Ink))
	if e.report.Advice != "" {
		touch.Note(f, &r, e.report.Advice, f.Style(theme.Body, f.Warn))
	}
	fact := func(name, value string) {
		row := f.Top(&r, 36)
		touch.Fact(f, row, name, value, f.Ink)
		touch.Rule(f, row)
	}
	fact("Port", e.Port)
	if e.link != nil {
		p.drawMirror(f, &r, e)
	}
	fact("Protocol", fmt.Sprintf("%s, %s", e.Protocol.Name, e.Line))
	if e.Protocol.Ring {
		fact("LEDs", fmt.Sprintf("%d at %d%%, zero at LED %d", e.Ring.LEDs, e.Ring.Brightness, e.Ring.Zero))
	}
	if e.link == nil {
		return
	}
	status := e.link.Status()
	fact("Writes", fmt.Sprint(status.Frames))
	fact("Round trip", roundTrip(e, status.RoundTrip))
	fact("Faults", fmt.Sprint(status.Faults))
	if status.Faults > 0 {
		fact("Last fault", status.LastFault.State.String())
	}
}

func roundTrip(e entry, d time.Duration) string {
	switch {
	case e.Protocol.Ring:
		return "a ring never answers"
	case d == 0:
		return "no answer yet"
	}
	return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
}

// cutOff are the states in which no bytes go out.
var cutOff = []device.State{device.Missing, device.Unplugged, device.Stalled, device.Busy, device.Denied, device.Unusable}

// drawMirror cuts room off r for what the device should show, decoded from the bytes that it was sent.
func (p *Page) drawMirror(f *stage.Frame, r *image.Rectangle, e entry) {
	var room image.Rectangle
	switch {
	case !e.Protocol.Ring:
		room = f.BottomGap(r, 180)
	case f.Portrait():
		room = f.BottomGap(r, min(f.Units(r.Dy())-300, 440))
	default:
		room = f.Right(r, 380)
		f.Right(r, theme.Pad)
	}
	f.Top(&room, theme.Gap)
	caption, face := "WHAT IT IS BEING SENT", e.link.Mirror()
	if slices.Contains(cutOff, e.link.Status().State) {
		caption, face = "NOTHING REACHES IT", device.Face{}
	}
	f.Text(f.Bottom(&room, 26), caption, f.Style(theme.Overline, f.Muted).Centred())
	s := p.feed.Snapshot()
	if s.Testing || s.Phase == table.Spinning {
		f.WakeAt(f.Now.Add(40 * time.Millisecond))
	}
	display.Face(f, room, e.Protocol, face, s.Settings.Wheel, e.link.Config().Ring)
}
