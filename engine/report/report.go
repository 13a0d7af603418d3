package report

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/wallet"
)

// Kind is what a report lists.
type Kind string

// The kinds.
const (
	OfShifts Kind = "shifts"
	OfMeters Kind = "meters"
	OfRounds Kind = "rounds"
)

// Report is ready to be written, for as long as its journal is open.
type Report struct {
	Kind   Kind
	Period Period
	Books  *books.Books // as they are now, for the table's name, currency and key
	Sheets []Sheet      // a shift each, or else the period's meters
	Total  *Sheet       // of several shifts

	// rounds is read as it is written, so that its length costs no memory.
	rounds iter.Seq2[row, error]
}

// Sheet is one set of figures, and the journal's signed hash that covers them.
type Sheet struct {
	Title    string
	Sections []Section
	Head     wallet.Head
	Signed   bool // by hand: the page has lines for it

	keys []Line // what tells its row from the others in CSV
}

// Read prepares a report. Every figure comes from entries whose hash and
// signature have been checked.
func Read(ctx context.Context, journal *wallet.Reader, kind Kind, period Period) (*Report, error) {
	now, err := journal.State()
	if err != nil {
		return nil, err
	}
	s, r := source{journal, now}, &Report{Kind: kind, Period: period, Books: now.Books}
	entries, err := s.span(period)
	if err != nil {
		return nil, err
	}
	if kind == OfShifts {
		return r, s.shifts(r, entries)
	}
	sheet, err := s.meters(period.String(), entries)
	if r.Sheets = []Sheet{sheet}; kind == OfRounds {
		r.rounds = s.rounds(ctx, entries)
	}
	return r, err
}

func (s source) currency() money.Currency { return s.now.Books.Settings.Currency }

// meters takes the difference of two readings, however much lies between them.
func (s source) meters(title string, entries span) (Sheet, error) {
	before, err := s.at(entries.after)
	if err != nil {
		return Sheet{}, err
	}
	after, err := s.at(entries.last)
	if err != nil {
		return Sheet{}, err
	}
	return Sheet{
		Title: title, Head: cmp.Or(after.Head, s.now.Head), keys: []Line{words("period", "Period", title)},
		Sections: Meters(after.Books.Meters.Since(before.Books.Meters), before.Books.Owed(), after.Books.Owed(), s.currency()),
	}, nil
}

// shifts lists those that were opened in the span. A shift is never split, so
// one that runs past midnight belongs to the day on which it began.
func (s source) shifts(r *Report, entries span) error {
	first, last := r.Period.Shift, r.Period.Shift
	if first == 0 {
		before, beforeErr := s.at(entries.after)
		after, afterErr := s.at(entries.last)
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			return err
		}
		first, last = before.Books.Shifts+1, after.Books.Shifts
	}
	var overOrShort money.Amount
	for n := first; n <= last; n++ {
		summary, head, err := s.summary(n)
		if err != nil {
			return err
		}
		if summary.Closed != 0 {
			overOrShort += summary.Difference()
		}
		epoch, err := s.epochAt(head.Seq)
		if err != nil {
			return err
		}
		r.Sheets = append(r.Sheets, shiftSheet(summary, epoch, head, s.currency()))
	}
	if first >= last {
		return nil
	}
	firstSpan, firstErr := s.shiftSpan(first)
	lastSpan, lastErr := s.shiftSpan(last)
	if err := cmp.Or(firstErr, lastErr); err != nil {
		return err
	}
	total, err := s.meters(fmt.Sprintf("Shifts %d to %d together", first, last), span{firstSpan.after, lastSpan.last})
	total.Sections = append(total.Sections, Section{"Counts", []Line{difference(overOrShort, s.currency())}})
	r.Total = &total
	return err
}

func (s source) summary(n books.ShiftNumber) (books.Summary, wallet.Head, error) {
	if s.isOpen(n) {
		return s.now.Books.Summary(), s.now.Head, nil
	}
	row, err := s.journal.Nth(books.KindCloseShift, int64(n))
	if err != nil {
		return books.Summary{}, wallet.Head{}, err
	}
	entry, err := s.journal.Vouch(row, s.now.Books.Signer)
	if err != nil {
		return books.Summary{}, wallet.Head{}, err
	}
	summary := entry.Body.(*books.CloseShift).Summary
	if summary.Number != n {
		err = fmt.Errorf("the close of shift %d is missing from the journal: run an audit", n)
	}
	return summary, row.Head, err
}

// epochAt tells apart two shifts that a restore has given one number.
func (s source) epochAt(seq books.Seq) (books.Epoch, error) {
	rows, err := s.journal.OfKind(books.KindRestore, seq+1, 1)
	if len(rows) == 0 {
		return "", err
	}
	entry, err := s.journal.Vouch(&rows[0], s.now.Books.Signer)
	if err != nil {
		return "", err
	}
	return entry.Body.(*books.Restore).Epoch, nil
}

func shiftSheet(s books.Summary, epoch books.Epoch, head wallet.Head, c money.Currency) Sheet {
	title, status := fmt.Sprintf("Shift %d", s.Number), "closed"
	if epoch != "" {
		title += " of epoch " + string(epoch)
	}
	if s.Closed == 0 {
		title, status = title+", still open", "open"
	}
	return Sheet{
		Title: title, Sections: Shift(s, c), Head: head, Signed: s.Closed != 0,
		keys: []Line{count("shift", "Shift", s.Number), words("status", "Status", status), words("epoch", "Epoch", string(epoch))},
	}
}

// Title says what the report is.
func (r *Report) Title() string {
	return map[Kind]string{OfShifts: "Shift report", OfMeters: "Meter report", OfRounds: "Round report"}[r.Kind]
}

// Facts says which table the report is of.
func (r *Report) Facts() []Line {
	b := r.Books
	return []Line{
		words("table", "Table", b.Settings.Name),
		words("mode", "Mode", b.Mode()),
		words("currency", "Currency", string(b.Settings.Currency)),
	}
}

// AllSheets returns the sheets and their total.
func (r *Report) AllSheets() []Sheet {
	if r.Total == nil {
		return r.Sheets
	}
	return append(r.Sheets[:len(r.Sheets):len(r.Sheets)], *r.Total)
}

// Nothing says why a report has no sheet, if it has none.
func (r *Report) Nothing() string {
	if len(r.Sheets) > 0 {
		return ""
	}
	return "No shift was opened in this period."
}
