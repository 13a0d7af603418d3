package player

import (
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// standstill says why no chips are taken now.
func (v *view) standstill() (title, detail string) {
	s := v.table
	switch {
	case s.Link.Offline:
		return "No connection", "This screen has lost the table and is trying again. Confirmed bets stand and will be paid."
	case s.Phase == table.Frozen:
		return "Please wait", "The table is making sure that this round was recorded. No money is lost. " + touch.Punctuate(s.Fault)
	case s.Phase == table.Failed:
		return "Play has stopped", "The bets could not be recorded, so nothing was staked. " + touch.Punctuate(s.Fault)
	case s.Phase == table.Cancelled && s.Last != nil:
		return "Round void", touch.Punctuate(s.Last.Reason) + " All stakes have been returned."
	case s.Fault != "":
		return "Play has stopped", touch.Punctuate(s.Fault)
	case s.Phase == table.Closed:
		return "Table closed", "Play begins when the croupier opens the table."
	case s.Phase == table.Open:
		return "Table paused", "Chips on the cloth stay where they are."
	case s.Phase == table.Reserved && s.Settings.RealWheel:
		return "No more bets", "Watch the wheel: the croupier will key in the number."
	case len(v.seat.Slip) > 0:
		return "No more bets", "Your stake is " + v.money.Format(v.seat.Slip.Total()) + "."
	}
	return "No more bets", "The next round opens once the ball has landed."
}

// drawBanner covers the racetrack, which takes no bets now, with the reason or the result.
func (v *view) drawBanner() {
	f := v.f
	r := f.Inset(v.parts.Track.Union(v.parts.Calls), -2)
	f.Control(r, stage.Control{Disabled: true})
	if round := v.landed(); round != nil && !v.table.Link.Offline {
		v.drawResult(r, round)
		return
	}
	title, detail := v.standstill()
	_, colour := art.PhaseCall(f.Palette, v.table)
	if v.table.Phase == table.Spinning && !v.table.Link.Offline {
		// The racetrack stays in sight, to show the player's pockets in the wheel's order.
		r = f.Centred(v.parts.Calls, f.Units(v.parts.Calls.Dx()), 128)
		art.Panel(f, r, f.Bar.Mix(colour, 0.2), colour.Lighter(0.15))
		r = f.Centred(f.Narrow(r, 8), f.Units(r.Dx()), 84)
		f.Text(f.Top(&r, 28), title, f.Style(theme.Heading, f.Ink).Centred())
		if detail = "The ball is running"; v.gainful() != 0 {
			detail = "Lit pockets return more than your stake"
		}
		f.Paragraph(r, detail, f.Style(theme.Caption, f.Muted).Centred())
		return
	}
	art.Panel(f, r, f.Bar.Mix(colour, 0.2), colour.Lighter(0.15))
	r = f.Narrow(r, 2*theme.Pad)
	style := f.Style(theme.Body, f.Ink.Fade(0.85)).Centred()
	r = f.Centred(r, f.Units(r.Dx()), 52+f.Units(len(style.Wrap(detail, float64(r.Dx())))*style.LineHeight()))
	f.Text(f.Top(&r, 48), title, f.Style(theme.Call, f.Ink).Centred())
	f.Paragraph(r, detail, style)
}
