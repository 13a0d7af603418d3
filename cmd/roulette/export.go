package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"roulette/cmd/internal/cli"
	"roulette/engine/books"
	"roulette/engine/export"
)

type exportCommand struct {
	dataFlag
	Round roundRange `placeholder:"N[-M]" help:"One round, or a range such as 100-200 or 100-."`
	dateFlags
	Shift ordinal `placeholder:"N" help:"The rounds of one shift."`
	Seat  ordinal `placeholder:"N" help:"That seat's receipts, with its bets and returns, in place of the rounds."`
}

func (exportCommand) Help() string {
	return `Writes one signed record a line, oldest first, for roulette verify or any GFS/1.0 verifier. Voided and refunded rounds are included and marked. Options narrow each other. It works beside a running table.

Example: roulette export --shift 3 --seat 2 > receipts.jsonl`
}

func (c *exportCommand) Run() error {
	from, until, err := c.bounds()
	if err != nil {
		return err
	}
	selection := export.Selection{
		FirstRound: books.RoundNumber(c.Round.first), LastRound: books.RoundNumber(c.Round.last),
		From: from, Until: until, Shift: books.ShiftNumber(c.Shift), Seat: books.SeatNumber(c.Seat),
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
