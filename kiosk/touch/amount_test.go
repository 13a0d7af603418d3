package touch_test

import (
	"testing"

	"roulette/engine/money"
	"roulette/kiosk/touch"
)

func TestAnAmountIsGroupedAsItIsKeyed(t *testing.T) {
	for _, c := range []struct {
		currency    money.Currency
		keyed, want string
	}{
		{"EUR", "", ""}, {"EUR", "0.", "€0."}, {"EUR", "12500.0", "€12,500.0"},
		{"JPY", "500000", "¥500,000"}, {money.Credits, "1000.25", "1,000.25"},
	} {
		if got := touch.Keying(c.keyed, c.currency); got != c.want {
			t.Errorf("%s %q shows as %q, want %q", c.currency, c.keyed, got, c.want)
		}
	}
}
