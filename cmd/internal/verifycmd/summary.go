package verifycmd

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"roulette/cmd/internal/cli"
	"roulette/engine/fair"
	"roulette/engine/rules"
	"roulette/engine/verify"
)

func printSummary(s *verify.Summary) error {
	out := bufio.NewWriter(os.Stdout)
	row := func(name, value string) { fmt.Fprintf(out, "%-12s%s\n", name, value) }
	for _, finding := range s.Findings {
		fmt.Fprintln(out, finding)
	}
	if s.Unlisted > 0 {
		fmt.Fprintf(out, "and %s\n", cli.Count(s.Unlisted, "more finding"))
	}
	if len(s.Findings) > 0 {
		fmt.Fprintln(out)
	}
	if s.Records == 1 && s.Verdict == fair.Matches {
		row("record", describe(&s.Last))
	}
	for _, check := range s.Checks {
		if check.Tally != (verify.Tally{}) {
			row(check.Check.String(), tally(check.Tally, s.Records))
		}
	}
	for _, signer := range s.Signers {
		row("signer", signer)
	}
	if s.Unsigned > 0 {
		row("unsigned", cli.Count(s.Unsigned, "record")+", which anyone could have written")
	}
	if s.Voided > 0 {
		row("void", cli.Count(s.Voided, "record")+", with the stakes returned")
	}
	if s.Practice > 0 {
		row("practice", cli.Count(s.Practice, "record")+", in play credits")
	}
	row("verdict", fmt.Sprintf("%s (%s)", s.Verdict, cli.Count(s.Records, "record")))
	return out.Flush()
}

// describe says what a record that matches is about.
func describe(record *fair.Record) string {
	table, pocket := record.Table, rules.Pocket(*record.Result)
	switch {
	case table == nil && record.Game == fair.Roulette:
		return pocket.Call()
	case table == nil || table.Ending == "":
		return fmt.Sprintf("result %d", *record.Result)
	case table.Receipt == nil:
		return fmt.Sprintf("round %d: %s", table.Round, pocket.Call())
	}
	receipt := table.Receipt
	return fmt.Sprintf("round %d: %s; seat %d staked %s and got back %s", table.Round, pocket.Call(),
		receipt.Seat, receipt.Currency.Format(receipt.Stake), receipt.Currency.Format(receipt.Return))
}

// tally counts the verdicts, or names the verdict if there is one record.
func tally(t verify.Tally, records int64) string {
	var parts []string
	for _, part := range []struct {
		verdict fair.Verdict
		count   int64
	}{{fair.Matches, t.Matches}, {fair.Mismatch, t.Mismatch}, {fair.Incomplete, t.Incomplete}} {
		switch {
		case part.count == 0:
		case records == 1:
			parts = append(parts, part.verdict.String())
		default:
			parts = append(parts, fmt.Sprintf("%s %d", part.verdict, part.count))
		}
	}
	return strings.Join(parts, ", ")
}
