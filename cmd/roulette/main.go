// Command roulette runs a roulette table and the tools around it.
package main

import (
	"os"

	"roulette/cmd/internal/cli"
	"roulette/cmd/internal/verifycmd"
)

type commands struct {
	Kiosk    kioskCommand      `cmd:"" default:"withargs" help:"Run the table on a touchscreen. This is what roulette does with no command."`
	Serve    serveCommand      `cmd:"" help:"Run a table with no screen, for terminals on other machines."`
	Terminal terminalCommand   `cmd:"" help:"Be a seat's table, a console or a billboard for a table on another machine."`
	Setup    setupCommand      `cmd:"" help:"Set a live table up without a screen."`
	Pair     pairCommand       `cmd:"" help:"Pair, list or revoke the terminals of a table running on this machine."`
	Simulate simulateCommand   `cmd:"" help:"Let bots play rounds on a practice table."`
	Payout   payoutCommand     `cmd:"" help:"Work out what a slip of bets pays on one pocket."`
	Pocket   pocketCommand     `cmd:"" help:"Work out the pocket that two seeds and a nonce give."`
	Report   reportCommand     `cmd:"" help:"Give the figures of shifts, meters or rounds, as text, CSV or a page to print."`
	Audit    auditCommand      `cmd:"" help:"Replay a journal and check every pocket, payout, balance and hash."`
	Export   exportCommand     `cmd:"" help:"Write finished rounds, or a seat's receipts, as signed records."`
	Backup   backupCommand     `cmd:"" help:"Write an audited copy of a table, running or not, to one file."`
	Restore  restoreCommand    `cmd:"" help:"Bring a table back from a backup, setting its old journal aside."`
	Verify   verifycmd.Command `cmd:"" help:"Check records of rounds and seats' receipts."`
	Rngtest  rngtestCommand    `cmd:"" help:"Put a long run of pockets through statistical tests."`
	Device   deviceCommand     `cmd:"" help:"List serial ports, simulate a display, or test one."`
	Selftest selftestCommand   `cmd:"" help:"Check this program against frozen test vectors."`
}

func main() { os.Exit(int(run())) }

func run() cli.Status {
	return cli.Run(&commands{}, "roulette", `A provably fair roulette table: kiosk, journal and displays.

With no command it opens the kiosk:

  roulette [--practice] [--data DIR] [--fullscreen] [--size 1920x1080]`)
}
