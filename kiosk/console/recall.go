package console

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"time"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

// recallPage finds a past round and replays it, to settle a dispute.
type recallPage struct {
	*Console
	seat   books.SeatNumber // whose rounds are listed; 0 is everyone's
	rounds list[*books.Round]
	replay replay
}

func (p *recallPage) draw(f *stage.Frame, r image.Rectangle) {
	if p.replay.round != nil {
		p.drawReplay(f, r)
		return
	}
	bySeat := touch.Button{Label: "By seat", Icon: touch.IconPerson, Tap: p.askSeat}
	if p.seat != 0 {
		bySeat = touch.Button{Label: fmt.Sprintf("Seat %d only", p.seat), Icon: touch.IconClose, Chosen: true, Tap: func() { p.listSeat(0) }}
	}
	touch.Buttons(f, f.TopGap(&r, theme.Button),
		touch.Button{Label: "By round", Icon: touch.IconSearch, Tap: p.askRound},
		touch.Button{Label: "By time", Icon: touch.IconClock, Tap: p.askTime},
		bySeat)

	r = touch.Card(f, r, "")
	head := f.Narrow(f.Top(&r, 22), 8)
	for i, cell := range roundColumns(f, head) {
		style := f.Style(theme.Overline, f.Muted)
		if i >= 3 {
			style = style.Righted()
		}
		f.Text(cell, []string{"", "ROUND", "RESULT", "STAKED", "RETURNED"}[i], style)
	}
	p.rounds.draw(p.Console, f, r, listing[*books.Round]{
		ask: func(before int64, limit int) table.Command {
			return table.Recall{Before: books.RoundNumber(before), Limit: limit, Seat: p.seat}
		},
		items:  func(reply table.Reply) []*books.Round { return reply.Rounds },
		place:  func(round *books.Round) int64 { return int64(round.Number) },
		height: theme.Finger + 4, icon: touch.IconSearch, empty: "No round has been played here yet.",
		row: func(r image.Rectangle, round *books.Round) { p.drawRound(f, r, round) },
	})
}

func roundColumns(f *stage.Frame, r image.Rectangle) [5]image.Rectangle {
	amount := f.Units(r.Dx()) * 0.16
	disc, returned, staked := f.LeftGap(&r, 38), f.RightGap(&r, amount), f.RightGap(&r, amount)
	halves := f.Columns(r, 2)
	return [5]image.Rectangle{disc, halves[0], halves[1], staked, returned}
}

func roundName(round *books.Round) string { return "Round " + round.Epoch.Label(int64(round.Number)) }

func (p *recallPage) drawRound(f *stage.Frame, r image.Rectangle, round *books.Round) {
	cells := roundColumns(f, rowButton(f, r, roundName(round), false, func() { p.open(table.Recall{Round: round.Number}) }))
	if disc := f.Centred(cells[0], 38, 38); round.Status == books.Settled {
		drawNumber(f, disc, round.Pocket)
	} else {
		f.Box(disc, 19, paint.Color{}, f.Warn)
		touch.IconUndo.Draw(f, f.Inset(disc, 10), f.Warn)
	}
	twoLines(f, cells[1], roundName(round), when(round.ReservedAt))
	twoLines(f, cells[2], result(round), remark(round))
	if p.seat != 0 {
		round = round.Only(p.seat)
	}
	stake, returned := round.Totals()
	f.Text(cells[3], p.currency().Format(stake), f.Style(theme.Digits, f.Ink).Righted())
	f.Text(cells[4], p.currency().Format(returned), f.Style(theme.Digits, f.Gold).Righted())
}

func result(round *books.Round) string {
	switch {
	case round.Status == books.Voided:
		return "Void"
	case round.Status == books.Refunded:
		return "Refunded at a restart"
	case len(round.Corrections) > 0:
		return fmt.Sprintf("%s, corrected from %s", round.Pocket.Call(), round.Corrections[len(round.Corrections)-1].Was)
	}
	return round.Pocket.Call()
}

func remark(round *books.Round) string {
	switch {
	case round.RealWheel:
		return "Real wheel: not provably fair"
	case round.Status != books.Settled:
		return round.Reason
	case len(round.Plays) == 1:
		return fmt.Sprintf("Seat %d", round.Plays[0].Seat)
	}
	return fmt.Sprintf("%d seats", len(round.Plays))
}

func (p *recallPage) listSeat(seat books.SeatNumber) { p.seat, p.rounds = seat, list[*books.Round]{} }

func (p *recallPage) askSeat() {
	p.prompt.AskNumber(touch.Question{Title: "Which seat?", Action: "Find", Answer: func(text string) error {
		n, _ := strconv.Atoi(text)
		if p.seen.Seat(books.SeatNumber(n)) == nil {
			return fmt.Errorf("the seats are 1 to %d", len(p.seen.Seats))
		}
		p.listSeat(books.SeatNumber(n))
		return nil
	}}, 3, 0)
}

func (p *recallPage) askRound() {
	p.prompt.AskNumber(touch.Question{Title: "Which round?", Hint: "Its number is at the top of every screen.", Action: "Find", Answer: func(text string) error {
		n, _ := strconv.ParseInt(text, 10, 64)
		if n < 1 {
			return errors.New("rounds count from 1")
		}
		p.open(table.Recall{Round: books.RoundNumber(n)})
		return nil
	}}, 12, 0)
}

func (p *recallPage) askTime() {
	today := p.seen.Now.Local()
	day, typed := today, ""
	step := func(label, text string, months, days int) touch.Stepper {
		s := touch.Stepper{Label: label, Value: text, Less: func() { day = day.AddDate(0, -months, -days) }}
		if later := day.AddDate(0, months, days); !later.After(today) {
			s.More = func() { day = later }
		}
		return s
	}
	p.dialog = func(f *stage.Frame) {
		r := touch.Dialog(f, "Played when?", 440, 660, p.dismiss)
		step("Month", day.Format("January 2006"), 1, 0).Draw(f, f.TopGap(&r, theme.Button))
		step("Day", day.Format("Monday 2"), 0, 1).Draw(f, f.TopGap(&r, theme.Button))
		shown := typed
		if len(typed) > 2 {
			shown = typed[:2] + ":" + typed[2:]
		}
		touch.Readout(f, f.TopGap(&r, 60), shown, "Four digits, such as 2130")
		clock, err := time.Parse("1504", typed)
		touch.Button{Label: "Find", Kind: touch.Primary, Disabled: err != nil || len(typed) < 4, Tap: func() {
			p.dismiss()
			at := time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), 59, 0, time.Local)
			p.open(table.Recall{At: books.MillisOf(at)})
		}}.Draw(f, f.BottomGap(&r, theme.Button))
		touch.Keypad{Text: &typed, Digits: 4, Verbatim: true}.Draw(f, r)
	}
}
