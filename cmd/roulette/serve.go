package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"

	"roulette/cmd/internal/cli"
	"roulette/engine/link"
	"roulette/engine/settings"
	"roulette/engine/wallet"
)

type serveCommand struct {
	Practice bool   `help:"Run a practice table, which needs no set-up and no PIN."`
	Data     string `placeholder:"DIR" help:"The table's data folder. Default: roulette/live or roulette/practice in the XDG data folder."`
	Listen   string `placeholder:"ADDRESS" help:"Where to listen for terminals, such as :4222, in place of what table.toml says."`
	clusterFlags
}

func (serveCommand) Help() string {
	return `It holds the table and its journal, and runs its serial displays, until it is interrupted. Set a live table up first with roulette setup, and pair its first console with roulette pair.

Example: roulette serve --listen :4222`
}

func (c *serveCommand) Validate() error {
	if _, _, err := net.SplitHostPort(c.Listen); c.Listen != "" && err != nil {
		return errors.New("--listen takes an address such as :4222 or 192.0.2.10:4222")
	}
	_, err := c.route(c.Listen, "")
	return err
}

func (c *serveCommand) Run() (err error) {
	ctx, stop := cli.Interruptible()
	defer stop()
	h, err := openHouse(cmp.Or(c.Data, defaultFolder(c.Practice)), c.Practice)
	if errors.Is(err, wallet.ErrNoTable) {
		err = fmt.Errorf("%w: set one up with roulette setup, or use --practice", err)
	}
	if err != nil {
		return folderError(err)
	}
	defer func() { err = errors.Join(err, h.close()) }()

	where := settings.Terminals{Enabled: true, Listen: c.Listen, URL: c.Cluster, Credentials: c.Credentials, CA: c.CA}
	if c.Listen == "" && c.Cluster == "" {
		if where, err = terminalsOf(h.table.Dir()); err != nil {
			return err
		}
	}
	host, err := link.Serve(h.table, where, link.HostOptions{Log: slog.Default()})
	if err != nil {
		return fmt.Errorf("terminals cannot connect: %w", err)
	}
	h.shutDoor = host.Close
	slog.Info("the table is running", "id", host.Pin().TableID, "key", host.Pin().Signer)
	<-ctx.Done()
	return nil
}

// terminalsOf reads the file, since the table takes a change to it up only between rounds.
func terminalsOf(dir string) (settings.Terminals, error) {
	s, err := settings.Load(dir)
	if err != nil {
		return settings.Terminals{}, err
	}
	if !s.Terminals.Enabled {
		err = fmt.Errorf("terminals are switched off: give --listen :4222, or set enabled = true under [terminals] in %s", settings.FileName)
	}
	return s.Terminals, cli.WithStatus(cli.BadUsage, err)
}
