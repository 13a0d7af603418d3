package main

import (
	"errors"
	"path/filepath"

	"github.com/adrg/xdg"

	"roulette/cmd/internal/cli"
	"roulette/engine/settings"
	"roulette/engine/wallet"
)

// defaultFolder is where a table lives unless --data says otherwise.
func defaultFolder(practice bool) string {
	name := "live"
	if practice {
		name = "practice"
	}
	return filepath.Join(xdg.DataHome, "roulette", name)
}

// dataFlag is embedded by the commands that work on a table that already exists.
type dataFlag struct {
	Data string `placeholder:"DIR" help:"The table's data folder. Default: the live table's, or the practice table's if there is no live one."`
}

func (d dataFlag) folder() string {
	if d.Data != "" {
		return d.Data
	}
	return defaultFolder(!wallet.Exists(defaultFolder(false)))
}

// folderError counts a folder without a table, or with unreadable settings, as bad usage.
func folderError(err error) error {
	if _, unreadable := errors.AsType[*settings.FileError](err); unreadable || errors.Is(err, wallet.ErrNoTable) {
		return cli.WithStatus(cli.BadUsage, err)
	}
	return err
}
