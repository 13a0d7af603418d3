package money

import (
	"math"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for _, c := range []struct {
		currency Currency
		text     string
		want     Amount
		problem  string
	}{
		{"EUR", "5", 500, ""}, {"EUR", " 2.50 ", 250, ""}, {"EUR", "2,5", 250, ""}, {"EUR", ".5", 50, ""}, {"EUR", "0", 0, ""},
		{"EUR", "1,000.50", 100_050, ""}, {"EUR", "1.000,50", 100_050, ""}, {"EUR", "1\u00a0000", 100_000, ""}, {"EUR", "1'000.5", 100_050, ""},
		{"EUR", "1,000,000", 100_000_000, ""}, {"EUR", "0.500", 50, ""}, {"EUR", "0.29", 29, ""},
		{"JPY", "1,000", 1000, ""}, {"JPY", "1.000", 1000, ""}, {"JPY", "5.00", 5, ""}, {"KWD", "1.005", 1005, ""}, {"KWD", "0,005", 5, ""},
		{"EUR", "€5", 500, ""}, {"EUR", "2,50 €", 250, ""}, {"EUR", "eur 5", 500, ""}, {Credits, "$5", 500, ""},
		{"EUR", "$5", 0, "not an amount"}, {"EUR", "€", 0, "not an amount"}, {"EUR", "€-5", 0, "negative"},
		{"EUR", "1,000", 0, "ambiguous"}, {"EUR", "1.000", 0, "ambiguous"}, {"KWD", "1,005", 0, "ambiguous"},
		{"EUR", "0.001", 0, "more than 2 decimals"}, {"JPY", "2.5", 0, "more than 0 decimals"},
		{"EUR", "-5", 0, "negative"}, {"EUR", "99999999999999999999", 0, "too large"}, {"EUR", "10000000000.01", 0, "too large"},
		{"EUR", "", 0, "not an amount"}, {"EUR", "1e3", 0, "not an amount"}, {"EUR", "1 2", 0, "not an amount"}, {"EUR", "1,2,3", 0, "not an amount"},
		{"EUR", ".", 0, "not an amount"}, {"EUR", "NaN", 0, "not an amount"},
	} {
		got, err := c.currency.Parse(c.text)
		if got != c.want || (err == nil) != (c.problem == "") || err != nil && !strings.Contains(err.Error(), c.problem) {
			t.Errorf("%s %q: got %d, %v; want %d, %q", c.currency, c.text, got, err, c.want, c.problem)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1.000,50")
	f.Add("1 000")
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range []Currency{"EUR", "JPY", "KWD"} {
			a, err := c.Parse(text)
			if err != nil {
				continue
			}
			if again, err := c.Parse(c.Plain(a)); a < 0 || a > Max || again != a || err != nil {
				t.Errorf("%s %q gave %d, which reads back as %d, %v", c, text, a, again, err)
			}
		}
	})
}

func TestFormat(t *testing.T) {
	for got, want := range map[string]string{
		Currency("EUR").Format(121_500): "€1,215.00", Currency("EUR").Format(-1500): "−€15.00", Currency("EUR").Signed(5): "+€0.05",
		Currency("EUR").Short(10_000): "€100", Currency("EUR").Short(250): "€2.50", Currency("EUR").Figure(100_000): "1,000",
		Currency("JPY").Format(1500): "¥1,500", Currency("KWD").Plain(-5): "-0.005", Credits.Format(100_000): "1,000.00",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAddRefusesOverflow(t *testing.T) {
	for _, pair := range [][2]Amount{{math.MaxInt64, 1}, {math.MinInt64, -1}} {
		if _, err := pair[0].Add(pair[1]); err == nil {
			t.Errorf("%d + %d passed", pair[0], pair[1])
		}
	}
	if sum, err := Amount(math.MaxInt64).Add(0); sum != math.MaxInt64 || err != nil {
		t.Errorf("adding nothing gave %d, %v", sum, err)
	}
}
