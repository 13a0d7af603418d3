package main

import (
	"errors"
	"fmt"
	"os"
	"text/tabwriter"

	"roulette/cmd/internal/cli"
	"roulette/device"
	"roulette/device/protocols"
	"roulette/engine/rules"
	"roulette/engine/settings"
)

type deviceCommand struct {
	List deviceListCommand `cmd:"" help:"List this machine's serial ports, without opening any."`
	Sim  deviceSimCommand  `cmd:"" help:"Simulate a display on a pseudo-terminal, and show what it is sent."`
	Test deviceTestCommand `cmd:"" help:"Play one round on a display, with no table."`
}

type deviceListCommand struct {
	JSON bool `help:"Print the ports as a JSON array."`
}

func (c *deviceListCommand) Run() error {
	ports, err := device.Ports()
	switch {
	case err != nil:
		return err
	case c.JSON:
		return cli.PrintJSON(ports)
	case len(ports) == 0:
		fmt.Println("No serial port was found. To try without hardware: roulette device sim --protocol adalight")
		return nil
	}
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(out, "PORT\tDEVICE\tNAME FOR TABLE.TOML")
	for _, port := range ports {
		fmt.Fprintf(out, "%s\t%s\t%s\n", port.Path, port.Identity(), port.Name())
	}
	return out.Flush()
}

// lineFlags say what is at the other end of a line.
type lineFlags struct {
	Protocol string `required:"" placeholder:"P" help:"adalight, alpha or line."`
	Baud     int    `placeholder:"N" help:"The line's speed (default: 115200, or 9600 for alpha)."`
	Framing  string `placeholder:"8N1" help:"8N1 or 7E2."`
}

// config checks the flags together with the rest of a device's settings.
func (l lineFlags) config(d settings.Device, wheel rules.Wheel) (device.Config, error) {
	d.Name, d.Protocol, d.Baud, d.Framing = "device", settings.Protocol(l.Protocol), l.Baud, l.Framing
	d = d.Tidy()
	if err := d.Validate(wheel); err != nil {
		return device.Config{}, cli.WithStatus(cli.BadUsage, fmt.Errorf("--%w", err))
	}
	return protocols.Config(d, wheel), nil
}

type deviceTestCommand struct {
	lineFlags
	Port       string      `required:"" placeholder:"PATH" help:"The serial port."`
	Pocket     string      `default:"17" placeholder:"N" help:"Where the ball lands (default: 17)."`
	Wheel      rules.Wheel `default:"european" help:"european or american."`
	LEDs       int         `name:"leds" placeholder:"N" help:"A ring's LEDs (default: one a pocket)."`
	Zero       int         `placeholder:"N" help:"The LED beside the zero, counted from 0."`
	Reversed   bool        `help:"The ring's LEDs run anticlockwise."`
	Brightness int         `placeholder:"N" help:"A ring's brightness, 1 to 100 (default: 50)."`
	Traffic    bool        `help:"Print every write and reply, decoded."`
}

func (deviceTestCommand) Help() string {
	return `Shows betting, no more bets, the spin and the result, in about nine seconds. The exit status is 1 if the device had a fault.

Example: roulette device test --protocol adalight --port /dev/ttyUSB0 --pocket 32`
}

func (c *deviceTestCommand) Run() error {
	config, err := c.config(settings.Device{Port: c.Port, LEDs: c.LEDs, Zero: c.Zero, Reversed: c.Reversed, Brightness: c.Brightness}, c.Wheel)
	if err != nil {
		return err
	}
	pocket, err := c.Wheel.ParsePocket(c.Pocket)
	if err != nil {
		return cli.WithStatus(cli.BadUsage, fmt.Errorf("--pocket: %w", err))
	}
	ctx, stop := cli.Interruptible()
	defer stop()
	status, traffic := device.Try(ctx, config, c.Wheel, pocket)
	if c.Traffic {
		if err := device.WriteTraffic(os.Stdout, traffic); err != nil {
			return err
		}
	}
	switch {
	case status.Faults > 0:
		return status.LastFault
	case ctx.Err() != nil:
		return errors.New("the test was interrupted")
	}
	answers := "the device sent no answers, so check it by eye"
	if status.RoundTrip > 0 {
		answers = fmt.Sprintf("round trip %.1f ms", status.RoundTrip.Seconds()*1000)
	}
	_, err = fmt.Printf("ended on %s: %s at %s; %s\n", pocket.Call(), cli.Count(status.Frames, "write"), config.Line, answers)
	return err
}
