package technician

import (
	"image"
	"strings"

	"roulette/device"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func (p *Page) drawPatterns(f *stage.Frame, r image.Rectangle, e entry) {
	r = touch.Card(f, r, "")
	testing := p.feed.Snapshot().Testing
	head := f.TopGap(&r, theme.Button)
	gate := touch.Button{Label: "Start tests", Icon: touch.IconPause, Kind: touch.Primary}
	title, detail := "The table is in play", "Tests pause it, and can start only while no chip is down."
	if testing {
		gate.Label, gate.Icon = "End tests", touch.IconPlay
		title, detail = "The table is paused for tests", "No bet is taken until you end them."
	}
	gate.Tap = func() { p.feed.Send(table.Maintain{End: testing}, func(_ table.Reply, err error) { p.refused(err) }) }
	gate.Draw(f, f.RightGap(&head, 180))
	touch.Caption(f, head, title, detail)
	touch.Rule(f, f.TopGap(&r, 4))
	p.drawMirror(f, &r, e)

	var buttons []touch.Button
	for _, pattern := range device.Patterns {
		if pattern == device.Align {
			continue
		}
		label := strings.ToUpper(pattern.String()[:1]) + pattern.String()[1:]
		buttons = append(buttons, touch.Button{Label: label, Tap: func() { p.began(e, label, p.hub.ShowPattern(e.Name, pattern, e.Ring)) }})
	}
	buttons = append(buttons, touch.Button{Label: "Test spin", Icon: touch.IconWheel, Tap: func() { p.askPocket(e) }})
	if e.Protocol.Ring && e.saved != nil {
		buttons = append(buttons, touch.Button{Label: "Align", Icon: touch.IconSliders, Tap: func() { p.align(e) }})
	}
	for i, cell := range f.Grid(f.Top(&r, min(f.Units(r.Dy()), 4*90)), 2, 4)[:len(buttons)] {
		buttons[i].Disabled, buttons[i].Chosen = !testing, p.running[e.Name] == buttons[i].Label
		buttons[i].Draw(f, cell)
	}
}

func (p *Page) began(e entry, label string, err error) {
	if !p.refused(err) {
		p.running[e.Name] = label
	}
}

func (p *Page) askPocket(e entry) {
	wheel := p.feed.Snapshot().Settings.Wheel
	p.dialog = func(f *stage.Frame) {
		r := touch.Dialog(f, "Where should the ball land?", 680, touch.DialogChrome+5*theme.Button+4*theme.Gap, p.close)
		cells := f.Grid(r, 8, 5)
		for i, pocket := range rules.MaskOf(wheel.Order()...).Pockets() {
			touch.Button{Name: pocket.String(), Tap: func() {
				p.close()
				p.began(e, "Test spin", p.hub.TestSpin(e.Name, pocket))
			}}.Draw(f, cells[i])
			f.Draw(cells[i], pocket, func(c paint.Canvas) { art.Number(c, paint.Centre(cells[i]), 22*f.Unit, pocket, f.Palette) })
		}
	}
}
