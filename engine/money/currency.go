package money

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bojanz/currency"
)

// Currency is an ISO 4217 code, or Credits.
type Currency string

// Credits is the play money of a practice table. It has two decimals and no sign.
const Credits Currency = "credits"

var english = currency.NewLocale("en")

// ParseCurrency reads a code in any letter case.
func ParseCurrency(text string) (Currency, error) {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, string(Credits)) {
		return Credits, nil
	}
	code := strings.ToUpper(text)
	if digits, ok := currency.GetDigits(code); !ok || digits > 3 {
		return "", fmt.Errorf("%q is not a currency: use a code such as EUR, JPY or KWD", text)
	}
	return Currency(code), nil
}

// Decimals is the number of minor digits: 0, 2 or 3.
func (c Currency) Decimals() int {
	if c == Credits {
		return 2
	}
	digits, _ := currency.GetDigits(string(c))
	return int(digits)
}

// Unit is one major unit, such as one euro.
func (c Currency) Unit() Amount { return [...]Amount{1, 10, 100, 1000}[c.Decimals()] }

// Plain writes an amount for files and scripts: -1215.50.
func (c Currency) Plain(a Amount) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(int64(a), 10), "-")
	if decimals := c.Decimals(); decimals > 0 {
		digits = strings.Repeat("0", max(0, decimals+1-len(digits))) + digits
		digits = digits[:len(digits)-decimals] + "." + digits[len(digits)-decimals:]
	}
	if negative {
		return "-" + digits
	}
	return digits
}

// Format writes an amount for people: €1,215.00 or −€15.00.
func (c Currency) Format(a Amount) string { return c.format(a, true, true) }

// Short is Format without the decimals of a whole amount: €100, €2.50.
func (c Currency) Short(a Amount) string { return c.format(a, true, a%c.Unit() != 0) }

// Figure is Short without the currency's sign, as on a chip: 100, 2.50.
func (c Currency) Figure(a Amount) string { return c.format(a, false, a%c.Unit() != 0) }

// Signed is Format with a plus before a gain.
func (c Currency) Signed(a Amount) string {
	if a > 0 {
		return "+" + c.Format(a)
	}
	return c.Format(a)
}

func (c Currency) format(a Amount, sign, decimals bool) string {
	formatter := currency.NewFormatter(english)
	code := string(c)
	if c == Credits {
		code, sign = "EUR", false
	}
	if !sign {
		formatter.CurrencyDisplay = currency.DisplayNone
	}
	if !decimals {
		formatter.MinDigits = 0
	}
	amount, err := currency.NewAmountFromInt64(int64(a), code)
	if err != nil { // The zero Currency, before any settings are known.
		return c.Plain(a)
	}
	return strings.Replace(formatter.Format(amount), "-", "−", 1)
}
