package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"roulette/cmd/internal/cli"
	"roulette/engine/bots"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// listedRounds is the most rounds that are listed one by one for a person to read.
const listedRounds = 100

type simulateCommand struct {
	Data      string `required:"" placeholder:"DIR" help:"A practice table's data folder. It is created if need be."`
	Rounds    int64  `required:"" placeholder:"N" help:"How many rounds to play."`
	Seats     int    `default:"8" help:"How many seats play, 1 to 500."`
	Terminals int    `placeholder:"N" help:"Play N seats, in place of --seats, each through a terminal of its own on a loopback connection."`
	JSON      bool   `help:"Write a line of JSON for each round as soon as it is durable, with amounts in minor units."`
}

func (simulateCommand) Help() string {
	return `Bots play through the real table and journal, without waits, about ten bets a seat. A shift, seats and play credits are added as needed. A live table's folder is refused.

Example: roulette simulate --data /tmp/practice --rounds 1000`
}

func (c *simulateCommand) Validate() error {
	if c.Rounds < 0 {
		return errors.New("--rounds cannot be negative")
	}
	if c.Seats < 1 || c.Seats > settings.MaxSeats {
		return fmt.Errorf("--seats must be 1 to %d", settings.MaxSeats)
	}
	if c.Terminals < 0 || c.Terminals > settings.MaxSeats {
		return fmt.Errorf("--terminals must be 1 to %d", settings.MaxSeats)
	}
	return nil
}

func (c *simulateCommand) Run() (err error) {
	ctx, stop := cli.Interruptible()
	defer stop()
	t, err := table.OpenPractice(c.Data, table.Options{Version: cli.Version(), Unpaced: true})
	if err != nil {
		return folderError(err)
	}
	defer func() {
		if closeErr := t.Close(); err == nil {
			err = closeErr
		}
	}()
	crew, err := bots.Seat(ctx, t, cmp.Or(c.Terminals, c.Seats), rand.Uint64())
	if err != nil {
		return err
	}
	if c.Terminals == 0 {
		return c.play(ctx, crew)
	}
	return crew.AtTerminals(ctx, t, func() error { return c.play(ctx, crew) })
}

func (c *simulateCommand) play(ctx context.Context, crew *bots.Crew) error {
	currency := crew.Currency()
	progress := cli.Progress("playing", max(c.Rounds, 1))
	defer progress.Close()
	var stake, returned money.Amount
	for played := range c.Rounds {
		result, err := crew.Play(ctx)
		if err != nil && ctx.Err() != nil {
			err = errors.New("interrupted")
		}
		if err != nil {
			return fmt.Errorf("after %d rounds: %w", played, err)
		}
		stake, returned = stake+result.Stake, returned+result.Return
		switch {
		case c.JSON:
			err = cli.PrintJSON(result)
		case c.Rounds <= listedRounds:
			_, err = fmt.Printf("round %-6d %-8s  stake %9s  return %9s\n", result.Round, result.Pocket.Call(), currency.Plain(result.Stake), currency.Plain(result.Return))
		default:
			err = progress.Add(1)
		}
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return nil
	}
	progress.Close()
	_, err := fmt.Printf("%s played: stake %s, return %s\n", cli.Count(c.Rounds, "round"), currency.Plain(stake), currency.Plain(returned))
	return err
}
