package player

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"roulette/engine/rules"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
)

// drawHand shows what lifting the finger would do.
func (v *view) drawHand() {
	h, target := &v.hand, v.aim()
	if h.carrying && v.table.Betting() {
		wager := rules.Wager{Bet: h.stack, Amount: v.seat.Slip.On(h.stack)}
		stack := v.stack(v.seat, wager)
		stack.At, stack.Tag = h.at, ""
		if to := target.bet(); to == (rules.Bet{}) {
			stack.Ghostly = true
			v.drawTip(h.at, "Take "+v.money.Short(wager.Amount)+" off", "Lift your finger here")
		} else {
			stack.At = target.at
			v.drawTip(target.at, "Move to "+oddsOf(to), covers(to.Mask()))
		}
		stack.Draw(v.f)
		return
	}
	if target.Pieces == nil {
		return
	}
	slip := target.Slip(v.chipValue())
	for _, w := range slip {
		if v.seat.Slip.On(w.Bet) == 0 {
			ghost := v.stack(v.seat, w)
			ghost.Ghostly = true
			ghost.Draw(v.f)
		}
	}
	if bet := target.bet(); bet != (rules.Bet{}) {
		v.drawTip(target.at, oddsOf(bet), covers(bet.Mask()))
		return
	}
	v.drawTip(target.at, fmt.Sprintf("%s · %d chips, %s", target.Title, len(target.Pieces), v.money.Short(slip.Total())),
		covers(target.Mask())+" · "+oddsRange(target.Pieces))
}

func oddsOf(b rules.Bet) string { return fmt.Sprintf("%s · %d to 1", b.Title(), b.Odds()) }

func oddsRange(pieces []rules.Bet) string {
	byOdds := func(a, b rules.Bet) int { return a.Odds() - b.Odds() }
	least, most := slices.MinFunc(pieces, byOdds).Odds(), slices.MaxFunc(pieces, byOdds).Odds()
	if least == most {
		return fmt.Sprintf("each pays %d to 1", most)
	}
	return fmt.Sprintf("pieces pay %d to 1 up to %d to 1", least, most)
}

func covers(m rules.Mask) string { return "Wins on " + strings.ReplaceAll(m.String(), "/", " ") }

// drawTip names a bet well above the finger, which hides what is near it.
func (v *view) drawTip(at paint.Point, title, detail string) {
	f := v.f
	heading, small := f.Style(theme.Heading, f.Ink).Centred(), f.Style(theme.Caption, f.Gold).Centred()
	room := f.Narrow(f.Bounds, theme.Gap)
	size := image.Pt(min(int(max(heading.Width(title), small.Width(detail)))+f.Px(2*theme.Pad), room.Dx()), f.Px(56))
	corner := image.Pt(int(at.X)-size.X/2, max(f.Px(2), int(at.Y)-f.Px(76)-size.Y))
	corner.X = min(max(corner.X, room.Min.X), room.Max.X-size.X)
	r := image.Rectangle{Min: corner, Max: corner.Add(size)}
	if notice := v.parts.Notice; r.Overlaps(notice) && v.passing().warning { // a refusal must stay readable
		r = r.Sub(image.Pt(0, r.Max.Y-notice.Min.Y+f.Px(4)))
	}
	art.Panel(f, r, f.Bar, f.Gold)
	r = f.Inset(r, 7)
	f.Text(f.Bottom(&r, 18), detail, small)
	f.Text(r, title, heading)
}
