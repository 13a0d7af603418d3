package console

import (
	"fmt"
	"image"

	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/table"
	"roulette/kiosk/art"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// replay is a past round, laid out on the cloth again.
type replay struct {
	round   *books.Round
	verdict fair.Verdict     // of its signed record, checked here and now
	seat    books.SeatNumber // whose chips are shown; 0 is everyone's
	pager   touch.Pager
	cloth   art.ClothView
}

func (p *recallPage) open(query table.Recall) {
	p.send(query, func(reply table.Reply) {
		p.replay = replay{round: reply.Rounds[0], verdict: fair.Mismatch, seat: p.seat, cloth: p.replay.cloth}
		if report, err := fair.CheckRecord(reply.Record); err == nil {
			report.Pin(p.seen.Signer)
			p.replay.verdict = report.Verdict()
		}
		if plays := p.replay.round.Plays; len(plays) == 1 {
			p.replay.seat = plays[0].Seat
		}
	})
}

func (p *recallPage) drawReplay(f *stage.Frame, r image.Rectangle) {
	round := p.replay.round
	head := f.TopGap(&r, theme.Button)
	touch.Button{Label: "Rounds", Icon: touch.IconBack, Tap: func() { p.replay.round = nil }}.Draw(f, f.LeftGap(&head, 130))
	step := func(name string, by books.RoundNumber, possible bool) touch.Button {
		return touch.Button{Label: name, Disabled: !possible, Tap: func() { p.open(table.Recall{Round: round.Number + by}) }}
	}
	touch.Buttons(f, f.RightGap(&head, 200), step("Earlier", -1, round.Number > 1), step("Later", 1, p.seen.Last != nil && round.Number < p.seen.Last.Number))
	f.Text(f.Top(&head, 34), roundName(round), f.Style(theme.Title, f.Ink))
	f.Text(head, fmt.Sprintf("%s · shift %d · %s", when(round.ReservedAt), round.Shift, round.Wheel.Title()), f.Style(theme.Caption, f.Muted))

	main, side := split(f, r, 360, 470)
	p.drawOutcome(f, touch.Card(f, f.BottomGap(&main, 172), ""))
	play := round.Play(p.replay.seat)
	if play != nil {
		p.drawCloth(f, main, *play)
		p.drawBets(f, touch.Card(f, side, ""), play)
	} else {
		p.drawCloth(f, main, round.Plays...)
		p.drawPlays(f, touch.Card(f, side, "Balances before and after"))
	}
}

func (p *recallPage) drawCloth(f *stage.Frame, r image.Rectangle, plays ...books.Play) {
	area := f.Inset(r, 20)
	f.Top(&area, 26)
	p.replay.cloth.Replay(f, r, area, p.replay.round, p.seen.Settings, plays...)
	f.Outline(r, 0, f.Warn)
	band := f.Top(&r, 28)
	f.Fill(band, f.Warn)
	f.Text(band, "REPLAY · NOT THE LIVE TABLE", f.Style(theme.Banner, f.OnGold).Sized(14*f.Unit).Centred())
}

func (p *recallPage) drawOutcome(f *stage.Frame, r image.Rectangle) {
	round, currency := p.replay.round, p.currency()
	stake, returned := round.Totals()
	facts := []fact{{"Result", result(round), f.Ink}, {"Staked / returned", currency.Format(stake) + " / " + currency.Format(returned), f.Ink}}
	if round.Status == books.Settled {
		drawNumber(f, f.Centred(f.Left(&r, 96), 96, 96), round.Pocket)
		f.Left(&r, 20)
	} else {
		facts = append(facts, fact{"By " + round.By, round.Reason, f.Warn})
	}
	if round.Status == books.Voided && round.HasPocket() {
		facts = append(facts, fact{"Would have been", round.Pocket.Call() + ", returning " + currency.Format(round.WouldPay(round.Pocket)), f.Ink})
	}
	if n := len(round.Corrections); n > 0 {
		facts = append(facts, fact{"Corrected by " + round.Corrections[n-1].By, round.Corrections[n-1].Reason, f.Warn})
	}
	if round.Status == books.Settled && !round.RealWheel {
		facts = append(facts, fact{"Commitment", fmt.Sprintf("%.24s…", round.Seal.Commitment), f.Ink})
	}
	switch {
	case p.replay.verdict == fair.Mismatch:
		facts = append(facts, fact{"Proof", "the record does not match ✗", f.Bad})
	case round.RealWheel:
		facts = append(facts, fact{"Proof", "a real wheel: not provably fair", f.Warn})
	case p.replay.verdict == fair.Matches:
		facts = append(facts, fact{"Proof", "seeds, pocket and signature match ✓", f.Good})
	default:
		facts = append(facts, fact{"Proof", "no pocket was played", f.Muted})
	}
	drawFacts(f, r, facts)
}

func (p *recallPage) drawPlays(f *stage.Frame, r image.Rectangle) {
	plays, currency := p.replay.round.Plays, p.currency()
	if len(plays) == 0 {
		touch.Empty(f, r, touch.IconPerson, "No one played this round.")
	}
	p.replay.pager.List(f, r, len(plays), theme.Button, func(i int, row image.Rectangle) {
		play := plays[i]
		name := fmt.Sprintf("Seat %d", play.Seat)
		row = rowButton(f, row, name, false, func() { p.replay.seat, p.replay.pager = play.Seat, touch.Pager{} })
		touch.IconNext.Draw(f, f.RightGap(&row, 14), f.Muted)
		f.Text(f.RightGap(&row, 96), currency.Signed(play.After-play.Before), f.Style(theme.Digits, f.Gold).Righted())
		twoLines(f, row, name, currency.Format(play.Before)+" → "+currency.Format(play.After))
	})
}

func (p *recallPage) drawBets(f *stage.Frame, r image.Rectangle, play *books.Play) {
	round, currency := p.replay.round, p.currency()
	head := f.Top(&r, theme.Finger)
	touch.Button{Label: "All seats", Tap: func() { p.replay.seat, p.replay.pager = 0, touch.Pager{} }}.Draw(f, f.RightGap(&head, 120))
	f.Text(head, fmt.Sprintf("Seat %d", play.Seat), f.Style(theme.Title, f.Ink))
	facts := []fact{
		{"Balance before", currency.Format(play.Before), f.Ink},
		{"Staked", currency.Format(play.Slip.Total()), f.Ink},
		{"Returned", currency.Format(play.Return), f.Gold},
		{"Balance after", currency.Format(play.After), f.Ink},
	}
	if play.Unsettled != 0 {
		facts = append(facts, fact{"Unsettled by a correction", currency.Signed(play.Unsettled), f.Warn})
	}
	totals := f.TopGap(&r, theme.Line*float64(len(facts))+theme.Gap)
	touch.Rule(f, totals)
	drawFacts(f, totals, facts)

	outcomes := art.Outcomes(round, play)
	p.replay.pager.List(f, r, len(outcomes), theme.Line, func(i int, row image.Rectangle) { art.DrawOutcome(f, row, outcomes[i], round, currency) })
}
