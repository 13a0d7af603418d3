package bots

import (
	"context"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"roulette/engine/books"
	"roulette/engine/link"
	"roulette/engine/table"
)

// Patience is long enough for hundreds of terminals that share one busy machine with their table.
const Patience = 30 * time.Second

// SitAtTerminals pairs a terminal for each player, and has them play through
// host. leave closes the terminals and revokes them; call it after an error too.
func (c *Crew) SitAtTerminals(ctx context.Context, t *table.Table, host *link.Host) (leave func() error, err error) {
	var terminals []*link.Terminal
	var keys []string
	leave = func() (err error) {
		for _, terminal := range terminals {
			terminal.Close()
		}
		for i := 0; i < len(keys) && err == nil; i++ {
			_, err = table.Send(context.WithoutCancel(ctx), c.console, table.Pair{Terminal: books.Terminal{Key: keys[i]}, Revoke: true})
		}
		return err
	}
	configs := make([]link.Config, len(c.Players))
	for i := range configs {
		// A seat's key is the same at each run, so runs that were killed leave no heap of pairings.
		name := fmt.Sprintf("Bot %d", i+1)
		seed, err := hkdf.Key(sha256.New, t.Key().Seed(), nil, name, ed25519.SeedSize)
		if err != nil {
			return leave, err
		}
		configs[i] = link.Config{Route: host.Route(), Key: ed25519.NewKeyFromSeed(seed), Pin: host.Pin(), Patience: Patience}
		paired := books.Terminal{Key: link.Name(configs[i].Key), Name: name, Post: books.PlayerPost, Seat: books.SeatNumber(i + 1)}
		if _, err := table.Send(ctx, c.console, table.Pair{Terminal: paired}); err != nil {
			return leave, err
		}
		keys = append(keys, paired.Key)
	}
	for i, config := range configs {
		terminal, err := link.Dial(config)
		if err != nil {
			return leave, err
		}
		terminals = append(terminals, terminal)
		if local, ok := c.Players[i].(*table.Conn); ok {
			local.Close()
		}
		c.Players[i] = terminal
	}
	waiting, stop := context.WithTimeout(ctx, Patience)
	defer stop()
	for i, terminal := range terminals {
		if err := terminal.Online(waiting); err != nil {
			return leave, errors.Join(ctx.Err(), fmt.Errorf("the terminal of seat %d: %w", i+1, err))
		}
	}
	return leave, nil
}
