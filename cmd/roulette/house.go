package main

import (
	"roulette/cmd/internal/cli"
	"roulette/device/hub"
	"roulette/engine/table"
	"roulette/kiosk"
	"roulette/kiosk/console"
	"roulette/kiosk/display"
	"roulette/kiosk/stage"
	"roulette/kiosk/technician"
	"roulette/kiosk/touch"
)

// house is a running table with all that serves it.
type house struct {
	table   *table.Table
	devices *hub.Hub
}

func openHouse(t *table.Table) *house {
	return &house{table: t, devices: hub.Start(t.Connect(table.Grant{Post: table.DevicePost}), t.Dir())}
}

func (h *house) close() error {
	h.devices.Close()
	return h.table.Close()
}

func (h *house) screens(k *kiosk.Kiosk) kiosk.Table {
	screens := kiosk.Local(h.table)
	screens.Pages = func(feed *stage.Feed) []console.Page {
		return []console.Page{{Title: "Devices", Icon: touch.IconPlug, Draw: technician.New(feed, h.devices, cli.Version()).Draw}}
	}
	screens.Ring = display.PracticeRing(k.Stage, h.devices)
	return screens
}
