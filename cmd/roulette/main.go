// Command roulette runs a roulette table and the tools around it.
package main

import (
	"os"

	"roulette/cmd/internal/cli"
)

type commands struct {
	Payout payoutCommand `cmd:"" help:"Work out what a slip of bets pays on one pocket."`
}

func main() { os.Exit(int(run())) }

func run() cli.Status {
	return cli.Run(&commands{}, "roulette", "A provably fair roulette table: kiosk, journal and displays.")
}
