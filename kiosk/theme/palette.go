package theme

import "roulette/kiosk/paint"

// Palette is a set of colours, named by what they are for.
type Palette struct {
	Bar    paint.Color // the top and bottom bars, and wells sunk into a card
	Page   paint.Color
	Card   paint.Color
	Raised paint.Color // a button
	Edge   paint.Color // hairlines
	Scrim  paint.Color // dims what lies under a dialog

	Ink    paint.Color // text
	Muted  paint.Color
	Faint  paint.Color // what cannot be used now
	Gold   paint.Color
	OnGold paint.Color
	Good   paint.Color
	Warn   paint.Color
	Bad    paint.Color

	Felt     paint.Color // the middle of the cloth
	FeltEdge paint.Color
	Red      paint.Color
	Black    paint.Color
	Green    paint.Color
	Slate    paint.Color // stands for black in a chart on a dark card
	Wood     paint.Color
	Ivory    paint.Color // the ball, and a slip's paper
}

// Standard is dark green, gold and ivory.
var Standard = &Palette{
	Bar: paint.Hex(0x07130e), Page: paint.Hex(0x0b1b14), Card: paint.Hex(0x15261f),
	Raised: paint.Hex(0x22362d), Edge: paint.Hex(0x2c4137), Scrim: paint.Hex(0x020705).Fade(0.78),

	Ink: paint.Hex(0xf6f1e1), Muted: paint.Hex(0xa3b6ab), Faint: paint.Hex(0x5f7369),
	Gold: paint.Hex(0xdcba68), OnGold: paint.Hex(0x1b1506),
	Good: paint.Hex(0x62d69c), Warn: paint.Hex(0xf4a93c), Bad: paint.Hex(0xf58a82),

	Felt: paint.Hex(0x135a3a), FeltEdge: paint.Hex(0x082c1d),
	Red: paint.Hex(0xb6202d), Black: paint.Hex(0x16171b), Green: paint.Hex(0x12854e),
	Slate: paint.Hex(0x59616b), Wood: paint.Hex(0x7c4220), Ivory: paint.Hex(0xfbf7ea),
}

// HighContrast is white and yellow on black, with bright edges.
var HighContrast = &Palette{
	Bar: paint.Hex(0x000000), Page: paint.Hex(0x000000), Card: paint.Hex(0x0c0c0c),
	Raised: paint.Hex(0x242424), Edge: paint.Hex(0xbdbdbd), Scrim: paint.Hex(0x000000).Fade(0.9),

	Ink: paint.Hex(0xffffff), Muted: paint.Hex(0xe4e4e4), Faint: paint.Hex(0x8f8f8f),
	Gold: paint.Hex(0xffe14d), OnGold: paint.Hex(0x000000),
	Good: paint.Hex(0x6dffb0), Warn: paint.Hex(0xffc04d), Bad: paint.Hex(0xffa39c),

	Felt: paint.Hex(0x03200f), FeltEdge: paint.Hex(0x000000),
	Red: paint.Hex(0xcf0a1e), Black: paint.Hex(0x000000), Green: paint.Hex(0x007a3d),
	Slate: paint.Hex(0x9a9a9a), Wood: paint.Hex(0x4d2a14), Ivory: paint.Hex(0xffffff),
}

// None of these is the red, black or green of a cell, so a chip stands out on any of them.
var seatColours = []paint.Color{
	paint.Hex(0x3b82f6), paint.Hex(0xf2c230), paint.Hex(0xa970f0), paint.Hex(0xf58232),
	paint.Hex(0x2fc6d6), paint.Hex(0xf277b5), paint.Hex(0xa6d936), paint.Hex(0xd9d4c5),
}

// SeatColour is the colour of a seat's chips. Seats count from 1, and colours repeat after 8.
func SeatColour(seat int) paint.Color { return seatColours[max(seat-1, 0)%len(seatColours)] }

// ChipColours are the clay of chips: first those that casinos give to 1, 5, 10, 25, 100, 500 and 1,000, then a spare.
var ChipColours = []paint.Color{
	paint.Hex(0x6b7382), paint.Hex(0xcb352e), paint.Hex(0x2563cf), paint.Hex(0x1f9457),
	paint.Hex(0x24242b), paint.Hex(0x7a3fc0), paint.Hex(0xc9711c), paint.Hex(0xb8327d),
}
