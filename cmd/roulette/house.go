package main

import (
	"context"
	"log/slog"
	"sync"

	"roulette/cmd/internal/cli"
	"roulette/device/hub"
	"roulette/engine/link"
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
	table    *table.Table
	devices  *hub.Hub
	shutDoor func() // to terminals
}

func openHouse(dir string, practice bool) (*house, error) {
	start := table.Start
	if practice {
		start = table.OpenPractice
	}
	t, err := start(dir, table.Options{Version: cli.Version()})
	if err != nil {
		return nil, err
	}
	return &house{table: t, devices: hub.Start(t.Connect(table.Grant{Post: table.DevicePost}), t.Dir()), shutDoor: func() {}}, nil
}

// followDoor lets terminals in whenever the table's settings say so.
func (h *house) followDoor() {
	ctx, stop := context.WithCancel(context.Background())
	var following sync.WaitGroup
	following.Go(func() { link.Follow(ctx, h.table, link.HostOptions{Log: slog.Default()}) })
	h.shutDoor = func() {
		stop()
		following.Wait()
	}
}

func (h *house) close() error {
	h.shutDoor()
	h.devices.Close()
	return h.table.Close()
}

// devicesPage takes nil on a terminal, which has no ports of the table's.
func devicesPage(devices *hub.Hub) func(*stage.Feed) []console.Page {
	return func(feed *stage.Feed) []console.Page {
		return []console.Page{{Title: "Devices", Icon: touch.IconPlug, Draw: technician.New(feed, devices, cli.Version()).Draw}}
	}
}

func (h *house) screens(k *kiosk.Kiosk) kiosk.Table {
	screens := kiosk.Local(h.table)
	screens.Pages = devicesPage(h.devices)
	screens.Ring = display.PracticeRing(k.Stage, h.devices)
	return screens
}
