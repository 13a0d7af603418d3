// Package rules knows the game: wheels, bets as masks of pockets, call bets,
// limits and payouts. It is pure.
package rules

import (
	"fmt"
	"slices"
	"strings"
)

// Wheel is one of the two wheels, with its own cloth.
type Wheel uint8

// The wheels.
const (
	European Wheel = iota
	American
)

var (
	wheelNames = []string{"european", "american"}
	orders     = [...][]Pocket{
		European: {0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26},
		American: {0, 28, 9, 26, 30, 11, 7, 20, 32, 17, 5, 22, 34, 15, 3, 24, 36, 13, 1, DoubleZero, 27, 10, 25, 29, 12, 8, 19, 31, 18, 6, 21, 33, 16, 4, 23, 35, 14, 2},
	}
)

// Size is the number of pockets: 37 or 38.
func (w Wheel) Size() int { return len(orders[w]) }

// Order lists the pockets clockwise from zero. Callers must not change it.
func (w Wheel) Order() []Pocket { return orders[w] }

// Position is the pocket's index in Order, or -1.
func (w Wheel) Position(p Pocket) int { return slices.Index(orders[w], p) }

// Has reports whether the wheel has that pocket.
func (w Wheel) Has(p Pocket) bool { return int(p) < w.Size() }

func (w Wheel) String() string { return wheelNames[w] }

// Title is the wheel's name in a sentence or on a screen.
func (w Wheel) Title() string { return [...]string{"European", "American"}[w] }

// MarshalText writes the wheel's name.
func (w Wheel) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a wheel's name in any letter case.
func (w *Wheel) UnmarshalText(text []byte) error { return byName(w, "wheel", wheelNames, text) }

func byName[T ~uint8](into *T, what string, names []string, text []byte) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("%q is not a %s: choose one of %s", text, what, strings.Join(names, ", "))
	}
	*into = T(i)
	return nil
}
