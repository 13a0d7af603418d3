package wallet

import (
	"errors"
	"fmt"

	"roulette/engine/books"
)

// Round returns what the journal says of one round, and the head at its last entry.
func (r *Reader) Round(n books.RoundNumber) (*books.Round, Head, error) {
	return r.round(n, (*Row).Entry)
}

// SignedRound is Round for a caller that will vouch for the answer: it checks
// each entry's hash and signature.
func (r *Reader) SignedRound(n books.RoundNumber, signer string) (*books.Round, Head, error) {
	return r.round(n, func(row *Row) (*books.Entry, error) { return r.Vouch(row, signer) })
}

func (r *Reader) round(n books.RoundNumber, decode func(*Row) (*books.Entry, error)) (round *books.Round, head Head, err error) {
	rows, err := r.rows(`WHERE key IN (?, ?) AND key <> '' ORDER BY seq`, books.ReserveKey(n), books.EndKey(n))
	if err != nil {
		return nil, head, err
	}
	for nth := 1; len(rows) > 0; {
		entry, err := decode(&rows[0])
		if err != nil {
			return nil, head, err
		}
		if round, err = round.Follow(entry); err != nil {
			return nil, head, &EntryError{entry.Seq, err}
		}
		head, rows = rows[0].Head, rows[1:]
		if len(rows) == 0 && round.RealWheel {
			correction, err := r.Keyed(books.CorrectKey(n, nth))
			if err == nil {
				rows, nth = []Row{*correction}, nth+1
			} else if !errors.Is(err, ErrNotFound) {
				return nil, head, err
			}
		}
	}
	if round == nil {
		return nil, head, fmt.Errorf("round %d is %w", n, ErrNotFound)
	}
	return round, head, nil
}

// RoundsBetween returns the lowest and highest round reserved from one time to
// just before another, or zeros if there is none.
func (r *Reader) RoundsBetween(from, until books.Millis) (first, last books.RoundNumber, err error) {
	err = r.db.QueryRow(`SELECT coalesce(min(round), 0), coalesce(max(round), 0) FROM entries
		WHERE kind <> 'settle' AND at >= ? AND at < ? AND kind = 'reserve'`, from, until).Scan(&first, &last)
	return first, last, err
}
