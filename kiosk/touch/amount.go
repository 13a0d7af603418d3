package touch

import (
	"errors"
	"strings"

	"roulette/engine/money"
)

// AmountDigits is the most digits that an amount may have before its point.
const AmountDigits = 9

// AskAmount asks for an amount of money. The question's Answer is filled in.
func (p *Prompt) AskAmount(q Question, currency money.Currency, answer func(money.Amount) error) {
	q.currency = currency
	q.Answer = func(text string) error {
		amount, err := KeyedAmount(text, currency)
		if err != nil {
			return err
		}
		return answer(amount)
	}
	p.AskNumber(q, AmountDigits, currency.Decimals())
}

// Keying shows an amount that is still being keyed in with its sign and its
// thousands marked, so that a zero too many stands out.
func Keying(text string, currency money.Currency) string {
	whole, _, _ := strings.Cut(text, ".")
	amount, err := currency.Parse(whole)
	if err != nil {
		return text
	}
	return currency.Short(amount) + text[len(whole):]
}

// KeyedAmount reads what a Keypad made, in which a point is always the decimal one.
func KeyedAmount(text string, currency money.Currency) (money.Amount, error) {
	if text == "" {
		return 0, errors.New("key in an amount")
	}
	return currency.Parse(strings.TrimSuffix(text, "."))
}
