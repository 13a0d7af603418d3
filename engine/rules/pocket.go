package rules

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Pocket is a number on the wheel: 0 to 36, or DoubleZero.
type Pocket uint8

// DoubleZero is 00. Its value is the index that the fairness formula gives it.
const DoubleZero Pocket = 37

// Colour is a pocket's colour.
type Colour uint8

// The colours. Green pockets count as neither red nor black.
const (
	Green Colour = iota
	Red
	Black
)

func (c Colour) String() string { return [...]string{"green", "red", "black"}[c] }

var (
	reds  = MaskOf(1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36)
	zeros = MaskOf(0, DoubleZero)
)

// Colour returns the pocket's colour.
func (p Pocket) Colour() Colour {
	switch {
	case zeros.Has(p):
		return Green
	case reds.Has(p):
		return Red
	}
	return Black
}

func (p Pocket) String() string {
	if p == DoubleZero {
		return "00"
	}
	return strconv.Itoa(int(p))
}

// Call is the pocket as the croupier calls it: "20 black".
func (p Pocket) Call() string { return p.String() + " " + p.Colour().String() }

// MarshalText writes the number, so that 00 stays apart from 0.
func (p Pocket) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a pocket of either wheel.
func (p *Pocket) UnmarshalText(text []byte) (err error) {
	*p, err = American.ParsePocket(string(text))
	return err
}

// ParsePocket reads one of this wheel's numbers.
func (w Wheel) ParsePocket(text string) (Pocket, error) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseUint(text, 10, 8)
	switch {
	case text == "00" && w.Has(DoubleZero):
		return DoubleZero, nil
	case err != nil || n > 36 || n == 0 && text != "0":
		return 0, fmt.Errorf("%q is not a number on the %s wheel", text, w.Title())
	}
	return Pocket(n), nil
}

// Mask is a set of pockets.
type Mask uint64

// MaskOf returns the set of those pockets.
func MaskOf(pockets ...Pocket) Mask {
	var m Mask
	for _, p := range pockets {
		m |= 1 << p
	}
	return m
}

// Has reports whether p is in the set.
func (m Mask) Has(p Pocket) bool { return m>>p&1 == 1 }

// Count is the number of pockets in the set.
func (m Mask) Count() int { return bits.OnesCount64(uint64(m)) }

// Pockets lists the set in the order of the cloth: 0, 00, 1, 2 and so on.
func (m Mask) Pockets() []Pocket {
	pockets := make([]Pocket, 0, m.Count())
	for _, part := range [...]Mask{m & zeros, m &^ zeros} {
		for ; part != 0; part &= part - 1 {
			pockets = append(pockets, Pocket(bits.TrailingZeros64(uint64(part))))
		}
	}
	return pockets
}

// String writes the numbers as a bet is written: 25/26/28/29.
func (m Mask) String() string {
	var numbers []string
	for _, p := range m.Pockets() {
		numbers = append(numbers, p.String())
	}
	return strings.Join(numbers, "/")
}
