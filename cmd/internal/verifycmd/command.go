// Package verifycmd is the verify command, which both programs offer.
package verifycmd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"roulette/cmd/internal/cli"
	"roulette/engine/fair"
	"roulette/engine/verify"
)

// Description is the command's help.
const Description = `A file holds one GFS/1.0 record, an array of them or JSON Lines, from this table or any other operator's roulette or wheel. Each record's commitment, cursor, result and signature are checked. In our own records, so are the chain of seeds, the cuts, the order of the rounds and a receipt's payout.

Exit status: 0 matches, 1 mismatch, 2 unreadable, 3 incomplete.`

// Command checks files of records.
type Command struct {
	Signer     *verify.Key `placeholder:"KEY" help:"The public key, in hex, that must have signed every record."`
	Separately bool        `help:"Check each file by itself. By default the files are one series, in the order given."`
	JSON       bool        `help:"Write the summary as JSON."`
	Files      []string    `arg:"" name:"file" sep:"none" help:"Files of records; - is standard input."`
}

// Help is shown by --help.
func (*Command) Help() string { return Description }

// Run checks the files and prints the summary.
func (c *Command) Run() error {
	var verifier verify.Verifier
	if c.Signer != nil {
		verifier.Signer = *c.Signer
	}
	for _, path := range c.Files {
		if c.Separately {
			verifier.NewSeries()
		}
		if err := checkFile(&verifier, path); err != nil {
			return cli.WithStatus(cli.BadUsage, err)
		}
	}
	summary, show := &verifier.Summary, printSummary
	if c.JSON {
		show = cli.PrintJSON
	}
	if err := show(summary); err != nil {
		return err
	}
	switch summary.Verdict {
	case fair.Matches:
		return nil
	case fair.Incomplete:
		return cli.WithStatus(cli.Incomplete, errors.New("the evidence is incomplete"))
	}
	first := slices.IndexFunc(summary.Findings, func(f verify.Finding) bool { return f.Verdict == fair.Mismatch })
	return fmt.Errorf("mismatch in %d of %s, first at %s", summary.Mismatch, cli.Count(summary.Records, "record"), summary.Findings[first].Place())
}

func checkFile(verifier *verify.Verifier, path string) (err error) {
	file, name := os.Stdin, "standard input"
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return err
		}
		defer file.Close()
		name = path
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	size := int64(-1)
	switch {
	case info.IsDir():
		return fmt.Errorf("%s is a folder: name the files of records in it", name)
	case info.Mode().IsRegular() && info.Size() > 0:
		size = info.Size()
	}
	bar := cli.Progress("verifying", size)
	defer bar.Close()
	return verifier.File(context.Background(), name, io.TeeReader(file, bar))
}
