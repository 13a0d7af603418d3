// Package billboard is the screen for the room: the call, the result, the last
// numbers, their shares and the limits, in type that carries across it.
package billboard

import (
	"fmt"
	"image"
	"strings"

	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// Screen is the billboard. It takes no touches.
type Screen struct {
	feed  *stage.Feed
	wheel art.WheelView
}

// New returns a billboard that follows the feed.
func New(feed *stage.Feed) *Screen { return &Screen{feed: feed} }

const margin = 24

// Draw is the stage.Screen.
func (b *Screen) Draw(f *stage.Frame) {
	s := b.feed.Snapshot()
	if s == nil || s.Settings == nil {
		touch.Empty(f, f.Bounds, touch.IconWheel, "Waiting for the table…")
		return
	}
	f.Fill(f.Bounds, f.Bar)
	r := f.Inset(f.Bounds, margin)
	var name, call, result, limits image.Rectangle
	if f.Portrait() {
		name, call, limits, result = f.TopGap(&r, 84), f.TopGap(&r, 92), f.BottomGap(&r, 150), f.TopGap(&r, 400)
	} else {
		call, limits = f.Top(&r, 96), f.BottomGap(&r, 112)
		name = f.Left(&call, 450+margin)
		f.Top(&r, theme.Pad)
		f.Bottom(&r, 6)
		result = f.Left(&r, 450)
		f.Left(&r, margin)
	}
	drawName(f, f.Narrow(name, 4), s)
	art.PhasePill(f, call, s, b.feed.Now(f))
	earlier := s.History
	if len(earlier) == 0 || s.Phase == table.Reserved || s.Phase == table.Spinning {
		b.wheel.Draw(f, result, s, b.feed.Now(f), s.Settings.Screen.ReducedMotion)
	} else {
		drawResult(f, result, s)
		earlier = earlier[1:]
	}
	drawLimits(f, limits, s)
	drawShares(f, f.BottomGap(&r, 190), s)
	drawHistory(f, r, earlier)
}

func drawName(f *stage.Frame, r image.Rectangle, s *table.Snapshot) {
	terms, colour := s.Settings.Wheel.Title()+" · round "+s.Epoch.Label(int64(s.Round)), f.Muted
	if s.Settings.ZeroRule != rules.NoZeroRule {
		terms += " · " + s.Settings.ZeroRule.Title()
	}
	switch {
	case s.Practice:
		terms, colour = "Practice: play credits, no money", f.Warn
	case s.Settings.RealWheel:
		terms, colour = "Real wheel: not provably fair", f.Warn
	}
	f.Text(f.Bottom(&r, 38), terms, f.Style(theme.BoardNote, colour))
	f.Text(r, s.Settings.Name, f.Style(theme.Board, f.Gold))
}

// drawResult shows the last number as large as it can be.
func drawResult(f *stage.Frame, r image.Rectangle, s *table.Snapshot) {
	type resultKey struct {
		pocket rules.Pocket
		fresh  bool
	}
	key := resultKey{s.History[0], s.Phase == table.Landed}
	words := "LAST NUMBER"
	if key.fresh {
		words = "WINNING NUMBER"
	}
	f.Says(words + " " + key.pocket.Call())
	f.Draw(r, key, func(c paint.Canvas) {
		centre, outer := paint.Centre(r), float64(min(r.Dx(), r.Dy()))/2
		radius, face := 0.92*outer, art.PocketColour(f.Palette, key.pocket)
		if key.fresh {
			c.Ring(centre, radius, outer, paint.Radial(centre, radius, outer, f.Gold.Fade(0.6), f.Gold.Fade(0)))
		}
		c.Disc(centre, radius, paint.Radial(centre.Polar(radius/2, 0), 0, 1.5*radius, face.Lighter(0.1), face.Darker(0.3)))
		c.Ring(centre, 0.965*radius, radius, f.Gold)
		style := paint.Style(theme.Board).In(f.Ink).Centred()
		c.TextAt(centre, key.pocket.String(), style.Sized(1.12*radius))
		style = paint.Style(theme.Banner).In(f.Ink.Fade(0.85)).Centred()
		c.TextAt(centre.Polar(0.62*radius, 0), words, style.Sized(0.115*radius))
		c.TextAt(centre.Polar(-0.66*radius, 0), strings.ToUpper(key.pocket.Colour().String()), style.Sized(0.17*radius))
	})
}

func drawHistory(f *stage.Frame, r image.Rectangle, history []rules.Pocket) {
	type numberKey rules.Pocket
	for i, cell := range f.Grid(r, 6, 2) {
		centre, radius := paint.Centre(cell), float64(min(cell.Dx(), cell.Dy()))/2-1
		if i >= len(history) {
			f.Box(paint.Around(centre, radius), radius/f.Unit, f.Page, f.Edge.Fade(0.6))
			continue
		}
		f.Draw(cell, numberKey(history[i]), func(c paint.Canvas) { art.Number(c, centre, radius, history[i], f.Palette) })
	}
}

// drawShares splits a bar for each pair of even-money bets, with the zeros between them.
func drawShares(f *stage.Frame, r image.Rectangle, s *table.Snapshot) {
	spins := len(s.History)
	note := "Past numbers predict nothing."
	if spins > 0 {
		note = touch.Capital(art.LastSpins(spins)) + ". " + note
	}
	f.Text(f.Bottom(&r, 32), note, f.Style(theme.BoardNote, f.Muted).Centred())
	f.Bottom(&r, 6)
	for i, bar := range stage.Divide(r, 1, 3, f.Px(8)) {
		names := [][2]string{{"red", "black"}, {"odd", "even"}, {"low", "high"}}[i]
		colours := [2]paint.Color{f.Raised.Mix(f.Gold, 0.25), f.Raised}
		if i == 0 {
			colours = [2]paint.Color{f.Red, f.Slate.Darker(0.35)}
		}
		f.Box(bar, 8, f.Page, paint.Color{})
		if spins > 0 {
			f.Box(f.Inset(bar, 1), 8, f.Green.Darker(0.3), paint.Color{})
		}
		var words [2]string
		rest := bar
		for side, cut := range []func(*image.Rectangle, float64) image.Rectangle{f.Left, f.Right} {
			bet, _ := s.Settings.Wheel.ParseBet(names[side])
			share := art.Share(bet, s.History)
			f.Box(cut(&rest, share*f.Units(bar.Dx())), 8, colours[side], paint.Color{})
			words[side] = fmt.Sprintf("%s %.0f%%", strings.ToUpper(names[side]), 100*share)
		}
		style := f.Style(theme.Call, f.Ink)
		f.Text(f.Narrow(bar, theme.Pad), words[0], style)
		f.Text(f.Narrow(bar, theme.Pad), words[1], style.Righted())
	}
}

func drawLimits(f *stage.Frame, r image.Rectangle, s *table.Snapshot) {
	limits, currency := s.Settings.Limits, s.Settings.Currency
	cells := f.Columns(r, 3)
	if f.Portrait() {
		cells = stage.Divide(r, 1, 3, f.Px(4))
	}
	for i, limit := range []rules.Range{limits.Straight, limits.Dozen, limits.EvenMoney} {
		f.Box(cells[i], theme.Radius, f.Card, f.Edge.Fade(0.6))
		inside := f.Narrow(cells[i], theme.Pad)
		name, amounts := []string{"A number", "Dozens and columns", "Even money"}[i], currency.Short(limit.Min)+" – "+currency.Short(limit.Max)
		if f.Portrait() {
			f.Text(f.Left(&inside, 280), name, f.Style(theme.BoardNote, f.Muted))
			f.Text(inside, amounts, f.Style(theme.Call, f.Ink).Righted())
			continue
		}
		inside = f.Centred(inside, f.Units(inside.Dx()), 90)
		f.Text(f.Top(&inside, 34), name, f.Style(theme.BoardNote, f.Muted).Centred())
		f.Text(inside, amounts, f.Style(theme.Board, f.Ink).Centred())
	}
}
