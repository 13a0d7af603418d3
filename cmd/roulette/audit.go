package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"roulette/cmd/internal/cli"
	"roulette/engine/audit"
	"roulette/engine/verify"
)

type auditCommand struct {
	dataFlag
	Witness []string    `sep:"none" placeholder:"FILE" help:"A receipt, record, shift report or earlier audit, or the ENTRY:HASH printed on one, which the journal must still hold. May be repeated."`
	Signer  *verify.Key `placeholder:"KEY" help:"The public key, in hex, that the journal must have."`
	JSON    bool        `help:"Write the report as JSON, with amounts in minor units."`
}

func (auditCommand) Help() string {
	return `Replays the journal from its first entry and recomputes every hash, pocket, payout, balance and checkpoint. It names the first entry at fault, and lists restarts and voids. It changes nothing, needs no key and works beside a running table.

A journal cannot show by itself that its end was cut off, or that the key's holder rewrote it. For that, give a --witness that was kept elsewhere.`
}

func (c *auditCommand) Run() error {
	var options audit.Options
	if c.Signer != nil {
		options.Signer = string(*c.Signer)
	}
	for _, given := range c.Witness {
		witnesses, err := readWitnesses(given)
		if err != nil {
			return cli.WithStatus(cli.BadUsage, err)
		}
		options.Witnesses = append(options.Witnesses, witnesses...)
	}
	bar := cli.Progress("auditing", -1)
	options.Progress = cli.Follow(bar)
	report, err := audit.Folder(context.Background(), c.folder(), options)
	if err := errors.Join(err, bar.Close()); err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	show := printAudit
	if c.JSON {
		show = cli.PrintJSON
	}
	if err := show(report); err != nil || report.OK {
		return err
	}
	return fmt.Errorf("the audit failed: %w", report.Fault)
}

func readWitnesses(given string) ([]audit.Witness, error) {
	file, err := os.Open(given)
	if err == nil {
		defer file.Close()
		return audit.ReadWitnesses(given, file)
	}
	if typed := audit.FindWitnesses("the witness given", []byte(given)); len(typed) > 0 {
		return typed, nil
	}
	return nil, fmt.Errorf("--witness takes a file or ENTRY:HASH: %w", err)
}

func printAudit(r audit.Report) error {
	out := bufio.NewWriter(os.Stdout)
	row := func(name, format string, args ...any) {
		fmt.Fprintf(out, "%-11s%s\n", name, fmt.Sprintf(format, args...))
	}
	if !r.OK {
		row("audit", "FAILED: %v", r.Fault)
		return out.Flush()
	}
	amount, meters := r.Currency.Format, r.Meters
	row("table", "%s (%s)", r.Table, map[bool]string{true: "practice", false: "live"}[r.Practice])
	row("signer", "%s", r.Signer)
	row("journal", "%d:%s", r.Head.Seq, r.Head.Hash)
	row("rounds", "%d settled, %d void, %d refunded, %d unfinished", meters.Rounds, meters.Voids, meters.Refunds, r.Unfinished)
	if r.RealWheel > 0 {
		row("real wheel", "%s, not provably fair; %s", cli.Count(r.RealWheel, "round"), cli.Count(meters.Corrections, "correction"))
	}
	row("play", "wagered %s, won %s, table win %s", amount(meters.Wagered), amount(meters.Won), amount(meters.TableWin()))
	row("cash", "drop %s, paid out %s, adjusted %s, owed %s", amount(meters.Drop), amount(meters.PaidOut), amount(meters.Adjusted), amount(r.Owed))
	row("restarts", "%d%s", r.RestartCount, newestOnly(r.RestartCount))
	for _, restart := range r.Restarts {
		row("", "%s  entry %d, round %d: %s", restart.At.Time().Format(time.DateTime), restart.Entry, restart.Round, restart.Describe(r.Currency))
	}
	row("voids", "%d%s", meters.Voids, newestOnly(meters.Voids))
	for _, void := range r.Voids {
		row("", "%s  entry %d, round %d: %s", void.At.Time().Format(time.DateTime), void.Entry, void.Round, void.Describe(r.Currency))
	}
	if r.Witnesses > 0 {
		row("witnesses", "%d, all in the journal", r.Witnesses)
	} else {
		row("witnesses", "none given, so a journal cut short or rewritten with its key would not show")
	}
	row("audit", "ok (%s)", cli.Count(r.Rounds, "round"))
	return out.Flush()
}

func newestOnly(count int64) string {
	if count > audit.MaxListed {
		return fmt.Sprintf(", of which the newest %d follow", audit.MaxListed)
	}
	return ""
}
