package main

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/term"

	"roulette/cmd/internal/cli"
	"roulette/device/sim"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/kiosk"
	"roulette/kiosk/display"
)

type deviceSimCommand struct {
	lineFlags
	Port  string       `xor:"where" placeholder:"PATH" help:"Listen on this real serial port, in place of a pseudo-terminal."`
	Link  string       `xor:"where" type:"path" placeholder:"PATH" help:"Keep a link to the pseudo-terminal here, for use in table.toml."`
	Fault []sim.Fault  `placeholder:"F" help:"Start with these faults: unplugged, reset, silent, babbling, stalled, busy, denied, drop, damage."`
	Wheel *rules.Wheel `help:"The numbers printed round a ring: european or american (default: by the count of LEDs)."`
	Text  bool         `help:"Draw in the terminal even if there is a display."`
}

func (deviceSimCommand) Help() string {
	return `Prints the port's path, then shows what the bytes sent to it mean until it is stopped. Faults are switched by buttons in the window, or by the keys 1 to 9 in a terminal.

Example: roulette device sim --protocol adalight --link /tmp/ring`
}

func (c *deviceSimCommand) Run() error {
	config, err := c.config(settings.Device{Port: cmp.Or(c.Port, "pseudo-terminal")}, rules.European)
	if err != nil {
		return err
	}
	options := sim.Options{Protocol: config.Protocol, Line: config.Line, Port: c.Port, Link: c.Link, Wheel: c.Wheel}
	for _, fault := range c.Fault {
		options.Faults |= fault
	}
	if err := options.Check(); err != nil {
		return cli.WithStatus(cli.BadUsage, err)
	}
	if c.Port == "" && c.Link == "" {
		dir, err := os.MkdirTemp("", "roulette-sim-")
		if err != nil {
			return err
		}
		defer os.Remove(dir)
		options.Link = filepath.Join(dir, string(config.Protocol.Name))
	}
	ctx, stop := cli.Interruptible(syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	s, err := sim.Start(options)
	if err != nil {
		return err
	}
	defer s.Close()
	fmt.Println(cmp.Or(s.View().Path, s.Port()))
	if c.Port == "" {
		fmt.Fprintln(os.Stderr, "a name that survives unplugging:", s.Port())
	}
	switch {
	case !c.Text && kiosk.HasDisplay():
		return kiosk.Run(ctx, kiosk.Options{Size: image.Pt(1280, 720)}, func(k *kiosk.Kiosk) {
			display.Simulator(k.Stage, s)
		})
	case term.IsTerminal(int(os.Stdout.Fd())):
		return s.Watch(ctx, os.Stdin, os.Stdout)
	}
	return s.Log(ctx, os.Stdout)
}
