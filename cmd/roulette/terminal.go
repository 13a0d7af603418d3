package main

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"

	"roulette/cmd/internal/cli"
	"roulette/engine/link"
	"roulette/kiosk"
)

// clusterFlags are shared by the two ends of a link.
type clusterFlags struct {
	Cluster     string `placeholder:"URL" help:"The venue's NATS cluster, in place of the table's own server."`
	Credentials string `type:"existingfile" placeholder:"FILE" help:"A NATS credentials file for the cluster."`
	CA          string `type:"existingfile" placeholder:"FILE" help:"A PEM file with the cluster's certificate authority, if the system does not know it."`
}

// route is zero if nothing was given.
func (c clusterFlags) route(address, table string) (link.Route, error) {
	route := link.Route{Address: address, Cluster: c.Cluster, Credentials: c.Credentials, CA: c.CA, Table: table}
	if route == (link.Route{}) {
		return route, nil
	}
	return route, cli.WithStatus(cli.BadUsage, route.Check())
}

type terminalCommand struct {
	Address string `arg:"" optional:"" help:"The table's host, and its port unless that is 4222. It is remembered."`
	clusterFlags
	Table  string `placeholder:"NAME" help:"The table's name or id, where a cluster has several."`
	Forget bool   `help:"Forget the table that this terminal was paired with, in order to pair it with another."`
	Data   string `placeholder:"DIR" help:"Where the terminal keeps its key. Default: roulette/terminal in the XDG data folder."`
	windowFlags
}

func (terminalCommand) Help() string {
	return `A new terminal shows a code, by which a supervisor makes it a seat's table, a console or a billboard. It stores no money.

Example: roulette terminal 192.0.2.10`
}

func (c *terminalCommand) Run() error {
	route, err := c.route(c.Address, c.Table)
	if err != nil {
		return err
	}
	folder, err := link.OpenFolder(cmp.Or(c.Data, filepath.Join(filepath.Dir(defaultFolder(false)), "terminal")), route, c.Forget)
	if errors.Is(err, link.ErrNoRoute) {
		err = cli.WithStatus(cli.BadUsage, err)
	}
	if err != nil {
		return err
	}
	defer folder.Close()
	if !kiosk.HasDisplay() {
		return kiosk.ErrNoDisplay
	}
	config := folder.Config()
	terminal, err := link.Dial(config)
	if err != nil {
		return err
	}
	defer terminal.Close()
	return kiosk.Run(context.Background(), c.options(), func(k *kiosk.Kiosk) {
		k.ShowTerminal(terminal, config.Route, kiosk.Table{Pages: devicesPage(nil)})
	})
}
