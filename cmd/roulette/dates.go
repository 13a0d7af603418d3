package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"roulette/cmd/internal/cli"
	"roulette/engine/books"
)

// dateFlags is embedded by the commands that can be narrowed to some days.
type dateFlags struct {
	Date day `xor:"from,to" placeholder:"YYYY-MM-DD" help:"One day, in local time."`
	From day `xor:"from" placeholder:"YYYY-MM-DD" help:"The first day."`
	To   day `xor:"to" placeholder:"YYYY-MM-DD" help:"The last day, included."`
}

// bounds returns the midnights before and after the days, with 0 for no bound.
func (f dateFlags) bounds() (from, until books.Millis, err error) {
	if !f.Date.IsZero() {
		f.From, f.To = f.Date, f.Date
	}
	if from, until = f.From.start(0), f.To.start(1); until != 0 && until <= from {
		err = cli.WithStatus(cli.BadUsage, errors.New("--to is before --from"))
	}
	return from, until, err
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
