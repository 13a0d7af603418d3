package export

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"roulette/engine/books"
	"roulette/engine/wallet"
)

// Selection says which rounds to export. A round must meet every part that is
// not zero.
type Selection struct {
	FirstRound, LastRound books.RoundNumber
	From, Until           books.Millis // when it was reserved; Until is left out
	Shift                 books.ShiftNumber
	Seat                  books.SeatNumber // export this seat's receipts in place of the rounds
}

// span is an unbroken run of rounds, and is empty if first is past last. A
// selection is always one, even where the clock was set back, so that its
// records verify as a series.
type span struct{ first, last books.RoundNumber }

func (s span) within(first, last books.RoundNumber) span {
	return span{max(s.first, first), min(s.last, last)}
}

func (s Selection) span(journal *wallet.Reader, now *books.Books) (span, error) {
	rounds := span{1, now.Round - 1}.within(s.FirstRound, cmp.Or(s.LastRound, math.MaxInt64))
	if s.From != 0 || s.Until != 0 {
		first, last, err := journal.RoundsBetween(s.From, cmp.Or(s.Until, math.MaxInt64))
		if err != nil {
			return span{}, err
		}
		rounds = rounds.within(first, last)
	}
	if s.Shift == 0 {
		return rounds, nil
	}
	shift, err := shiftSpan(journal, s.Shift)
	return rounds.within(shift.first, shift.last), err
}

// shiftSpan is the rounds from a shift's opening to the next one's.
func shiftSpan(journal *wallet.Reader, number books.ShiftNumber) (span, error) {
	opening, err := journal.Nth(books.KindOpenShift, int64(number))
	if errors.Is(err, wallet.ErrNotFound) {
		err = fmt.Errorf("shift %d is %w", number, err)
	}
	if err != nil {
		return span{}, err
	}
	next, err := journal.Nth(books.KindOpenShift, int64(number)+1)
	switch {
	case errors.Is(err, wallet.ErrNotFound):
		return span{opening.Round, math.MaxInt64}, nil
	case err != nil:
		return span{}, err
	}
	return span{opening.Round, next.Round - 1}, nil
}
