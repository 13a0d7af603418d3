package money

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/bojanz/currency"
)

var (
	// The two ways to write a number. Text that fits both with different
	// values, such as 1,000, is ambiguous.
	withPoint = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:[,_]\d{3})+)(?:\.(\d+))?$`)
	withComma = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:[._]\d{3})+)(?:,(\d+))?$`)
)

// Parse reads an amount of zero or more in major units, with a decimal point
// or comma and with or without grouped thousands: 5, 2.50, 2,50, 1 000, 1.000,50.
// The currency's own sign or code may stand before or after it.
func (c Currency) Parse(text string) (Amount, error) {
	text = strings.TrimSpace(text)
	number := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '\'' || r == '’' {
			return '_'
		}
		return r
	}, c.withoutSign(text))
	if strings.HasPrefix(number, "-") || strings.HasPrefix(number, "−") {
		return 0, fmt.Errorf("the amount %q is negative", text)
	}
	point, comma := withPoint.FindStringSubmatch(number), withComma.FindStringSubmatch(number)
	switch {
	case number == "" || point == nil && comma == nil:
		return 0, fmt.Errorf("%q is not an amount: write it like 5 or 2.50", text)
	case point == nil:
		return c.assemble(text, comma[1], comma[2])
	case comma == nil || point[2] == comma[2]:
		return c.assemble(text, point[1], point[2])
	case c.Decimals() == 0: // With no decimals, the mark can only group thousands.
		return c.assemble(text, number, "")
	case c.Decimals() == 3 && point[2] != "": // As Plain writes it.
		return c.assemble(text, point[1], point[2])
	}
	return 0, fmt.Errorf("%q is ambiguous: for thousands write %s, for decimals write a point and at most %d digits",
		text, digitsOf(number), c.Decimals())
}

// withoutSign drops the currency's sign or code. Credits stand for any currency, so they drop any sign.
func (c Currency) withoutSign(text string) string {
	if c == Credits {
		return strings.TrimSpace(strings.TrimFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) }))
	}
	sign, _ := currency.GetSymbol(string(c), english)
	text = strings.ToUpper(text)
	for _, mark := range []string{string(c), sign} {
		text = strings.TrimSuffix(strings.TrimPrefix(text, mark), mark)
	}
	return strings.TrimSpace(text)
}

func (c Currency) assemble(text, whole, fraction string) (Amount, error) {
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) > c.Decimals() {
		return 0, fmt.Errorf("the amount %q has more than %d decimals", text, c.Decimals())
	}
	minor, err := strconv.ParseInt("0"+digitsOf(whole)+fraction+strings.Repeat("0", c.Decimals()-len(fraction)), 10, 64)
	if err != nil || Amount(minor) > Max {
		return 0, fmt.Errorf("the amount %q is too large: the most is %s", text, c.Figure(Max))
	}
	return Amount(minor), nil
}

var digitsOf = strings.NewReplacer(",", "", ".", "", "_", "").Replace
