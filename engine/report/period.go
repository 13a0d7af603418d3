package report

import (
	"errors"
	"fmt"
	"time"

	"roulette/engine/books"
	"roulette/engine/wallet"
)

// Period is one shift, or a stretch of time, or if zero the table's whole life.
type Period struct {
	Shift       books.ShiftNumber
	From, Until books.Millis // Until is left out; 0 is no bound
}

func (p Period) String() string {
	first, last := p.From.Time().Format(time.DateOnly), (p.Until - 1).Time().Format(time.DateOnly)
	switch {
	case p.Shift != 0:
		return fmt.Sprintf("Shift %d", p.Shift)
	case p.From == 0 && p.Until == 0:
		return "Since the first day"
	case p.From == 0:
		return "Up to " + last
	case p.Until == 0:
		return "From " + first
	case first == last:
		return first
	}
	return first + " to " + last
}

// span is the entries after one, up to and with another.
type span struct{ after, last books.Seq }

// source is a journal as it stood when the report was asked for.
type source struct {
	journal *wallet.Reader
	now     wallet.State
}

func (s source) span(p Period) (span, error) {
	if p.Shift != 0 {
		return s.shiftSpan(p.Shift)
	}
	after, fromErr := s.lastBefore(p.From)
	last, untilErr := s.lastUntil(p.Until)
	if err := errors.Join(fromErr, untilErr); err != nil {
		return span{}, err
	}
	if last < after {
		return span{}, errors.New("the table's clock was set back in that period, so its dates are out of order: report by shift")
	}
	return span{after, last}, nil
}

// lastBefore returns the entry before the first of a period.
func (s source) lastBefore(from books.Millis) (books.Seq, error) {
	if from == 0 {
		return 0, nil
	}
	row, err := s.journal.From(from)
	if errors.Is(err, wallet.ErrNotFound) {
		return s.now.Head.Seq, nil
	}
	if err != nil {
		return 0, err
	}
	return min(row.Seq-1, s.now.Head.Seq), nil
}

// lastUntil returns the last entry of a period. A settle goes with the entry
// before it, so that one day ends exactly where the next begins.
func (s source) lastUntil(until books.Millis) (books.Seq, error) {
	if until == 0 {
		return s.now.Head.Seq, nil
	}
	row, err := s.journal.Before(until - 1)
	if errors.Is(err, wallet.ErrNotFound) {
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	if row.Seq >= s.now.Head.Seq {
		return s.now.Head.Seq, nil
	}
	next, err := s.journal.Row(row.Seq + 1)
	if err == nil && next.Kind == books.KindSettle {
		row = next
	}
	return row.Seq, err
}

func (s source) isOpen(n books.ShiftNumber) bool {
	return s.now.Books.Shift != nil && s.now.Books.Shift.Number == n
}

func (s source) shiftSpan(n books.ShiftNumber) (span, error) {
	if n < 1 || n > s.now.Books.Shifts {
		return span{}, fmt.Errorf("there is no shift %d: the table has had %d", n, s.now.Books.Shifts)
	}
	opening, err := s.journal.Nth(books.KindOpenShift, int64(n))
	if err != nil {
		return span{}, err
	}
	if s.isOpen(n) {
		return span{opening.Seq - 1, s.now.Head.Seq}, nil
	}
	closing, err := s.journal.Nth(books.KindCloseShift, int64(n))
	if err != nil {
		return span{}, err
	}
	return span{opening.Seq - 1, closing.Seq}, nil
}

// at returns the books after an entry, or empty books before the first.
func (s source) at(seq books.Seq) (wallet.State, error) {
	switch seq {
	case 0:
		return wallet.State{Books: &books.Books{}}, nil
	case s.now.Head.Seq:
		return wallet.State{Books: s.now.Books.Clone(), Head: s.now.Head}, nil
	}
	return s.journal.StateAt(seq)
}
