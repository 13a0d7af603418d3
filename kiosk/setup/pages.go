package setup

import (
	"image"
	"slices"
	"strings"

	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/staff"
	"roulette/kiosk/form"
	"roulette/kiosk/stage"
	"roulette/kiosk/theme"
	"roulette/kiosk/touch"
)

var commonCurrencies = []money.Currency{"EUR", "USD", "GBP", "CHF", "CAD", "AUD", "SEK", "PLN", "JPY", "KRW", "TND"}

func (s *Screen) drawCurrency(f *stage.Frame, r image.Rectangle) {
	cells := f.Grid(f.Top(&r, 480), 4, 3)
	sample := func(c money.Currency) string { return c.Format(1250 * c.Unit()) }
	for i, currency := range commonCurrencies {
		touch.Button{
			Label: string(currency), Detail: sample(currency), Type: theme.Title,
			Chosen: currency == s.draft.Currency, Tap: func() { s.choose(currency) },
		}.Draw(f, cells[i])
	}
	question := touch.Question{Title: "Another currency", Hint: "Its three-letter code, such as NOK.", Answer: func(code string) error {
		currency, err := money.ParseCurrency(code)
		if err == nil {
			s.choose(currency)
		}
		return err
	}}
	other := touch.Button{Label: "Other", Name: "Other", Detail: "by its code", Type: theme.Title, Tap: func() { s.prompt.AskText(question, 3) }}
	if !slices.Contains(commonCurrencies, s.draft.Currency) {
		other.Label, other.Detail, other.Chosen = string(s.draft.Currency), sample(s.draft.Currency), true
	}
	other.Draw(f, cells[len(commonCurrencies)])
}

// choose starts the amounts afresh, since minor units mean something else in another currency.
func (s *Screen) choose(currency money.Currency) {
	if currency != s.draft.Currency {
		usual := settings.Default(currency)
		s.draft.Currency, s.draft.Chips, s.draft.Limits, s.draft.ApprovalOver = currency, usual.Chips, usual.Limits, usual.ApprovalOver
	}
}

func (s *Screen) drawSupervisor(f *stage.Frame, r image.Rectangle) {
	touch.Field{Label: "Supervisor's name", Value: s.supervisor.Name, Placeholder: "Not set", Tap: func() {
		form.AskName(&s.prompt, touch.Question{Title: "The supervisor's name", Text: s.supervisor.Name}, func(name string) error {
			s.supervisor.Name, s.problem = name, ""
			return nil
		})
	}}.Draw(f, form.Row(f, &r, "Name", "The journal records it with every action"))
	touch.Field{Label: "Supervisor's PIN", Value: touch.Masked(string(s.supervisor.PIN)), Placeholder: "Not set", Tap: func() {
		form.AskNewPIN(&s.prompt, "The supervisor's PIN", func(pin staff.PIN) { s.supervisor.PIN, s.problem = pin, "" })
	}}.Draw(f, form.Row(f, &r, "PIN", "Only another supervisor can reset it"))

	f.Top(&r, theme.Pad)
	d, c := s.draft, s.draft.Currency
	chips := make([]string, len(d.Chips))
	for i, chip := range d.Chips {
		chips[i] = c.Figure(chip)
	}
	for _, fact := range [][2]string{
		{"Table", d.Name},
		{"Currency, for good", string(c)},
		{"Game", d.Wheel.Title() + " · " + d.ZeroRule.Title()},
		{"Chips", strings.Join(chips, " · ")},
		{"A number", c.Short(d.Limits.Straight.Min) + " to " + c.Short(d.Limits.Straight.Max)},
	} {
		touch.Fact(f, f.Top(&r, theme.Line), fact[0], fact[1], f.Ink)
	}
}
