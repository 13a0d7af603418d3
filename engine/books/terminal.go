package books

import (
	"errors"
	"fmt"
	"slices"

	"roulette/engine/settings"
)

// MaxTerminals is the most terminals that may be paired with a table.
const MaxTerminals = 1000

// Post is what a screen is for, and so what it may see and do.
type Post string

// The posts.
const (
	PlayerPost    Post = "player"
	ConsolePost   Post = "console"
	BillboardPost Post = "billboard"
)

// Terminal is a screen on another machine that a supervisor has paired.
type Terminal struct {
	Key  string     `json:"key"` // its public key
	Name string     `json:"name"`
	Post Post       `json:"post"`
	Seat SeatNumber `json:"seat,omitempty"` // a player's
}

// ID is enough of the key for a person to tell terminals apart.
func (t Terminal) ID() string { return t.Key[:min(len(t.Key), 8)] }

// Title names the terminal's seat or role.
func (t Terminal) Title() string {
	switch t.Post {
	case ConsolePost:
		return "Console"
	case BillboardPost:
		return "Billboard"
	}
	return fmt.Sprintf("Seat %d", t.Seat)
}

// Pair adds a terminal, gives it another post, or revokes it.
type Pair struct {
	Terminal
	Revoke bool `json:"revoke,omitempty"`
}

func (p *Pair) apply(c *change) error {
	others := slices.DeleteFunc(slices.Clone(c.Terminals), func(t Terminal) bool { return t.Key == p.Key })
	if p.Revoke {
		if len(others) == len(c.Terminals) {
			return errors.New("that terminal is not paired")
		}
		c.Terminals = others
		return nil
	}
	if err := errors.Join(settings.CheckText("a key", p.Key, 128), settings.CheckText("a name", p.Name, settings.MaxName)); err != nil {
		return err
	}
	switch p.Post {
	case PlayerPost:
		if _, err := c.Seat(p.Seat); err != nil {
			return err
		}
	case ConsolePost, BillboardPost:
		derive(c, "seat", &p.Seat, 0)
	default:
		return fmt.Errorf("%q is not a post: choose player, console or billboard", p.Post)
	}
	if len(others) >= MaxTerminals {
		return fmt.Errorf("a table has at most %d terminals", MaxTerminals)
	}
	c.Terminals = append(others, p.Terminal)
	return nil
}
