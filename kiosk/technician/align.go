package technician

import (
	"fmt"
	"image"
	"math"
	"slices"

	"roulette/device"
	"roulette/engine/settings"
	"roulette/kiosk/display"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// align opens the dialog in which the ring's zero and direction are found.
func (p *Page) align(e entry) {
	ring := e.Ring
	show := func() { p.refused(p.hub.ShowPattern(e.Name, device.Align, ring)) }
	move := func(zero int) {
		ring.Zero = (zero + ring.LEDs) % ring.LEDs
		show()
	}
	leave := func() {
		p.close()
		p.hub.EndTrial(e.Name)
		delete(p.running, e.Name)
	}
	show()
	p.dialog = func(f *stage.Frame) {
		s := p.feed.Snapshot()
		width, height := 960.0, 620.0
		if f.Portrait() {
			width, height = 680, 1040
		}
		r := touch.Dialog(f, "Align "+e.Name, width, height, leave)
		var dial image.Rectangle
		if f.Portrait() {
			dial = f.TopGap(&r, 540)
		} else {
			dial = f.Left(&r, 510)
			f.Left(&r, theme.Pad)
		}
		point := func(at image.Point) {
			if away := paint.Pt(float64(at.X), float64(at.Y)).Sub(paint.Centre(dial)); at != stage.Nowhere && away.Len() > float64(dial.Dy())/6 {
				move(int(math.Round(math.Atan2(away.X, -away.Y) / (2 * math.Pi) * float64(ring.LEDs))))
			}
		}
		f.Control(dial, stage.Control{Label: "Ring", Press: point, Slide: point, SkipFocus: true})
		f.WakeAt(f.Now.Add(refreshEvery / 5))
		display.Ring(f, dial, e.link.Mirror(), s.Settings.Wheel, ring)

		order := s.Settings.Wheel.Order()
		touch.Note(f, &r, "1. Drag round the picture, or step, until the real ring's green light is beside the zero.", f.Style(theme.Body, f.Ink))
		touch.Stepper{
			Label: "Zero", Value: fmt.Sprintf("Zero at LED %d", ring.Zero),
			Less: func() { move(ring.Zero - 1) }, More: func() { move(ring.Zero + 1) },
		}.Draw(f, f.TopGap(&r, theme.Button))
		f.Top(&r, theme.Gap)
		touch.Note(f, &r, fmt.Sprintf("2. The blue lights must lie beside %v, %v and %v. If they run the other way, reverse the ring.", order[1], order[2], order[3]), f.Style(theme.Body, f.Ink))
		touch.Toggle{Label: "Reversed", Detail: "The LEDs run anticlockwise", On: ring.Reversed, Set: func(on bool) {
			ring.Reversed = on
			show()
		}}.Draw(f, f.TopGap(&r, theme.Button))
		touch.Buttons(f, f.Bottom(&r, theme.Button), touch.Button{Label: "Cancel", Tap: leave},
			touch.Button{Label: "Save", Kind: touch.Primary, Tap: func() {
				p.save(e.Name+" is aligned.", func(s *settings.Settings) {
					if i := slices.IndexFunc(s.Devices, func(d settings.Device) bool { return d.Name == e.Name }); i >= 0 {
						s.Devices[i].Zero, s.Devices[i].Reversed = ring.Zero, ring.Reversed
					}
				}, leave)
			}})
	}
}
