package settings

import (
	"slices"
	"strings"

	"roulette/engine/money"
)

// document is table.toml as it is written: amounts are in major units, whose
// worth is known only once the currency has been read.
type document struct {
	Name         string    `toml:"name"`
	Currency     string    `toml:"currency" comment:"An ISO code such as EUR, JPY or KWD, which sets the decimals. It cannot change once money has moved."`
	Wheel        literal   `toml:"wheel" comment:"european (one zero) or american (0 and 00)."`
	ZeroRule     literal   `toml:"zero_rule" comment:"What zero does to even-money bets: none, partage or prison."`
	RealWheel    bool      `toml:"real_wheel" comment:"true: the croupier spins a physical wheel and keys in the number. Such rounds are not provably fair."`
	Seats        int       `toml:"seats" comment:"1 to 500."`
	Chips        []literal `toml:"chips" comment:"Up to eight values."`
	ApprovalOver literal   `toml:"approval_over" comment:"A larger buy-in or cash-out needs a supervisor and a reason."`
	KeepBackups  int       `toml:"keep_backups" comment:"How many of the backups made at each shift's close are kept."`
	Limits       limits    `toml:"limits" comment:"For each seat and position."`
	Pace         Pace      `toml:"pace"`
	Screen       Screen    `toml:"screen"`
	Terminals    Terminals `toml:"terminals" comment:"Screens on other machines."`
	Devices      []Device  `toml:"devices,omitempty"`
}

type limits struct {
	StraightMin  literal `toml:"straight_min" comment:"Every inside bet has this minimum, and this maximum for each number that it covers."`
	StraightMax  literal `toml:"straight_max"`
	DozenMin     literal `toml:"dozen_min" comment:"Dozens and columns."`
	DozenMax     literal `toml:"dozen_max"`
	EvenMoneyMin literal `toml:"even_money_min" comment:"Red, black, odd, even, low and high."`
	EvenMoneyMax literal `toml:"even_money_max"`
	RoundMax     literal `toml:"round_max" comment:"A seat's whole stake in one round."`
}

// literal is a TOML string or number as it was typed, so no amount passes through a float.
type literal struct{ text string }

func (l literal) MarshalText() ([]byte, error) { return []byte(l.text), nil }

func (l *literal) UnmarshalText(text []byte) error {
	l.text = string(text)
	return nil
}

// amountField ties an amount in the file to its place in Settings.
type amountField struct {
	key    string
	text   *literal
	amount *money.Amount
}

func (d *document) amounts(s *Settings) []amountField {
	fields := []amountField{
		{"approval_over", &d.ApprovalOver, &s.ApprovalOver},
		{"limits.straight_min", &d.Limits.StraightMin, &s.Limits.Straight.Min},
		{"limits.straight_max", &d.Limits.StraightMax, &s.Limits.Straight.Max},
		{"limits.dozen_min", &d.Limits.DozenMin, &s.Limits.Dozen.Min},
		{"limits.dozen_max", &d.Limits.DozenMax, &s.Limits.Dozen.Max},
		{"limits.even_money_min", &d.Limits.EvenMoneyMin, &s.Limits.EvenMoney.Min},
		{"limits.even_money_max", &d.Limits.EvenMoneyMax, &s.Limits.EvenMoney.Max},
		{"limits.round_max", &d.Limits.RoundMax, &s.Limits.Round},
	}
	for i := range d.Chips {
		fields = append(fields, amountField{"chips", &d.Chips[i], &s.Chips[i]})
	}
	return fields
}

func documentOf(s *Settings) *document {
	d := &document{
		Name: s.Name, Currency: string(s.Currency), Wheel: literal{s.Wheel.String()}, ZeroRule: literal{s.ZeroRule.String()},
		RealWheel: s.RealWheel, Seats: s.Seats, Chips: make([]literal, len(s.Chips)), KeepBackups: s.KeepBackups,
		Pace: s.Pace, Screen: s.Screen, Terminals: s.Terminals, Devices: s.Devices,
	}
	for _, field := range d.amounts(s) {
		field.text.text = s.Currency.Plain(*field.amount)
		if *field.amount%s.Currency.Unit() == 0 {
			field.text.text, _, _ = strings.Cut(field.text.text, ".")
		}
	}
	return d
}

func (d *document) settings(currency money.Currency) (*Settings, error) {
	s := &Settings{
		Name: strings.TrimSpace(d.Name), Currency: currency, RealWheel: d.RealWheel, Seats: d.Seats,
		Chips: make([]money.Amount, len(d.Chips)), KeepBackups: d.KeepBackups,
		Pace: d.Pace, Screen: d.Screen, Terminals: d.Terminals, Devices: d.Devices,
	}
	var c checker
	c.passes("wheel", s.Wheel.UnmarshalText([]byte(d.Wheel.text)))
	c.passes("zero_rule", s.ZeroRule.UnmarshalText([]byte(d.ZeroRule.text)))
	for _, field := range d.amounts(s) {
		amount, err := currency.Parse(field.text.text)
		c.passes(field.key, err)
		*field.amount = amount
	}
	slices.Sort(s.Chips)
	for i, device := range s.Devices {
		s.Devices[i] = device.Tidy()
	}
	if err := c.result(); err != nil {
		return nil, err
	}
	return s, s.Validate()
}
