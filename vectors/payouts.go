package vectors

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"roulette/engine/money"
	"roulette/engine/rules"
)

//go:embed payouts.txt
var payouts string

// piece is the amount on each piece of a bet. It is odd, so that halving shows its rounding.
const piece money.Amount = 5

// runPayouts pays each line's bet on every pocket of its wheel. Each pocket is a case.
func runPayouts(table string) Result {
	result := Result{Name: "payouts"}
	for line := range strings.Lines(table) {
		if !strings.HasPrefix(line, "#") {
			if err := payLine(&result, strings.Fields(line)); err != nil {
				result.count(fmt.Errorf("the line %q: %w", line, err))
			}
		}
	}
	return result
}

func payLine(result *Result, fields []string) error {
	var (
		wheel rules.Wheel
		rule  rules.ZeroRule
		name  string
		stake money.Amount
	)
	var wheelName, ruleName []byte
	if _, err := fmt.Sscan(strings.Join(fields, " "), &wheelName, &ruleName, &name, &stake); err != nil {
		return err
	}
	if err := wheel.UnmarshalText(wheelName); err != nil {
		return err
	}
	if err := rule.UnmarshalText(ruleName); err != nil {
		return err
	}
	call, err := wheel.ParseCall(name)
	if err != nil {
		return err
	}
	slip, returns := call.Slip(piece), fields[4:]
	for _, pocket := range wheel.Order() {
		returned, held := rules.Settle(slip, nil, pocket, rule)
		got, want := fmt.Sprint(returned), "0"
		if len(held) > 0 && returned == 0 {
			got = "held"
		}
		prefix := pocket.String() + "="
		if i := slices.IndexFunc(returns, func(field string) bool { return strings.HasPrefix(field, prefix) }); i >= 0 {
			want = returns[i][len(prefix):]
		}
		result.count(same(name+"'s return on "+pocket.String(), got, want))
	}
	return same("the stake", slip.Total(), stake)
}
