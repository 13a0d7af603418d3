package touch

import (
	"errors"
	"strings"

	"roulette/engine/money"
)

// AmountDigits is the most digits that an amount may have before its point.
const AmountDigits = 9

// AskAmount asks for an amount of money. The question's Answer and Unit are filled in.
func (p *Prompt) AskAmount(q Question, currency money.Currency, answer func(money.Amount) error) {
	if currency != money.Credits {
		q.Unit = string(currency)
	}
	q.Answer = func(text string) error {
		amount, err := KeyedAmount(text, currency)
		if err != nil {
			return err
		}
		return answer(amount)
	}
	p.AskNumber(q, AmountDigits, currency.Decimals())
}

// KeyedAmount reads what a Keypad made, in which a point is always the decimal one.
func KeyedAmount(text string, currency money.Currency) (money.Amount, error) {
	if text == "" {
		return 0, errors.New("key in an amount")
	}
	return currency.Parse(strings.TrimSuffix(text, "."))
}
