package books

import (
	"errors"
	"fmt"
	"slices"

	"roulette/engine/money"
)

// change is one entry being applied. It keeps its first error, so that the
// rules read as plain arithmetic.
type change struct {
	*Books
	entry    *Entry
	replay   bool
	postings Postings
	err      error
}

func (c *change) run() error {
	if _, first := c.entry.Body.(*Genesis); first != (c.Settings == nil) {
		return errors.New("a journal begins with one genesis entry")
	}
	derive(c, "round", &c.entry.Round, c.Round)
	c.postings = make(Postings, 0, len(c.entry.Postings))
	c.fail(c.entry.Body.apply(c))
	var sum money.Amount
	for _, p := range c.postings {
		sum += p.Amount
	}
	if sum != 0 {
		c.fail(fmt.Errorf("the postings sum to %d, not zero", sum))
	}
	deriveSlice(c, "postings", &c.entry.Postings, c.postings)
	return c.err
}

func (c *change) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// derive fills a field of a new entry, or checks that of a stored one.
func derive[T comparable](c *change, what string, field *T, value T) {
	if !c.replay {
		*field = value
	} else if *field != value {
		c.fail(mismatch(what, *field, value))
	}
}

func deriveSlice[S ~[]T, T comparable](c *change, what string, field *S, value S) {
	if !c.replay {
		*field = value
	} else if !slices.Equal(*field, value) {
		c.fail(mismatch(what, *field, value))
	}
}

func mismatch[T any](what string, stored, computed T) error {
	return fmt.Errorf("%s: the entry has %.300s, but the journal gives %.300s", what, fmt.Sprint(stored), fmt.Sprint(computed))
}

// add adds to a running total, checking for overflow.
func (c *change) add(total *money.Amount, amount money.Amount) {
	sum, err := total.Add(amount)
	c.fail(err)
	*total = sum
}

// post moves an amount into an account, and returns the new balance.
func (c *change) post(a Account, amount money.Amount) money.Amount {
	balance := c.account(a)
	before := *balance
	c.add(balance, amount)
	if *balance < 0 && a != House && a != Drawer {
		currency := c.Settings.Currency
		c.fail(fmt.Errorf("%s has only %s, not %s", a, currency.Format(before), currency.Format(-amount)))
	}
	c.postings = append(c.postings, Posting{a, amount, *balance})
	return *balance
}

// postAny is post for an account that is listed only when it moves.
func (c *change) postAny(a Account, amount money.Amount) {
	if amount != 0 {
		c.post(a, amount)
	}
}
