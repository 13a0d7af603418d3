package console

import (
	"fmt"
	"image"
	"slices"

	"roulette/engine/books"
	"roulette/engine/table"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

type seatFilter int

const (
	allSeats seatFilter = iota
	takenSeats
	callingSeats
)

// seatGrid shows a table's seats as cards or, when there are many, as pages of small tiles.
type seatGrid struct {
	filter seatFilter
	pager  touch.Pager
}

const (
	cardWidth, cardHeight = 150, 112
	tileHeight            = theme.Finger + 2
)

func (g *seatGrid) draw(f *stage.Frame, r image.Rectangle, s *table.Snapshot, chosen books.SeatNumber, tap func(table.Seat)) {
	fit := func(pixels int, units float64) int { return max(1, int((f.Units(pixels)+theme.Gap)/(units+theme.Gap))) }
	seats, columns := s.Seats, fit(r.Dx(), cardWidth)
	rows := max((len(seats)+columns-1)/columns, fit(r.Dy(), 1.5*cardHeight))
	if rows > fit(r.Dy(), tileHeight) {
		filters := f.TopGap(&r, theme.Finger)
		pages := f.RightGap(&filters, 250)
		if f.Units(r.Dx()) < 600 {
			filters, pages = filters.Union(pages), f.BottomGap(&r, theme.Finger)
		}
		seats, rows = g.filtered(f, filters, seats), fit(r.Dy(), tileHeight)
		from, to := g.pager.Draw(f, pages, len(seats), rows*columns)
		seats = seats[from:to]
	}
	if len(seats) == 0 {
		touch.Empty(f, r, touch.IconPerson, "No such seats just now.")
	}
	for i, cell := range f.Grid(r, columns, rows)[:len(seats)] {
		drawSeat(f, cell, s, seats[i], seats[i].Number == chosen, func() { tap(seats[i]) })
	}
}

func (g *seatGrid) filtered(f *stage.Frame, r image.Rectangle, seats []table.Seat) []table.Seat {
	lists := [][]table.Seat{
		allSeats:     seats,
		takenSeats:   slices.DeleteFunc(slices.Clone(seats), func(s table.Seat) bool { return !s.Taken() }),
		callingSeats: calling(seats),
	}
	type option = touch.Option[seatFilter]
	touch.Choice(f, r, g.filter, func(filter seatFilter) { *g = seatGrid{filter: filter} },
		option{Label: "All"}, option{Label: "Playing", Value: takenSeats}, option{Label: "Calling", Value: callingSeats})
	return lists[g.filter]
}

// seatStatus is a seat's state in a few words, and whether it needs the croupier.
func seatStatus(f *stage.Frame, s *table.Snapshot, seat table.Seat) (text string, colour paint.Color, urgent bool) {
	offline := slices.ContainsFunc(s.Desk.Terminals, func(t table.TerminalStatus) bool { return t.Seat == seat.Number && !t.Online })
	switch {
	case seat.Summons == table.WantsCashOut:
		return "asks to cash out", f.Warn, true
	case seat.Summons == table.WantsHelp:
		return "calls you", f.Warn, true
	case offline:
		return "terminal offline", f.Warn, seat.Taken()
	case !seat.Taken():
		return "", f.Muted, false
	case s.Phase == table.Landed && s.Last.Play(seat.Number) != nil:
		return "returned " + s.Settings.Currency.Short(s.Last.Play(seat.Number).Return), f.Ink, false
	case s.Phase == table.Cancelled && len(seat.Slip) > 0:
		return "stake handed back", f.Muted, false
	case len(seat.Prison) > 0:
		return s.Settings.Currency.Short(seat.Prison.Total()) + " in prison", f.Gold, false
	case seat.Ready && s.Phase == table.Open:
		return "ready", f.Good, false
	case len(seat.Slip) > 0 && s.Phase == table.Open:
		return "betting", f.Muted, false
	case len(seat.Slip) > 0:
		return "in play", f.Muted, false
	}
	return "watching", f.Muted, false
}

func drawSeat(f *stage.Frame, r image.Rectangle, s *table.Snapshot, seat table.Seat, chosen bool, tap func()) {
	name, currency := fmt.Sprintf("Seat %d", seat.Number), s.Settings.Currency
	status, colour, urgent := seatStatus(f, s, seat)
	state, face := f.Control(r, stage.Control{Label: name, Tap: tap}), f.Card.Mix(f.Raised, 0.5)
	switch {
	case state.Pressed:
		face = f.Raised.Mix(f.Ink, 0.1)
	case chosen:
		face = f.Card.Mix(f.Gold, 0.16)
	case !seat.Taken():
		face = f.Page.Mix(f.Card, 0.4)
	}
	f.Box(r, theme.Radius, face, f.Edge)
	if chosen {
		f.Outline(r, theme.Radius, f.Gold)
	} else if urgent {
		f.Outline(r, theme.Radius, f.Warn)
	}
	touch.FocusRing(f, r, state)

	if f.Units(r.Dy()) < cardHeight {
		lines := stage.Divide(f.Centred(f.Narrow(r, 10), f.Units(r.Dx()), 40), 1, 2, 0)
		f.Text(f.Left(&lines[0], 58), name, f.Style(theme.Caption, f.Muted))
		if seat.Taken() {
			f.Text(lines[0], currency.Short(seat.Available), f.Style(theme.Digits, f.Ink).Righted())
		}
		if len(seat.Slip) > 0 && !urgent {
			f.Text(f.Right(&lines[1], 64), currency.Short(seat.Slip.Total()), f.Style(theme.Caption, f.Gold).Righted())
		}
		f.Text(lines[1], status, f.Style(theme.Caption, colour))
		return
	}
	inside := f.Centred(f.Narrow(r, 14), f.Units(r.Dx()), min(f.Units(r.Dy())-20, 124))
	head, foot := f.Top(&inside, 20), f.Bottom(&inside, 20)
	if urgent {
		touch.IconBell.Draw(f, f.Right(&head, 18), f.Warn)
	}
	f.Text(foot, status, f.Style(theme.Strong, colour))
	if !seat.Taken() {
		f.Text(head, name, f.Style(theme.Body, f.Muted))
		f.Text(inside, "+ Buy in", f.Style(theme.Label, f.Muted).Centred())
		return
	}
	dot := f.Left(&head, 10)
	f.Box(f.Centred(dot, 10, 10), 5, theme.SeatColour(int(seat.Number)), paint.Color{})
	f.Left(&head, 7)
	f.Text(head, name, f.Style(theme.Body, f.Muted))
	inside = f.Centred(inside, f.Units(inside.Dx()), 54)
	f.Text(f.Bottom(&inside, 20), "stake "+currency.Format(seat.Slip.Total()), f.Style(theme.Body, f.Gold))
	balance, style := currency.Format(seat.Available), f.Style(theme.Figure, f.Ink)
	f.Text(inside, balance, style.Sized(style.Size*min(1, float64(inside.Dx())/style.Width(balance)))) // small, rather than cut short
}
