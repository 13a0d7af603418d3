package player

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"roulette/engine/books"
	"roulette/engine/rules"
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
		return "Please wait", "The table is making sure that this round was recorded. No money is lost. " + sentence(s.Fault)
	case s.Phase == table.Failed:
		return "Play has stopped", "The bets could not be recorded, so nothing was staked. " + sentence(s.Fault)
	case s.Phase == table.Cancelled && s.Last != nil:
		return "Round void", sentence(s.Last.Reason) + " All stakes have been returned."
	case s.Fault != "":
		return "Play has stopped", sentence(s.Fault)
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

func sentence(text string) string {
	if text == "" {
		return ""
	}
	return touch.Sentence(errors.New(text))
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
		f.Paragraph(r, "Lit pockets return more than your stake", f.Style(theme.Caption, f.Muted).Centred())
		return
	}
	art.Panel(f, r, f.Bar.Mix(colour, 0.2), colour.Lighter(0.15))
	r = f.Narrow(r, 2*theme.Pad)
	style := f.Style(theme.Body, f.Ink.Fade(0.85)).Centred()
	r = f.Centred(r, f.Units(r.Dx()), 52+f.Units(len(style.Wrap(detail, float64(r.Dx())))*style.LineHeight()))
	f.Text(f.Top(&r, 48), title, f.Style(theme.Call, f.Ink).Centred())
	f.Paragraph(r, detail, style)
}

func (v *view) drawResult(r image.Rectangle, round *books.Round) {
	f, play := v.f, round.Play(v.seat.Number)
	if round.Number < v.seat.FirstRound {
		play = nil
	}
	title, detail, ink, edge := round.Pocket.Call(), "You had no bet on this round.", f.Ink, f.Edge
	if play != nil {
		title, detail = v.verdict(play)
		if gained(play) {
			ink, edge = f.Gold, f.Gold
		}
	}
	art.Panel(f, r, f.Bar.Mix(edge, 0.08), edge)
	r = f.Inset(r, theme.Pad)
	heading, small := f.Style(theme.Title, ink), f.Style(theme.Body, f.Muted)
	var disc, words image.Rectangle
	if v.parts.Portrait {
		f.Top(&r, theme.Pad)
		disc, words = f.TopGap(&r, 112), f.TopGap(&r, 84)
		heading, small = heading.Centred(), small.Centred()
	} else {
		disc = f.Left(&r, 96)
		f.Left(&r, theme.Pad)
		words = f.LeftGap(&r, 270)
	}
	v.drawNumber(disc, round.Pocket)
	words = f.Centred(words, f.Units(words.Dx()), 60)
	f.Text(f.Top(&words, 36), title, heading)
	f.Text(words, detail, small)
	if play != nil {
		v.listReturns(r, round, play)
	}
}

// verdict words a seat's result.
func (v *view) verdict(play *books.Play) (title, detail string) {
	stake := play.Slip.Total() + play.Prison.Total()
	detail = fmt.Sprintf("Staked %s · returned %s", v.money.Short(stake), v.money.Short(play.Return))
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
	outcomes := slices.DeleteFunc(slices.Collect(rules.Outcomes(play.Slip, play.Prison, round.Pocket, round.ZeroRule)),
		func(o rules.Outcome) bool { return o.Return == 0 && !o.Imprisoned })
	slices.SortStableFunc(outcomes, func(a, b rules.Outcome) int { return cmp.Compare(b.Return, a.Return) })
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
		name, value := v.describe(outcome, round.Pocket)
		touch.Fact(f, row, name, value, f.Ink)
	}
}

// describe says what a spin did with one bet.
func (v *view) describe(o rules.Outcome, pocket rules.Pocket) (bet, returned string) {
	bet, returned = v.money.Short(o.Amount)+" on "+o.Bet.Title(), v.money.Format(o.Return)
	switch {
	case o.Imprisoned:
		returned = "in prison"
	case o.FromPrison:
		bet += ", from prison"
	case o.Return > 0 && !o.Bet.Mask().Has(pocket):
		bet += ", half back"
	}
	return bet, returned
}
