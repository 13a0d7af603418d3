package player

import (
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Widths in the purse, in units.
const (
	widestChip  = 66
	roomyTotals = 330 // the figures ask for this, and give way to a finger for each chip
	leastTotals = 280 // below this the balance joins the other figures in one column
)

// drawPurse shows what the seat has, and every chip that it can bet with.
func (v *view) drawPurse() {
	f, r, chips := v.f, v.parts.Purse, float64(len(v.settings.Chips))
	each := min(max((f.Units(r.Dx())-roomyTotals-theme.Pad)/chips, theme.Finger), widestChip)
	v.drawRack(f.Right(&r, each*chips))
	f.Right(&r, theme.Pad)
	v.drawFigures(r)
}

func (v *view) drawFigures(r image.Rectangle) {
	type figure struct {
		name, value string
		ink         paint.Color
	}
	f, seat := v.f, v.seat
	last, net := "–", "Net"
	if seat.Last != nil {
		last = v.money.Format(seat.Last.Return)
	}
	if seat.Taken() {
		net += " · " + v.seated()
	}
	figures := []figure{{"Stake", v.money.Format(seat.Slip.Total()), f.Gold}, {"Last return", last, f.Ink}, {net, v.money.Signed(seat.Net), f.Ink}}
	balance := figure{"Balance", v.money.Format(seat.Available), f.Ink}
	if v.table.Practice {
		balance.name = "Play credits"
	}
	// A balance is never cut short: one that is too long for large type joins the column.
	width := f.Units(r.Dx())
	if large := width * 0.42; width < leastTotals || 0.8*f.Style(theme.Figure, f.Ink).Width(balance.value)/f.Unit > large {
		figures = append([]figure{balance}, figures...)
	} else {
		touch.Figure(f, f.LeftGap(&r, large), strings.ToUpper(balance.name), balance.value, balance.ink)
		width = 190
	}
	r = f.Centred(r, min(width, 260), 19*float64(len(figures))+4)
	for i, row := range stage.Divide(r, 1, len(figures), 0) {
		style := f.Style(theme.Digits, figures[i].ink).Righted()
		f.Text(f.Right(&row, min(style.Width(figures[i].value)/f.Unit+4, f.Units(row.Dx())*0.62)), figures[i].value, style)
		f.Text(row, figures[i].name, f.Style(theme.Caption, f.Muted))
	}
}

// seated is how long the player has been here. It asks for a frame when that changes.
func (v *view) seated() string {
	since := v.seat.Since.Time()
	minutes := max(0, int(v.now.Sub(since).Minutes()))
	v.feed.WakeAt(v.f, since.Add(time.Duration(minutes+1)*time.Minute))
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d", minutes/60, minutes%60)
}

func (v *view) drawRack(r image.Rectangle) {
	type haloKey struct{}
	f, chips := v.f, v.settings.Chips
	for nth, cell := range stage.Divide(f.Centred(r, f.Units(r.Dx()), 80), len(chips), 1, 0) {
		chip := art.Stack{
			At: paint.Centre(cell), Radius: math.Floor(0.43 * float64(cell.Dx())),
			Colour: art.ChipColour(chips, nth, v.money), Value: art.ChipValue(chips[nth], v.money),
		}
		if v.shared() {
			chip.Colour = theme.SeatColour(int(v.seat.Number))
		}
		touch.FocusRing(f, cell, f.Control(cell, stage.Control{Label: "Chip " + chip.Value, Tap: func() { v.chip = nth }}))
		if chip.At = paint.Pt(math.Round(chip.At.X), math.Round(chip.At.Y)); nth == v.chip {
			chip.At.Y -= float64(f.Px(6))
			at, radius := chip.At.Add(paint.Pt(0, 0.06*chip.Radius)), 1.06*chip.Radius+2*f.Unit
			f.Draw(paint.Around(at, radius+3*f.Unit), haloKey{}, func(c paint.Canvas) { c.Ring(at, radius, radius+2.2*f.Unit, f.Gold) })
		}
		chip.Draw(f)
	}
}
