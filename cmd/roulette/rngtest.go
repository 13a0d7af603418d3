package main

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"roulette/cmd/internal/cli"
	"roulette/engine/fair"
	"roulette/engine/rngtest"
	"roulette/engine/rules"
)

type rngtestCommand struct {
	Rounds     *decimal    `placeholder:"N" help:"Test the nonces 0 to N-1. Default: a million, or no end with --raw."`
	ServerSeed *seedText   `and:"seeds" placeholder:"S" help:"Default: a fresh random seed, which is printed."`
	ClientSeed *seedText   `and:"seeds" placeholder:"C" help:"Default: a fresh random seed, which is printed."`
	Wheel      rules.Wheel `default:"european" help:"european or american."`
	JSON       bool        `xor:"output" help:"Write the report as JSON."`
	Raw        bool        `xor:"output" help:"Write the four bytes behind each pocket in place of a report, for dieharder -g 200."`
}

func (rngtestCommand) Help() string {
	return `Derives pockets as the table does, and runs the chi-square, runs, serial correlation, pairs and coupon collector tests. They are judged together at 99% confidence, so a fair wheel fails up to one run in a hundred: a fault fails again with other seeds. All five tests need about 25,000 rounds.`
}

func (c *rngtestCommand) Run() error {
	source, err := c.source()
	if err != nil {
		return err
	}
	if c.Raw {
		if term.IsTerminal(int(os.Stdout.Fd())) {
			return cli.WithStatus(cli.BadUsage, errors.New("--raw writes binary: send it to a pipe or a file"))
		}
		fmt.Fprintf(os.Stderr, "server seed %s, client seed %s\n", source.ServerSeed, source.ClientSeed)
		return source.WriteRaw(context.Background(), os.Stdout)
	}
	bar := cli.Progress("spinning", int64(source.Rounds))
	report, err := source.Test(context.Background(), c.Wheel, func(rounds int) { _ = bar.Add(rounds) })
	if err := errors.Join(err, bar.Close()); err != nil {
		return err
	}
	show := printRngtest
	if c.JSON {
		show = cli.PrintJSON
	}
	switch err := show(rngtestResult{source.ServerSeed, source.ClientSeed, report}); {
	case err != nil || report.Pass:
		return err
	case len(report.Tests) == 0:
		return cli.WithStatus(cli.Incomplete, errors.New("too few rounds for any test"))
	}
	return errors.New("the pockets fail at 99% confidence; a fair wheel does so once in a hundred runs, so try other seeds")
}

func (c *rngtestCommand) source() (rngtest.Source, error) {
	source := rngtest.Source{Rounds: 1_000_000}
	switch {
	case c.Rounds != nil && *c.Rounds == 0:
		return source, cli.WithStatus(cli.BadUsage, errors.New("--rounds must be at least 1"))
	case c.Rounds != nil:
		source.Rounds = uint64(*c.Rounds)
	case c.Raw:
		source.Rounds = fair.MaxNonce
	}
	if c.ServerSeed != nil {
		source.ServerSeed, source.ClientSeed = string(*c.ServerSeed), string(*c.ClientSeed)
		return source, nil
	}
	seed, err := fair.NewSeed(rand.Reader)
	source.ServerSeed, source.ClientSeed = string(seed), rand.Text()
	return source, err
}

type rngtestResult struct {
	ServerSeed string `json:"serverSeed"`
	ClientSeed string `json:"clientSeed"`
	rngtest.Report
}

func printRngtest(r rngtestResult) error {
	out := bufio.NewWriter(os.Stdout)
	fmt.Fprintf(out, "%s on the %s wheel\nserver seed  %s\nclient seed  %s\n", cli.Count(r.Rounds, "round"), r.Wheel.Title(), r.ServerSeed, r.ClientSeed)

	const barWidth = 40
	chance, most := 1/float64(len(r.Counts)), float64(slices.Max(r.Counts))
	expected := chance * float64(r.Rounds)
	fmt.Fprintf(out, "\n%6s %12s %7s\n", "pocket", "count", "z")
	for _, pocket := range rules.MaskOf(r.Wheel.Order()...).Pockets() {
		count := float64(r.Counts[pocket])
		fmt.Fprintf(out, "%6s %12.0f %+7.2f  %s\n", pocket, count, (count-expected)/math.Sqrt(expected*(1-chance)),
			strings.Repeat("#", int(math.Round(barWidth*count/most))))
	}

	fmt.Fprintf(out, "\n%-11s %9s %9s %9s %9s\n", "return", "exact", "measured", "lowest", "highest")
	for _, kind := range r.Returns {
		fmt.Fprintf(out, "%-11s %8.3f%% %8.3f%% %8.3f%% %8.3f%%\n", kind.Kind, 100*kind.Exact, 100*kind.Measured, 100*kind.Lowest, 100*kind.Highest)
	}

	outcome := map[bool]string{true: "pass", false: "FAIL"}
	fmt.Fprintf(out, "\n%-19s %-28s %s\n", "test", "statistic", "p")
	for _, test := range r.Tests {
		statistic := fmt.Sprintf("z = %+.3f", test.Statistic)
		if test.Freedom > 0 {
			statistic = fmt.Sprintf("chi2(%d) = %.2f", test.Freedom, test.Statistic)
		}
		fmt.Fprintf(out, "%-19s %-28s %-10.4g %s\n", test.Name, statistic, test.P, outcome[test.Pass])
	}
	for _, name := range r.Skipped {
		fmt.Fprintf(out, "%-19s skipped: too few rounds\n", name)
	}
	if len(r.Tests) > 0 {
		fmt.Fprintf(out, "\n%s: %s judged together at 99%% confidence (each p must be at least %.3g)\n",
			outcome[r.Pass], cli.Count(len(r.Tests), "test"), r.Threshold)
	}
	return out.Flush()
}
