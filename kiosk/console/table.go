package console

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// tablePage is the round as it goes: seats, exposure, health and the next call.
type tablePage struct {
	*Console
	seats seatGrid
}

func (p *tablePage) draw(f *stage.Frame, r image.Rectangle) {
	const calls = 96
	var wheel, health, buttons image.Rectangle
	if f.Portrait() {
		top := f.TopGap(&r, 280)
		wheel, health = f.LeftGap(&top, 290), top
		buttons = f.BottomGap(&r, 60)
	} else {
		side := f.Right(&r, 320)
		f.Right(&r, theme.Pad)
		buttons = f.BottomGap(&side, calls)
		wheel, health = f.TopGap(&side, 312), side
	}
	p.wheel.Draw(f, wheel, p.seen, p.feed.Now(f), p.seen.Settings.Screen.ReducedMotion)
	p.drawHealth(f, health)
	p.drawCalls(f, f.BottomGap(&r, calls), buttons)
	chart := 200.0
	if alert := p.alert(); alert != "" {
		drawAlert(f, f.TopGap(&r, 52), alert)
		chart -= 52 + theme.Gap
	}
	p.drawExposure(f, f.BottomGap(&r, chart))
	p.seats.draw(f, r, p.seen, 0, p.attend)
}

func (p *tablePage) attend(seat table.Seat) {
	if seat.Summons == table.WantsHelp {
		p.send(table.Answer{Seat: seat.Number}, p.saying(fmt.Sprintf("Seat %d's call is answered.", seat.Number)))
		return
	}
	p.turnTo(cashDesk)
	p.cash.serve(seat)
}

// alert is the most pressing thing that is wrong, or "".
func (p *tablePage) alert() string {
	s := p.seen
	switch {
	case s.Link.Alarm != "": // A console that loses its link is signed out, so this page never sees that.
		return s.Link.Alarm
	case s.Fault != "":
		return touch.Capital(s.Fault)
	case len(s.Desk.Warnings) > 0:
		return touch.Capital(strings.Join(s.Desk.Warnings, " · "))
	}
	return ""
}

func drawAlert(f *stage.Frame, r image.Rectangle, text string) {
	f.Box(r, theme.Radius, f.Page.Mix(f.Warn, 0.14), f.Warn)
	r = f.Narrow(r, 14)
	touch.IconWarning.Draw(f, f.LeftGap(&r, 22), f.Warn)
	drawMessage(f, r, text, f.Style(theme.Strong, f.Ink))
}

// drawMessage wraps text in the middle of r's height.
func drawMessage(f *stage.Frame, r image.Rectangle, text string, style paint.Style) {
	lines := len(style.Wrap(text, float64(r.Dx())))
	f.Paragraph(f.Centred(r, f.Units(r.Dx()), f.Units(lines*style.LineHeight())), text, style)
}

func (p *tablePage) drawExposure(f *stage.Frame, r image.Rectangle) {
	desk, wheel := p.seen.Desk, p.seen.Settings.Wheel
	r = f.Inset(touch.Card(f, r, ""), -4)
	head := f.TopGap(&r, 18)
	f.Text(head, "What each pocket would pay", f.Style(theme.Strong, f.Muted))
	most := slices.Max(desk.WouldPay)
	if most > 0 {
		worst := rules.Pocket(slices.Index(desk.WouldPay, most))
		f.Text(head, fmt.Sprintf("Most: %s on %s", p.currency().Short(most), worst), f.Style(theme.Strong, f.Ink).Righted())
	} else {
		f.Text(r, "No chips are down.", f.Style(theme.Body, f.Faint).Centred())
	}
	numerals := stage.Divide(f.Bottom(&r, 16), wheel.Size(), 1, 0)
	f.Bottom(&r, 4)
	height := func(share float64) float64 { return max(3, f.Units(r.Dy())*share) }
	top := float64(max(most, desk.Staked, 1))
	for i, column := range stage.Divide(r, wheel.Size(), 1, 0) {
		pocket := wheel.Order()[i]
		colour, numeral := art.PocketColour(f.Palette, pocket), f.Style(theme.Overline, f.Muted).Centred()
		if pocket.Colour() == rules.Black {
			colour = f.Slate
		}
		if p.seen.Phase == table.Landed && p.seen.Last.Pocket == pocket {
			colour, numeral.Color = f.Gold, f.Gold
		}
		numeral.Spacing, numeral.Size = 0, numeral.Size*0.92
		f.Box(f.Narrow(f.Bottom(&column, height(float64(desk.WouldPay[pocket])/top)), 2), 3, colour, paint.Color{})
		f.Text(numerals[i], pocket.String(), numeral)
	}
	if desk.Staked > 0 {
		// A bar that rises above this line is a pocket on which the table loses.
		line := f.Bottom(&r, height(float64(desk.Staked)/top))
		f.Fill(f.Top(&line, theme.Hairline), f.Gold.Fade(0.7))
		f.Text(head, "— all stakes", f.Style(theme.Caption, f.Gold).Centred())
	}
}
