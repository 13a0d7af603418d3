package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"roulette/cmd/internal/cli"
	"roulette/engine/backup"
)

type backupCommand struct {
	dataFlag
	File string `arg:"" help:"A new file, or a folder in which to make one named by the time."`
}

func (backupCommand) Help() string {
	return `The file holds the journal, the staff, the settings and the table's signing key, so keep it as safe as the table. It gets its name only once it has passed an audit, and it never replaces another file.

Example: roulette backup /media/stick`
}

func (c *backupCommand) Run() error {
	ctx, stop := cli.Interruptible()
	defer stop()
	if folder, err := os.Stat(c.File); err == nil && folder.IsDir() {
		c.File = filepath.Join(c.File, "roulette-"+time.Now().Format("2006-01-02-150405")+backup.Ending)
	}
	bar := cli.Progress("backing up", -1)
	report, err := backup.Write(ctx, c.folder(), c.File, cli.Follow(bar))
	if err != nil && ctx.Err() != nil {
		err = errors.New("interrupted, so no backup was made")
	}
	if err := errors.Join(err, bar.Close()); err != nil {
		return folderError(err)
	}
	_, err = fmt.Printf("%s: %s, audited, up to entry %d:%s\n", c.File, cli.Count(report.Rounds, "round"), report.Head.Seq, report.Head.Hash)
	return err
}
