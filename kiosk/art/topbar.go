package art

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"time"

	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// TopBar shows the table's name and limits, the phase with its countdown, and
// the last numbers. Given 100 units of height it takes two rows, for portrait.
func TopBar(f *stage.Frame, r image.Rectangle, s *table.Snapshot, now time.Time) {
	const pill = theme.PhasePill
	f.Fill(r, f.Bar)
	f.Fill(image.Rect(r.Min.X, r.Max.Y-f.Px(theme.Hairline), r.Max.X, r.Max.Y), f.Gold.Mix(f.Bar, 0.6))
	r = f.Narrow(r, theme.Pad)
	var numbers image.Rectangle
	if f.Units(r.Dy()) >= 100 {
		numbers = f.Bottom(&r, 48)
	} else if side := (f.Units(r.Dx()) - pill) / 2; side > 300 {
		numbers = f.Right(&r, side)
		f.Left(&numbers, 3*theme.Pad)
	}
	PhasePill(f, f.Centred(f.RightGap(&r, pill), pill, 42), s, now)
	LastNumbers(f, f.Centred(numbers, f.Units(numbers.Dx()), 42), s.History)

	r = f.Centred(r, f.Units(r.Dx()), 42)
	f.Text(f.Bottom(&r, 19), terms(s), f.Style(theme.Caption, f.Muted))
	name, style := s.Settings.Name+" · "+s.Settings.Wheel.Title(), f.Style(theme.Label, f.Ink)
	if s.Practice {
		touch.Badge(f, f.Centred(f.LeftGap(&r, 88), 88, 21), "PRACTICE", f.Warn)
	}
	f.Text(r, name, style)
}

func terms(s *table.Snapshot) string {
	c, straight := s.Settings.Currency, s.Settings.Limits.Straight
	parts := []string{"Round " + s.Epoch.Label(int64(s.Round)), fmt.Sprintf("%s to %s a number", c.Short(straight.Min), c.Short(straight.Max))}
	if rule := s.Settings.ZeroRule; rule != rules.NoZeroRule {
		parts = append(parts, rule.Title())
	}
	if s.Practice {
		parts = append(parts, "play credits, no money")
	}
	return strings.Join(parts, " · ")
}

// PhaseCall is the phase as a croupier would call it, and its colour.
func PhaseCall(p *theme.Palette, s *table.Snapshot) (string, paint.Color) {
	alert := p.Warn.Darker(0.42)
	switch {
	case s.Link.Offline:
		return "NO CONNECTION", alert
	case s.Link.Alarm != "":
		return "CHECK FAILED", alert
	case s.Phase == table.Frozen:
		return "PLEASE WAIT", alert
	case s.Phase == table.Closed && s.Fault == "":
		return "TABLE CLOSED", p.Raised
	case s.Phase == table.Reserved, s.Phase == table.Spinning:
		return "NO MORE BETS", p.Red
	case s.Phase == table.Landed && s.Last != nil:
		return strings.ToUpper(s.Last.Pocket.Call()), PocketColour(p, s.Last.Pocket)
	case s.Phase == table.Cancelled:
		return "ROUND VOID", alert
	case s.Phase == table.Failed, s.Fault != "":
		return "PLAY STOPPED", alert
	case s.Paused:
		return "TABLE PAUSED", p.Raised
	case s.SpinsLeft == 1:
		return "LAST SPIN", p.Green
	case s.SpinsLeft > 1:
		return fmt.Sprintf("LAST %d SPINS", s.SpinsLeft), p.Green
	}
	return "PLACE YOUR BETS", p.Green
}

// SecondsLeft returns the countdown's figure, or 0 if none runs, and asks for a frame when it next changes.
func SecondsLeft(f *stage.Frame, s *table.Snapshot, now time.Time) int {
	if !s.Betting() || !s.Until.After(now) {
		return 0
	}
	seconds := int(math.Ceil(s.Until.Sub(now).Seconds()))
	f.WakeAt(f.Now.Add(s.Until.Sub(now) - time.Duration(seconds-1)*time.Second))
	return seconds
}

// Hurry is the number of seconds for which a countdown warns.
const Hurry = 5

// PhasePill shows the phase and any countdown. Its type grows with r.
func PhasePill(f *stage.Frame, r image.Rectangle, s *table.Snapshot, now time.Time) {
	type pillKey struct {
		call           string
		colour         paint.Color
		seconds, total int
	}
	call, colour := PhaseCall(f.Palette, s)
	key := pillKey{call: call, colour: colour, seconds: SecondsLeft(f, s, now)}
	f.Says(call)
	if key.seconds > 0 {
		key.total = max(key.seconds, int(math.Round(s.Until.Sub(s.Since).Seconds())))
		f.Says(fmt.Sprintf("%d seconds left", key.seconds))
	}
	f.Draw(r, key, func(c paint.Canvas) {
		h, words := float64(r.Dy()), r.Inset(r.Dy()/4)
		c.Box(r, h, paint.Linear(paint.Pt(0, float64(r.Min.Y)), paint.Pt(0, float64(r.Max.Y)), colour.Lighter(0.1), colour.Darker(0.18)))
		c.Outline(r, h, max(1, h/42), white.Fade(0.22))
		style := paint.Style(theme.Banner).Sized(0.44 * h).In(f.Ink).Centred()
		if key.seconds > 0 {
			words.Max.X -= int(0.7 * h)
			dial, ink := paint.Pt(float64(r.Max.X)-h/2, paint.Centre(r).Y), f.Ink
			if key.seconds <= Hurry {
				ink = f.Warn
			}
			c.Disc(dial, 0.42*h, f.Bar.Fade(0.7))
			c.Arc(dial, 0.35*h, 0.42*h, 0, 2*math.Pi*float64(key.seconds)/float64(key.total), ink)
			c.Text(paint.Around(dial, 0.29*h), strconv.Itoa(key.seconds), paint.Style{Font: theme.Bold, Size: 0.38 * h, Color: ink, Align: paint.Middle})
		}
		c.Text(words, call, style)
	})
}

// LastNumbers shows as many of the last pockets as fit, newest first and ringed in gold.
func LastNumbers(f *stage.Frame, r image.Rectangle, history []rules.Pocket) {
	type numberKey struct {
		pocket rules.Pocket
		newest bool
	}
	h := float64(r.Dy())
	if r.Empty() {
		return
	}
	older := int((float64(r.Dx()) - h) / (0.88 * h))
	for i := range older + 1 {
		at, radius := paint.Pt(float64(r.Min.X)+h/2, paint.Centre(r).Y), h/2
		if i > 0 {
			radius = 0.375 * h
			at.X = float64(r.Min.X) + h - radius + float64(i)*(float64(r.Dx())-h)/float64(older)
		}
		if i >= len(history) {
			f.Box(paint.Around(at, radius), h, paint.Color{}, f.Edge.Fade(0.6))
			continue
		}
		f.Draw(paint.Around(at, radius+1), numberKey{history[i], i == 0}, func(c paint.Canvas) {
			Number(c, at, radius, history[i], f.Palette)
			if i == 0 {
				c.Ring(at, radius*0.92, radius, f.Gold)
			}
		})
	}
}
