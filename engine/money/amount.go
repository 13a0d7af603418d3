// Package money counts in minor units of one currency, and reads and writes
// amounts as people do.
package money

import "errors"

// Amount is a number of minor units: cents, or whatever the currency has.
type Amount int64

// Max is the most that one typed amount, stake or cash movement may be. It is
// far above any table's limits, and low enough that a whole cloth of such
// stakes can be paid without overflow.
const Max Amount = 1_000_000_000_000

// ErrOverflow reports a sum that an Amount cannot hold.
var ErrOverflow = errors.New("the amount is too large to count")

// Add returns a+b, or ErrOverflow.
func (a Amount) Add(b Amount) (Amount, error) {
	sum := a + b
	if (sum > a) != (b > 0) {
		return 0, ErrOverflow
	}
	return sum, nil
}

// Abs returns the amount without its sign.
func (a Amount) Abs() Amount { return max(a, -a) }
