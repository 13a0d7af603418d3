package player

import (
	"fmt"
	"image"
	"math"
	"slices"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
)

// drawResult shows the number, and what it did for the seat.
func (v *view) drawResult(r image.Rectangle, round *books.Round) {
	f, play := v.f, partOf(v.seat, round)
	title, detail, ink, edge := round.Pocket.Call(), "You had no bet on this round.", f.Ink, f.Edge
	if play != nil {
		title, detail = v.verdict(play)
		if gained(play) {
			ink, edge = f.Gold, f.Gold
		}
	}
	art.Panel(f, r, f.Bar.Mix(edge, 0.08), edge)
	heading, small := f.Style(theme.Title, ink), f.Style(theme.Body, f.Muted)
	if play != nil && gained(play) {
		heading = heading.Sized(36 * f.Unit)
		drawRays(f, r)
	}
	r = f.Inset(r, theme.Pad)
	var disc, words image.Rectangle
	if v.parts.Portrait {
		f.Top(&r, theme.Pad)
		disc, words = f.TopGap(&r, 112), f.TopGap(&r, 90)
		heading, small = heading.Centred(), small.Centred()
	} else {
		disc = f.Left(&r, 96)
		f.Left(&r, theme.Pad)
		words = f.LeftGap(&r, 310)
	}
	v.drawNumber(disc, round.Pocket)
	words = f.Centred(words, f.Units(words.Dx()), 70)
	f.Text(f.Top(&words, 46), title, heading)
	f.Text(words, detail, small)
	if play != nil {
		v.listReturns(r, round, play)
	}
}

// drawRays gilds the result of a round that gained, from behind its number.
func drawRays(f *stage.Frame, r image.Rectangle) {
	type raysKey struct{}
	centre := paint.Pt(float64(r.Min.X+f.Px(theme.Pad+48)), paint.Centre(r).Y)
	if r.Dy() > r.Dx() {
		centre = paint.Pt(paint.Centre(r).X, float64(r.Min.Y+f.Px(2*theme.Pad+56)))
	}
	reach := 175 * f.Unit
	f.Draw(r.Intersect(paint.Around(centre, reach)), raysKey{}, func(c paint.Canvas) {
		c.Box(r, theme.Radius*f.Unit, paint.Shader(func(at paint.Point) paint.Color {
			off := at.Sub(centre)
			fade := max(0, 1-off.Len()/reach)
			return f.Gold.Fade(fade * fade * (0.4 + 0.22*math.Cos(18*math.Atan2(off.Y, off.X))))
		}))
	})
}

// verdict words a seat's result.
func (v *view) verdict(play *books.Play) (title, detail string) {
	stake := play.Slip.Total() + play.Prison.Total()
	detail = fmt.Sprintf("Staked %s · returned %s", v.money.Short(stake), v.money.Short(play.Return))
	if len(play.Imprisoned) > 0 {
		detail += " · " + v.money.Short(play.Imprisoned.Total()) + " in prison"
	}
	switch lost := stake - play.Return - play.Imprisoned.Total(); {
	case gained(play):
		return "You win " + v.money.Format(play.Return-stake), detail
	case lost > 0:
		return "Down " + v.money.Format(lost), detail
	case len(play.Imprisoned) > 0:
		return v.money.Format(play.Imprisoned.Total()) + " in prison", detail
	}
	return "Stake returned", detail
}

// listReturns shows the bets that gave something back, the largest first.
func (v *view) listReturns(r image.Rectangle, round *books.Round, play *books.Play) {
	const line = 22
	f := v.f
	outcomes := slices.DeleteFunc(art.Outcomes(round, play), func(o rules.Outcome) bool { return o.Return == 0 && !o.Imprisoned })
	room := int(f.Units(r.Dy()) / line)
	if !v.parts.Portrait {
		r = f.Centred(r, min(f.Units(r.Dx()), 380), float64(line*min(room, len(outcomes))))
	}
	for i, outcome := range outcomes {
		row := f.Top(&r, line)
		if i == room-1 && len(outcomes) > room {
			f.Text(row, fmt.Sprintf("and %d more, labelled on the cloth", len(outcomes)-i), f.Style(theme.Caption, f.Muted))
			return
		}
		art.DrawOutcome(f, row, outcome, round, v.money)
	}
}
