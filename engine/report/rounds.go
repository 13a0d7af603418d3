package report

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/wallet"
)

// row is one line of a list of rounds.
type row struct {
	lines []Line
	head  wallet.Head
}

// outcome is an entry that moved the meters of play.
type outcome struct {
	round                books.RoundNumber
	epoch                books.Epoch
	shift                books.ShiftNumber
	at                   books.Millis
	status, pocket, note string
	seats                int
	moved                books.Meters
}

func (o outcome) lines(c money.Currency) []Line {
	return []Line{
		words("round", "Round", o.epoch.Label(int64(o.round))).when(o.round != 0),
		count("shift", "Shift", o.shift),
		moment("time", "Time", o.at),
		words("status", "Status", o.status),
		words("pocket", "Pocket", o.pocket),
		count("seats", "Seats", o.seats).when(o.round != 0),
		bare("wagered", "Wagered", o.moved.Wagered, c),
		bare("won", "Won", o.moved.Won, c),
		bare("table_win", "Table win", o.moved.TableWin(), c),
		words("note", "Note", o.note),
	}
}

// roundColumns names the columns of a list of rounds.
func roundColumns() []Line { return outcome{round: 1}.lines(money.Credits) }

var errEnough = errors.New("no more rows are wanted")

// rounds yields a row for each round that ended. A correction, or a stake
// given up from prison, has a row of its own, so the columns sum to the meters.
func (s source) rounds(ctx context.Context, entries span) iter.Seq2[row, error] {
	return func(yield func(row, error) bool) {
		state, err := s.at(entries.after)
		if err == nil {
			reading := state.Books.Meters
			err = s.journal.Replay(ctx, &state, entries.last, func(entry *books.Entry) error {
				o := outcomeOf(entry, state.Books, state.Books.Meters.Since(reading))
				if reading = state.Books.Meters; o.status != "" && !yield(row{o.lines(s.currency()), state.Head}, nil) {
					return errEnough
				}
				return nil
			})
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(row{}, wallet.Explain(err))
		}
	}
}

// outcomeOf has no status if the entry is no part of the play.
func outcomeOf(entry *books.Entry, b *books.Books, moved books.Meters) outcome {
	o, round := outcome{at: entry.At, shift: b.Shifts, moved: moved}, b.Last
	var notes []string
	switch body := entry.Body.(type) {
	case *books.Settle:
		o.status, o.pocket = string(round.Status), round.Pocket.Call()
	case *books.Cancel:
		stake, _ := round.Totals()
		o.status = string(round.Status)
		notes = append(notes, fmt.Sprintf("%s returned by %s: %s", b.Settings.Currency.Plain(stake), round.By, round.Reason))
	case *books.Correct:
		change := round.Corrections[len(round.Corrections)-1]
		o.status, o.pocket = "corrected", body.Pocket.Call()
		notes = append(notes, fmt.Sprintf("changed from %s by %s: %s", change.Was.Call(), change.By, change.Reason))
	default:
		if moved.Won != 0 {
			o.status, o.note = "surrendered", "half of the stakes in prison was returned"
		}
		return o
	}
	if round.RealWheel {
		notes = append(notes, "real wheel, not provably fair")
	}
	o.round, o.epoch, o.seats, o.note = round.Number, round.Epoch, len(round.Plays), strings.Join(notes, "; ")
	return o
}
