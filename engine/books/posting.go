package books

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"roulette/engine/money"
)

// Account is a seat's balance (its number), or one of the table's own accounts.
type Account int

// The table's own accounts.
const (
	Held   Account = -iota // stakes of the reserved round
	Prison                 // stakes held over from a zero
	House                  // what the table has won
	Drawer                 // minus the cash that has been taken in
)

var accountNames = []string{"held", "prison", "house", "cash"}

func (a Account) String() string { return string(a.append(nil)) }

func (a Account) append(text []byte) []byte {
	if a <= 0 {
		return append(text, accountNames[-a]...)
	}
	return strconv.AppendInt(append(text, "seat "...), int64(a), 10)
}

// Posting is one account's part in an entry.
type Posting struct {
	Account Account
	Amount  money.Amount
	Balance money.Amount // after the entry
}

// Postings sum to zero.
type Postings []Posting

// Of returns a seat's last posting.
func (ps Postings) Of(seat SeatNumber) (Posting, bool) {
	for _, p := range slices.Backward(ps) {
		if p.Account == Account(seat) {
			return p, true
		}
	}
	return Posting{}, false
}

// Encode writes postings as JSON: [["seat 1",-500,43500],["held",500,500]].
func (ps Postings) Encode() []byte {
	text := append(make([]byte, 0, 2+28*len(ps)), '[')
	for i, p := range ps {
		if i > 0 {
			text = append(text, ',')
		}
		text = p.Account.append(append(text, `["`...))
		text = strconv.AppendInt(append(text, `",`...), int64(p.Amount), 10)
		text = strconv.AppendInt(append(text, ','), int64(p.Balance), 10)
		text = append(text, ']')
	}
	return append(text, ']')
}

var errPostings = errors.New("the postings are malformed")

// DecodePostings reads exactly what Encode writes. An audit reads tens of
// millions of postings, which is too many for reflection.
func DecodePostings(text []byte) (Postings, error) {
	if string(text) == "[]" {
		return nil, nil
	}
	text, opens := bytes.CutPrefix(text, []byte(`[["`))
	text, closes := bytes.CutSuffix(text, []byte(`]]`))
	if !opens || !closes {
		return nil, errPostings
	}
	ps := make(Postings, 0, bytes.Count(text, []byte{'['})+1)
	for field := range bytes.SplitSeq(text, []byte(`],["`)) {
		name, numbers, _ := bytes.Cut(field, []byte(`",`))
		first, second, _ := bytes.Cut(numbers, []byte{','})
		amount, amountErr := strconv.ParseInt(string(first), 10, 64)
		balance, balanceErr := strconv.ParseInt(string(second), 10, 64)
		account, ok := parseAccount(name)
		if amountErr != nil || balanceErr != nil || !ok {
			return nil, errPostings
		}
		ps = append(ps, Posting{account, money.Amount(amount), money.Amount(balance)})
	}
	return ps, nil
}

func parseAccount(name []byte) (Account, bool) {
	if number, ok := bytes.CutPrefix(name, []byte("seat ")); ok {
		seat, err := strconv.Atoi(string(number))
		return Account(seat), err == nil && seat > 0
	}
	i := slices.Index(accountNames, string(name))
	return Account(-i), i >= 0
}
