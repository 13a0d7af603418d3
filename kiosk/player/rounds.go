package player

import (
	"fmt"
	"image"
	"slices"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// pastRounds pages through the rounds of this sitting, and shows one bet by bet.
type pastRounds struct {
	befores []books.RoundNumber // where each page after the first begins
	asked   table.Recall
	latest  books.RoundNumber // the seat's last round when it asked
	rounds  []*books.Round
	problem string
	opened  *books.Round
	bets    touch.Pager
	felt    art.ClothView
}

func (p *pastRounds) draw(v *view, r image.Rectangle) {
	const row = 56
	f := v.f
	if p.opened != nil {
		p.drawBets(v, r)
		return
	}
	turner := f.BottomGap(&r, theme.Finger)
	perPage := int(f.Units(r.Dy()) / row)
	p.recall(v, perPage+1) // one more shows whether there is a next page
	if len(p.rounds) == 0 {
		touch.Empty(f, r, touch.IconClock, p.problem)
		return
	}
	page := p.rounds[:min(perPage, len(p.rounds))]
	var back, next func()
	if len(p.befores) > 0 {
		back = func() { p.befores = p.befores[:len(p.befores)-1] }
	}
	if len(p.rounds) > perPage {
		next = func() { p.befores = append(p.befores, page[perPage-1].Number) }
	}
	touch.Turner(f, turner, fmt.Sprintf("Page %d", len(p.befores)+1), back, next)
	for _, round := range page {
		line := f.Top(&r, row)
		f.Bottom(&line, 6)
		touch.Button{Name: fmt.Sprintf("Round %d", round.Number), Tap: func() { p.opened, p.bets = round, touch.Pager{} }}.Draw(f, line)
		line = f.Narrow(line, theme.Gap)
		touch.IconNext.Draw(f, f.RightGap(&line, 16), f.Muted)
		v.drawRound(line, round)
	}
}

func (p *pastRounds) recall(v *view, limit int) {
	query := table.Recall{Seat: v.seat.Number, Limit: limit}
	if len(p.befores) > 0 {
		query.Before = p.befores[len(p.befores)-1]
	}
	if query == p.asked && p.latest == v.seat.LastRound {
		return
	}
	p.asked, p.latest = query, v.seat.LastRound
	v.feed.Send(query, func(reply table.Reply, err error) {
		p.rounds = slices.DeleteFunc(slices.Clone(reply.Rounds), func(r *books.Round) bool { return r.Play(query.Seat) == nil })
		if p.problem = "The rounds that you play will be listed here."; err != nil {
			p.problem = touch.Sentence(err)
		}
	})
}

// drawRound sums up the seat's part in a round on one line.
func (v *view) drawRound(r image.Rectangle, round *books.Round) {
	f, play := v.f, round.Play(v.seat.Number)
	if play == nil {
		return
	}
	disc := f.LeftGap(&r, 38)
	title, detail := "Stake returned", "Void: "+round.Reason
	if round.Status == books.Settled {
		v.drawNumber(disc, round.Pocket)
		title, detail = v.verdict(play)
	}
	width := min(330, 0.52*f.Units(r.Dx()))
	figures := f.Centred(f.RightGap(&r, width), width, 42)
	f.Text(f.Bottom(&figures, 19), detail, f.Style(theme.Caption, f.Muted).Righted())
	f.Text(figures, title, f.Style(theme.Label, f.Ink).Righted())
	when := round.EndedAt.Time().Format("15:04") + " · balance " + v.money.Format(play.After)
	if round.RealWheel {
		when += " · real wheel, not provably fair"
	}
	touch.Caption(f, r, "Round "+round.Epoch.Label(int64(round.Number)), when)
}

func (v *view) drawNumber(r image.Rectangle, pocket rules.Pocket) {
	type numberKey rules.Pocket
	v.f.Draw(r, numberKey(pocket), func(c paint.Canvas) {
		art.Number(c, paint.Centre(r), float64(min(r.Dx(), r.Dy()))/2-1, pocket, v.f.Palette)
	})
}

func (p *pastRounds) drawBets(v *view, r image.Rectangle) {
	f, round := v.f, p.opened
	play := round.Play(v.seat.Number)
	head := f.TopGap(&r, theme.Finger)
	touch.Button{Name: "Back", Icon: touch.IconBack, Tap: func() { p.opened = nil }}.Draw(f, f.LeftGap(&head, theme.Finger))
	touch.Button{Label: "Check", Icon: touch.IconShield, Tap: func() { v.openCheck(round.Number) }}.Draw(f, f.RightGap(&head, 110))
	v.drawRound(head, round)
	if play == nil {
		return
	}
	var felt image.Rectangle
	if v.parts.Portrait {
		felt = f.TopGap(&r, 300)
	} else {
		felt = f.RightGap(&r, 680)
		f.Right(&r, theme.Gap)
	}
	p.felt.Replay(f, felt, f.Centred(felt, f.Units(felt.Dx())-2*theme.Pad, 260), round, v.settings, *play)
	outcomes := art.Outcomes(round, play)
	p.bets.List(f, r, len(outcomes), theme.Line, func(i int, row image.Rectangle) {
		art.DrawOutcome(f, row, outcomes[i], round, v.money)
		touch.Rule(f, row)
	})
}
