package link

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"roulette/engine/durable"
	"roulette/engine/wallet"
)

// routeFile is in a table's data folder while it is open to terminals.
const routeFile = "link.json"

// whereabouts is a table and the way to it.
type whereabouts struct {
	Route Route `json:"route"`
	Pin   Pin   `json:"table,omitzero"`
}

func (h *Host) routePath() string { return filepath.Join(h.table.Dir(), routeFile) }

// signpost is for commands only, so a full disk that prevents it does not keep the terminals out.
func (h *Host) signpost() {
	if err := durable.WriteFile(h.routePath(), must(json.Marshal(whereabouts{h.route, h.Pin()}))); err != nil {
		h.options.Log.Warn("roulette pair will not find this table", "cause", err)
	}
}

// ErrNotServing means that no table in a folder is open to terminals.
var ErrNotServing = errors.New("no table there is running with terminals switched on: start it with roulette serve")

// Beside returns how a command that can read a running table's folder reaches
// it as a console. It needs no pairing, since it holds the table's own key.
func Beside(dir string) (Config, error) {
	var w whereabouts
	text, err := os.ReadFile(filepath.Join(dir, routeFile))
	if errors.Is(err, fs.ErrNotExist) || err == nil && json.Unmarshal(text, &w) != nil {
		err = fmt.Errorf("%s: %w", dir, ErrNotServing)
	}
	if err != nil {
		return Config{}, err
	}
	key, err := wallet.ReadKey(dir, w.Pin.Signer)
	return Config{Route: w.Route, Key: key, Pin: w.Pin}, err
}
