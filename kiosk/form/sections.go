package form

import (
	"errors"
	"image"
	"slices"

	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/kiosk/art"
	"roulette/kiosk/paint"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

func (o Form) table(f *stage.Frame, r image.Rectangle) {
	s := o.Draft
	rename := func() {
		AskName(o.Prompt, touch.Question{Title: "The table's name", Text: s.Name}, func(name string) error {
			s.Name = name
			return nil
		})
	}
	touch.Field{Label: "Name", Value: s.Name, Tap: rename}.Draw(f, Row(f, &r, "Name", "On every screen, slip and report"))
	o.count(f, &r, "Seats", "Each has its own balance", &s.Seats, settings.MaxSeats)
	o.amount(f, Row(f, &r, "Approval over", "Larger buy-ins and cash-outs need a supervisor"), "Approval over", &s.ApprovalOver)
	o.count(f, &r, "Backups kept", "One is made as each shift closes", &s.KeepBackups, 1000)
}

var zeroRules = map[rules.ZeroRule]string{
	rules.NoZeroRule: "Even-money bets lose on zero",
	rules.Partage:    "On zero, half of an even-money bet returns",
	rules.Prison:     "On zero, even-money bets wait a spin",
}

func (o Form) game(f *stage.Frame, r image.Rectangle) {
	s := o.Draft
	type wheel = touch.Option[rules.Wheel]
	touch.Choice(f, Row(f, &r, "Wheel", "European has one zero, American two"), s.Wheel, func(w rules.Wheel) { s.Wheel = w },
		wheel{Label: "European", Value: rules.European}, wheel{Label: "American", Value: rules.American})
	type rule = touch.Option[rules.ZeroRule]
	touch.Choice(f, Row(f, &r, "Zero rule", zeroRules[s.ZeroRule]), s.ZeroRule, func(z rules.ZeroRule) { s.ZeroRule = z },
		rule{Label: "None"}, rule{Label: rules.Partage.Title(), Value: rules.Partage}, rule{Label: rules.Prison.Title(), Value: rules.Prison})
	toggle(f, &r, "Real wheel", "The croupier keys the number in. Such rounds are not provably fair.", &s.RealWheel)
}

func (o Form) chips(f *stage.Frame, r image.Rectangle) {
	s := o.Draft
	touch.Note(f, &r, "The chips that players choose from. Touch one to change its value; zero takes it away.", f.Style(theme.Body, f.Muted))
	cells := f.Grid(f.Top(&r, 340), settings.MaxChips/2, 2)
	for i, value := range s.Chips {
		cell := cells[i]
		touch.Button{Name: "Chip " + s.Currency.Figure(value), Tap: func() { o.askChip(value) }}.Draw(f, cell)
		f.Text(f.Narrow(f.Bottom(&cell, 48), 6), s.Currency.Short(value), f.Style(theme.Label, f.Ink).Centred())
		f.Top(&cell, theme.Pad)
		radius := 0.42 * float64(min(cell.Dx(), cell.Dy()))
		art.Stack{At: paint.Centre(cell), Radius: radius, Colour: art.ChipColour(s.Chips, i, s.Currency), Height: 1, Value: art.ChipValue(value, s.Currency)}.Draw(f)
	}
	if len(s.Chips) < settings.MaxChips {
		cell := cells[len(s.Chips)]
		f.Box(cell, theme.Radius, f.Bar, f.Edge)
		touch.Button{Label: "Add a chip", Icon: touch.IconPlus, Kind: touch.Quiet, Tap: func() { o.askChip(0) }}.Draw(f, cell)
	}
}

// askChip replaces the chip of one value, or adds a chip if there is none of it.
func (o Form) askChip(old money.Amount) {
	s, question := o.Draft, touch.Question{Title: "Chip value"}
	if old > 0 {
		question.Text, question.Hint = s.Currency.Plain(old), "Zero takes this chip away."
	}
	o.Prompt.AskAmount(question, s.Currency, func(value money.Amount) error {
		chips := slices.DeleteFunc(slices.Clone(s.Chips), func(chip money.Amount) bool { return chip == old })
		switch {
		case slices.Contains(chips, value):
			return errors.New("the table has that chip already")
		case value > 0:
			chips = append(chips, value)
		case len(chips) == 0:
			return errors.New("a table needs at least one chip")
		}
		slices.Sort(chips)
		s.Chips = chips
		return nil
	})
}

func (o Form) limits(f *stage.Frame, r image.Rectangle) {
	limits := &o.Draft.Limits
	heads := f.Top(&r, 20)
	for i, head := range f.Columns(f.Right(&heads, controlWidth(f, r)), 2) {
		f.Text(f.Narrow(head, 14), []string{"MINIMUM", "MAXIMUM"}[i], f.Style(theme.Overline, f.Muted))
	}
	between := func(name, detail string, limit *rules.Range) {
		cells := f.Columns(Row(f, &r, name, detail), 2)
		o.amount(f, cells[0], name+", minimum", &limit.Min)
		o.amount(f, cells[1], name+", maximum", &limit.Max)
	}
	between("A number", "Other inside bets: this maximum for each number", &limits.Straight)
	between("Dozens and columns", "On each one", &limits.Dozen)
	between("Even money", "Red, black, odd, even, low and high", &limits.EvenMoney)
	o.amount(f, f.Columns(Row(f, &r, "A whole round", "All the bets of one seat"), 2)[1], "A whole round, maximum", &limits.Round)
}

func (o Form) pace(f *stage.Frame, r image.Rectangle) {
	pace := &o.Draft.Pace
	detail := "The croupier calls no more bets, then spins"
	if pace.Timer {
		detail = "The first chip starts a countdown"
	}
	touch.Choice(f, Row(f, &r, "Rounds run", detail), pace.Timer, func(timer bool) { pace.Timer = timer },
		touch.Option[bool]{Label: "By hand"}, touch.Option[bool]{Label: "By timer", Value: true})
	steps(f, &r, "Betting time", "The countdown, when the timer runs", &pace.BettingSeconds, scale{5, 600, 5, "%d s"})
	steps(f, &r, "Spin time", "How long the ball runs", &pace.SpinSeconds, scale{2, 30, 1, "%d s"})
	steps(f, &r, "Result time", "How long the result stays on show", &pace.ResultSeconds, scale{1, 30, 1, "%d s"})
}

func (o Form) screen(f *stage.Frame, r image.Rectangle) {
	screen := &o.Draft.Screen
	steps(f, &r, "Tilt", "0° is flat, for a tabletop screen", &screen.Tilt, scale{0, 45, 5, "%d°"})
	steps(f, &r, "Volume", "Players can change it in their menu", &screen.Volume, scale{0, 100, 10, "%d%%"})
	toggle(f, &r, "High contrast", "White and yellow on black", &screen.HighContrast)
	toggle(f, &r, "Reduced motion", "The wheel stands still until the result", &screen.ReducedMotion)
}
