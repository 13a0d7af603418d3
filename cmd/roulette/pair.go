package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"roulette/cmd/internal/cli"
	"roulette/engine/books"
	"roulette/engine/link"
	"roulette/engine/pairing"
	"roulette/engine/staff"
	"roulette/engine/table"
)

// pairPatience is how long the command waits for the table, and then for the terminal.
const pairPatience = 15 * time.Second

type pairCommand struct {
	Code      []string `arg:"" optional:"" help:"The code on the new terminal's screen."`
	Seat      int      `xor:"do" placeholder:"N" help:"Make it the player's table of this seat."`
	Console   bool     `xor:"do" help:"Make it a croupier's console."`
	Billboard bool     `xor:"do" help:"Make it a billboard."`
	Name      string   `help:"What to call it. Default: its seat or role."`
	List      bool     `xor:"do" help:"List the paired terminals, and which are connected."`
	Revoke    string   `xor:"do" placeholder:"NAME" help:"Revoke the terminal with this name or id."`
	dataFlag
	Supervisor string `placeholder:"NAME" help:"Who signs in. Default: the table's only supervisor."`
}

func (pairCommand) Help() string {
	return `Run it on the table's machine while the table runs. A supervisor's PIN is asked for, or read from standard input. A console can do the same on its Terminals page.

Example: roulette pair K7M2-QX9R-TB44 --console`
}

func (c *pairCommand) Validate() error {
	switch {
	case c.List || c.Revoke != "":
		if len(c.Code) > 0 {
			return errors.New("--list and --revoke take no code")
		}
		return nil
	case c.Seat < 1 && !c.Console && !c.Billboard:
		return errors.New("give the terminal's code and one of --seat N, --console and --billboard")
	}
	_, err := pairing.Parse(strings.Join(c.Code, ""))
	return err
}

func (c *pairCommand) Run() error {
	console, err := c.signIn()
	if console != nil {
		defer console.Close()
	}
	if err != nil {
		return err
	}
	ctx, stop := context.WithTimeout(context.Background(), pairPatience)
	defer stop()
	s := <-console.Watch(ctx)
	switch {
	case s.Desk == nil:
		return errors.New("the link to the table was lost")
	case c.List:
		return listTerminals(s.Desk)
	case c.Revoke != "":
		return c.revoke(ctx, console, s.Desk)
	}
	terminal := books.Terminal{Post: books.PlayerPost, Seat: books.SeatNumber(c.Seat)}
	if c.Console {
		terminal.Post = books.ConsolePost
	} else if c.Billboard {
		terminal.Post = books.BillboardPost
	}
	terminal.Name = cmp.Or(strings.TrimSpace(c.Name), s.Desk.FreeName(terminal))
	if _, err := table.Send(ctx, console, table.Pair{Terminal: terminal, Code: strings.Join(c.Code, "")}); err != nil {
		return err
	}
	for s := range console.Watch(ctx) {
		// The books keep the newest pairing last.
		if s.Desk != nil && len(s.Desk.Terminals) > 0 && s.Desk.Terminals[len(s.Desk.Terminals)-1].Online {
			_, err := fmt.Printf("%s is paired and connected.\n", terminal.Name)
			return err
		}
	}
	return fmt.Errorf("%s is paired but has not connected: if it shows a new code, pair it with that", terminal.Name)
}

// signIn may return a console to close along with an error.
func (c *pairCommand) signIn() (*link.Terminal, error) {
	config, err := link.Beside(c.folder())
	if err != nil {
		return nil, err
	}
	config.Patience = pairPatience
	console, err := link.Dial(config)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithTimeout(context.Background(), pairPatience)
	defer stop()
	if err := console.Online(ctx); err != nil {
		return console, fmt.Errorf("%w (is the table running?)", err)
	}
	s := <-console.Watch(ctx)
	if s.Practice {
		return console, nil
	}
	name := c.Supervisor
	if name == "" {
		supervisors := slices.DeleteFunc(slices.Clone(s.Roster), func(m staff.Member) bool { return m.Role != staff.Supervisor })
		if len(supervisors) != 1 {
			return console, cli.WithStatus(cli.BadUsage, errors.New("the table has several supervisors: say who you are with --supervisor"))
		}
		name = supervisors[0].Name
	}
	pin, err := readPIN("The PIN of " + name)
	if err == nil {
		_, err = table.Send(context.Background(), console, table.SignIn{Credentials: table.Credentials{Name: name, PIN: pin}})
	}
	return console, err
}

func (c *pairCommand) revoke(ctx context.Context, console table.Client, desk *table.Desk) error {
	wanted := strings.TrimSpace(c.Revoke)
	found := slices.DeleteFunc(slices.Clone(desk.Terminals), func(t table.TerminalStatus) bool {
		return !strings.EqualFold(t.Name, wanted) && !strings.EqualFold(t.ID(), wanted)
	})
	if len(found) != 1 {
		return cli.WithStatus(cli.BadUsage, fmt.Errorf("%d terminals are called %q: --list shows each one's name and id", len(found), wanted))
	}
	if _, err := table.Send(ctx, console, table.Pair{Terminal: found[0].Terminal, Revoke: true}); err != nil {
		return err
	}
	_, err := fmt.Printf("%s is revoked.\n", found[0].Name)
	return err
}

func listTerminals(desk *table.Desk) error {
	columns := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "ID\tNAME\tPOST\tCONNECTED")
	for _, t := range desk.Terminals {
		fmt.Fprintf(columns, "%s\t%s\t%s\t%s\n", t.ID(), t.Name, t.Title(), map[bool]string{true: "yes", false: "no"}[t.Online])
	}
	fmt.Fprintf(columns, "%s waiting to be paired\n", cli.Count(int64(len(desk.Applicants)), "terminal"))
	return columns.Flush()
}
