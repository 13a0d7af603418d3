package bots

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/sha256"
	"fmt"
	"time"

	"roulette/engine/books"
	"roulette/engine/link"
	"roulette/engine/settings"
	"roulette/engine/table"
)

// patience is long enough for hundreds of terminals that share one busy machine with their table.
const patience = 30 * time.Second

// AtTerminals calls play with each player at a terminal of their own, on a
// loopback connection. The terminals are paired for that time only.
func (c *Crew) AtTerminals(ctx context.Context, t *table.Table, play func() error) (err error) {
	host, err := link.Serve(t, settings.Terminals{Listen: "127.0.0.1:0"}, link.HostOptions{Patience: patience, Unmetered: true})
	if err != nil {
		return err
	}
	defer host.Close()
	var terminals []*link.Terminal
	for i := range c.Players {
		config, paired, pairErr := c.pair(ctx, t, host, books.SeatNumber(i+1))
		if pairErr != nil {
			return pairErr
		}
		defer func() {
			_, revokeErr := table.Send(context.WithoutCancel(ctx), c.console, table.Pair{Terminal: paired, Revoke: true})
			err = cmp.Or(err, revokeErr)
		}()
		terminal, err := link.Dial(config)
		if err != nil {
			return err
		}
		defer terminal.Close()
		c.Players[i], terminals = terminal, append(terminals, terminal)
	}
	waiting, stop := context.WithTimeout(ctx, patience)
	defer stop()
	for i, terminal := range terminals {
		if err := terminal.Online(waiting); err != nil {
			return fmt.Errorf("the terminal of seat %d: %w", i+1, err)
		}
	}
	return play()
}

// pair gives a seat the same key at each run, so runs that were killed leave no heap of pairings.
func (c *Crew) pair(ctx context.Context, t *table.Table, host *link.Host, seat books.SeatNumber) (link.Config, books.Terminal, error) {
	paired := books.Terminal{Name: fmt.Sprintf("Bot %d", seat), Post: books.PlayerPost, Seat: seat}
	seed, err := hkdf.Key(sha256.New, t.Key().Seed(), nil, paired.Name, ed25519.SeedSize)
	if err != nil {
		return link.Config{}, paired, err
	}
	config := link.Config{Route: host.Route(), Key: ed25519.NewKeyFromSeed(seed), Pin: host.Pin(), Patience: patience}
	paired.Key = link.Name(config.Key)
	_, err = table.Send(ctx, c.console, table.Pair{Terminal: paired})
	return config, paired, err
}
