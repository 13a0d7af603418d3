package main

import (
	"context"
	"errors"
	"os"

	"roulette/cmd/internal/cli"
	"roulette/engine/books"
	"roulette/engine/report"
	"roulette/engine/wallet"
)

type reportCommand struct {
	Kind report.Kind `arg:"" optional:"" default:"shifts" enum:"shifts,meters,rounds" help:"shifts (the default), meters or rounds."`
	dataFlag
	Shift ordinal `placeholder:"N" help:"One shift."`
	dateFlags
	CSV  bool `xor:"form" help:"Write one table for a spreadsheet, with amounts in major units."`
	HTML bool `xor:"form" help:"Write a page to open in a browser and print."`
}

func (reportCommand) Help() string {
	return `Without a shift or dates, the report covers the table's whole life, the open shift included. With dates, shifts lists those opened on those days, whole; meters and rounds run from midnight to midnight. Every form carries the journal's signed hash, for roulette audit --witness. It needs no key and works beside a running table.

Example: roulette report --shift 12 --html > shift-12.html

Example: roulette report meters --from 2027-01-01 --to 2027-01-31 --csv`
}

func (c *reportCommand) Run() error {
	from, until, err := c.bounds()
	if err != nil {
		return err
	}
	if c.Shift != 0 && (from != 0 || until != 0) {
		return cli.WithStatus(cli.BadUsage, errors.New("give a shift or dates, not both"))
	}
	journal, err := wallet.OpenReader(c.folder())
	if err != nil {
		return folderError(err)
	}
	defer journal.Close()
	r, err := report.Read(context.Background(), journal, c.Kind, report.Period{Shift: books.ShiftNumber(c.Shift), From: from, Until: until})
	switch {
	case err != nil:
		return wallet.Explain(err)
	case c.CSV:
		return r.WriteCSV(os.Stdout)
	case c.HTML:
		return r.WriteHTML(os.Stdout)
	}
	return r.WriteText(os.Stdout)
}
