package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"roulette/cmd/internal/cli"
	"roulette/engine/money"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

type setupCommand struct {
	Data       string `placeholder:"DIR" help:"The new table's data folder. Default: roulette/live in the XDG data folder."`
	Supervisor string `required:"" placeholder:"NAME" help:"The first supervisor's name."`
	Currency   string `placeholder:"CODE" help:"The currency, such as EUR. Leave it out if the folder already has a table.toml."`
}

func (setupCommand) Help() string {
	return `The supervisor's PIN is asked for, or read from standard input. The other settings start at their defaults in table.toml, which can be edited before roulette serve.

Example: roulette setup --supervisor "Supervisor A" --currency EUR`
}

func (c *setupCommand) Run() error {
	dir := cmp.Or(c.Data, defaultFolder(false))
	if wallet.Exists(dir) {
		return cli.WithStatus(cli.BadUsage, fmt.Errorf("%s already holds a table", dir))
	}
	s, err := c.settings(dir)
	if err = cmp.Or(err, settings.CheckText("the supervisor's name", c.Supervisor, settings.MaxName)); err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	pin, err := readPIN("A PIN for " + c.Supervisor)
	if err != nil {
		return err
	}
	if atKeyboard() {
		if again, err := readPIN("The same PIN again"); err != nil || again != pin {
			return cli.WithStatus(cli.BadUsage, errors.New("the two PINs differ, so nothing was set up"))
		}
	}
	if err := table.Create(dir, table.Setup{Settings: s, Supervisor: table.Credentials{Name: c.Supervisor, PIN: pin}}, table.Options{}); err != nil {
		return err
	}
	if c.Currency != "" {
		if err := s.Save(dir); err != nil {
			return err
		}
	}
	_, err = fmt.Printf("%s is set up, in %s. Its settings are in %s.\n", s.Name, s.Currency, filepath.Join(dir, settings.FileName))
	return err
}

func (c *setupCommand) settings(dir string) (*settings.Settings, error) {
	s, err := settings.Load(dir)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && c.Currency == "":
		return nil, errors.New("choose the table's currency with --currency")
	case err != nil && !missing || c.Currency == "":
		return s, err
	}
	currency, err := money.ParseCurrency(c.Currency)
	switch {
	case err != nil:
		return nil, err
	case s == nil:
		return settings.Default(currency), nil
	case s.Currency != currency:
		return nil, fmt.Errorf("%s there says %s, not %s", settings.FileName, s.Currency, currency)
	}
	return s, nil
}
