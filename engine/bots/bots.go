// Package bots plays a practice table with no people, through the same
// commands as its screens.
package bots

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

const (
	betsPerSeat = 10
	// A bot buys in for this many of its largest slips.
	buyInSlips = 100
)

// Result is one round, once it is durable.
type Result struct {
	Round  books.RoundNumber `json:"round"`
	Pocket rules.Pocket      `json:"pocket"`
	Stake  money.Amount      `json:"stake"`
	Return money.Amount      `json:"return"`
}

// Crew is a croupier and a player for each seat.
type Crew struct {
	// Players has a client for each seat from 1. They start as connections in
	// this process, and may be replaced by terminals.
	Players []table.Client

	console *table.Conn
	now     *table.Snapshot
	random  *rand.Rand
}

// Seat gets a crew ready at a practice table that was opened Unpaced, adding seats if it needs them.
func Seat(ctx context.Context, t *table.Table, seats int, seed uint64) (*Crew, error) {
	c := &Crew{console: t.Connect(table.Grant{Post: books.ConsolePost}), random: rand.New(rand.NewPCG(seed, 0))}
	if err := c.look(ctx); err != nil {
		return nil, err
	}
	switch s := c.now.Settings; {
	case !c.now.Practice:
		return nil, table.ErrLive
	case s.RealWheel:
		return nil, fmt.Errorf("bots cannot spin a real wheel: set real_wheel = false in %s", settings.FileName)
	case seats > s.Seats:
		s = s.Clone()
		s.Seats = seats
		if _, err := table.Send(ctx, c.console, table.Configure{Settings: s}); err != nil {
			return nil, err
		}
	}
	for n := range books.SeatNumber(seats) {
		c.Players = append(c.Players, t.Connect(table.Grant{Post: books.PlayerPost, Seat: n + 1}))
	}
	return c, c.look(ctx)
}

// Currency is what the table counts in.
func (c *Crew) Currency() money.Currency { return c.now.Settings.Currency }

func (c *Crew) look(ctx context.Context) error {
	now, err := c.console.Snapshot(ctx)
	if err != nil {
		return err
	}
	if c.now = now; now.Fault != "" {
		return errors.New(now.Fault)
	}
	return nil
}

// Play plays one round.
func (c *Crew) Play(ctx context.Context) (Result, error) {
	if c.now.Fault != "" {
		return Result{}, errors.New(c.now.Fault)
	}
	for i, player := range c.Players {
		if err := c.bet(ctx, player, c.now.Seat(books.SeatNumber(i+1))); err != nil {
			return Result{}, fmt.Errorf("seat %d: %w", i+1, err)
		}
	}
	round := c.now.Round
	if _, err := c.console.Do(ctx, table.Request{Command: table.NoMoreBets{Round: round}}); err != nil {
		return Result{}, err
	}
	// Once the stakes are held, the round is finished and reported whatever becomes of ctx.
	ctx = context.WithoutCancel(ctx)
	if _, err := c.console.Do(ctx, table.Request{Command: table.Spin{Round: round}}); err != nil {
		return Result{}, err
	}
	// A fault that came after the settle is the next round's to report.
	if err := c.look(ctx); err != nil && c.now.Round == round {
		return Result{}, err
	}
	stake, returned := c.now.Last.Totals()
	return Result{round, c.now.Last.Pocket, stake, returned}, nil
}

func (c *Crew) bet(ctx context.Context, player table.Client, seat *table.Seat) error {
	slip := c.choose()
	// A person may have left limits on a practice seat. Bots keep to them by sitting out.
	if limit := seat.Chosen().LossLimit; seat.ReminderDue || limit > 0 && slip.Total()-seat.Net > limit || len(slip) == 0 {
		return nil
	}
	if seat.Balance < slip.Total() {
		buyIn := table.Cash{Movement: books.BuyIn, Seat: seat.Number, Amount: min(buyInSlips*slip.Total(), money.Max), Reason: "play credits for a bot"}
		if _, err := table.Send(ctx, c.console, buyIn); err != nil {
			return err
		}
	}
	_, err := table.Send(ctx, player, table.Place{Turn: c.now.Turn(seat.Number), Chips: slip})
	return err
}

// choose picks positions from the whole cloth, and stakes a few times the minimum on each.
func (c *Crew) choose() rules.Slip {
	s := c.now.Settings
	bets, room := s.Wheel.Bets(), s.Limits.Round
	slip := make(rules.Slip, 0, betsPerSeat)
	for range betsPerSeat {
		bet := bets[c.random.IntN(len(bets))]
		limit := s.Limits.For(bet)
		amount := min(limit.Min*money.Amount(1+c.random.IntN(5)), limit.Max)
		if amount <= room && slip.On(bet) == 0 {
			slip, room = append(slip, rules.Wager{Bet: bet, Amount: amount}), room-amount
		}
	}
	return slip
}
