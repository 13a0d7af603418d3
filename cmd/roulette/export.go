package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"roulette/cmd/internal/cli"
	"roulette/engine/books"
	"roulette/engine/export"
)

type exportCommand struct {
	dataFlag
	Round roundRange `placeholder:"N[-M]" help:"One round, or a range such as 100-200 or 100-."`
	Date  day        `xor:"from,to" placeholder:"YYYY-MM-DD" help:"The rounds of one day, in local time."`
	From  day        `xor:"from" placeholder:"YYYY-MM-DD" help:"The first day."`
	To    day        `xor:"to" placeholder:"YYYY-MM-DD" help:"The last day, included."`
	Shift ordinal    `placeholder:"N" help:"The rounds of one shift."`
	Seat  ordinal    `placeholder:"N" help:"That seat's receipts, with its bets and returns, in place of the rounds."`
}

func (exportCommand) Help() string {
	return `Writes one signed record a line, oldest first, for roulette verify or any GFS/1.0 verifier. Voided and refunded rounds are included and marked. Options narrow each other. It works beside a running table.

Example: roulette export --shift 3 --seat 2 > receipts.jsonl`
}

func (c *exportCommand) Run() error {
	if !c.Date.IsZero() {
		c.From, c.To = c.Date, c.Date
	}
	selection := export.Selection{
		FirstRound: books.RoundNumber(c.Round.first), LastRound: books.RoundNumber(c.Round.last),
		From: c.From.start(0), Until: c.To.start(1), Shift: books.ShiftNumber(c.Shift), Seat: books.SeatNumber(c.Seat),
	}
	if selection.Until != 0 && selection.Until <= selection.From {
		return cli.WithStatus(cli.BadUsage, errors.New("--to is before --from"))
	}
	bar := cli.Progress("exporting", -1)
	written, err := export.Write(context.Background(), c.folder(), selection, os.Stdout, cli.Follow(bar))
	switch err := errors.Join(err, bar.Close()); {
	case err != nil || written > 0:
		return folderError(err)
	case selection != export.Selection{}:
		return errors.New("no finished round meets those options")
	}
	fmt.Fprintln(os.Stderr, "No round has finished yet.")
	return nil
}

// ordinal is the number of a round, shift or seat, or 0 if none was given.
type ordinal int64

func (o *ordinal) UnmarshalText(text []byte) error {
	n, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	if err != nil || n < 1 {
		return fmt.Errorf("%q is not a whole number from 1 up", text)
	}
	*o = ordinal(n)
	return nil
}

// roundRange has no end if last is 0.
type roundRange struct{ first, last ordinal }

func (r *roundRange) UnmarshalText(text []byte) error {
	first, last, isRange := strings.Cut(string(text), "-")
	if !isRange {
		last = first
	}
	err := r.first.UnmarshalText([]byte(first))
	if err == nil && last != "" {
		err = r.last.UnmarshalText([]byte(last))
	}
	if err != nil || r.last != 0 && r.last < r.first {
		return fmt.Errorf("%q is not a round or a range of rounds: write 12, 100-200 or 100-", text)
	}
	return nil
}

// day is a date in local time, or zero if none was given.
type day struct{ time.Time }

func (d *day) UnmarshalText(text []byte) (err error) {
	if d.Time, err = time.ParseInLocation("2006-1-2", strings.TrimSpace(string(text)), time.Local); err != nil {
		return fmt.Errorf("%q is not a date: write year, month and day, as in 2027-01-31", text)
	}
	return nil
}

// start is the midnight that begins the day so many days later, or 0 if no day was given.
func (d day) start(daysLater int) books.Millis {
	if d.IsZero() {
		return 0
	}
	return books.MillisOf(d.AddDate(0, 0, daysLater))
}
