package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"roulette/cmd/internal/cli"
	"roulette/engine/backup"
	"roulette/engine/books"
)

type restoreCommand struct {
	Data string `placeholder:"DIR" help:"The data folder to restore into. Default: the live or the practice table's, as the backup is."`
	File string `arg:"" help:"The backup. The automatic ones are in the data folder, under backups."`
}

func (restoreCommand) Help() string {
	return `Stop the table first. The backup is audited before anything changes, and the folder's old journal, key and settings are moved into a folder inside it, never overwritten.

Money may have moved since the backup. So a new epoch begins, which records and slips name, and a live table stays locked until a supervisor has reconciled the seats at the console.`
}

func (c *restoreCommand) Run() error {
	ctx, stop := cli.Interruptible()
	defer stop()
	backed, err := backup.Peek(c.File)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	dir, bar := cmp.Or(c.Data, defaultFolder(backed.Practice)), cli.Progress("restoring", -1)
	restored, err := backup.Restore(ctx, dir, c.File, cli.Follow(bar))
	if err := errors.Join(err, bar.Close()); err != nil {
		return err
	}
	out, b := bufio.NewWriter(os.Stdout), restored.Books
	fmt.Fprintf(out, "%s is restored in %s as it was at %s, after %s.\n",
		b.Settings.Name, dir, restored.AsOf.Time().Format(time.DateTime), cli.Count(b.Round-1, "round"))
	fmt.Fprintf(out, "Rounds and slips are now numbered in epoch %s.\n", b.Epoch)
	if restored.Aside != "" {
		fmt.Fprintf(out, "What the folder held is set aside in %s.\n", restored.Aside)
	}
	if b.Unreconciled {
		listSeats(out, b, restored.Old)
		fmt.Fprintln(out, "Start the table. It stays locked until a supervisor has reconciled the seats.")
	}
	return out.Flush()
}

// listSeats gives the supervisor what there is to reconcile from. old may be nil.
func listSeats(out *bufio.Writer, restored, old *books.Books) {
	list := func(title string, b *books.Books) {
		fmt.Fprintf(out, "%s owes %s in all.\n", title, b.Settings.Currency.Format(b.Owed()))
		for i, seat := range b.Seats {
			balance := seat.Balance
			if b.Reserved != nil { // The next start returns its stakes.
				stake, _ := b.Reserved.Only(books.SeatNumber(i + 1)).Totals()
				balance += stake
			}
			if seat.Taken() {
				fmt.Fprintf(out, "  seat %-3d %16s\n", i+1, b.Settings.Currency.Format(balance))
			}
		}
	}
	list("The backup", restored)
	if old != nil {
		list(fmt.Sprintf("The journal set aside, after %s,", cli.Count(old.Round-1, "round")), old)
	}
}
