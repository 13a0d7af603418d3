package rules

import "strconv"

// position is what is known of one bet. No two bets cover the same pockets,
// so a mask names one.
type position struct {
	bet            Bet
	written, title string
	on             [2]bool // by Wheel
}

var positions, written, cloths = layCloths()

func layCloths() (map[Mask]position, map[string]Bet, [2][]Bet) {
	positions, written := map[Mask]position{}, map[string]Bet{}
	var cloths [2][]Bet
	for _, w := range []Wheel{European, American} {
		add := func(kind Kind, mask Mask, name, title string) {
			p := position{Bet{kind, mask}, name, title, positions[mask].on}
			p.on[w] = true
			positions[mask], written[name] = p, p.bet
			cloths[w] = append(cloths[w], p.bet)
		}
		layInside(w, func(kind Kind, mask Mask) { add(kind, mask, mask.String(), kind.String()+" "+mask.String()) })
		layOutside(add)
	}
	return positions, written, cloths
}

func layInside(w Wheel, add func(Kind, Mask)) {
	for p := range Pocket(w.Size()) {
		add(Straight, MaskOf(p))
	}
	// Each zero touches two numbers of the first street, or all three if it is alone.
	upper := Pocket(0)
	if w == American {
		upper = DoubleZero
		add(Split, MaskOf(0, DoubleZero))
		add(Split, MaskOf(DoubleZero, 2))
		add(Trio, MaskOf(0, DoubleZero, 2))
	}
	add(Split, MaskOf(0, 1))
	add(Split, MaskOf(0, 2))
	add(Split, MaskOf(upper, 3))
	add(Trio, MaskOf(0, 1, 2))
	add(Trio, MaskOf(upper, 2, 3))
	add(Basket, basket(w))
	for n := Pocket(1); n <= 36; n++ {
		inStreet, nextStreet := n%3 != 0, n <= 33
		if inStreet {
			add(Split, MaskOf(n, n+1))
		}
		if nextStreet {
			add(Split, MaskOf(n, n+3))
		}
		if inStreet && nextStreet {
			add(Corner, MaskOf(n, n+1, n+3, n+4))
		}
		if n%3 == 1 {
			add(Street, run(n, n+2, 1))
		}
		if n%3 == 1 && nextStreet {
			add(SixLine, run(n, n+5, 1))
		}
	}
}

func layOutside(add func(kind Kind, mask Mask, name, title string)) {
	for i, ordinal := range []string{"1st", "2nd", "3rd"} {
		n := Pocket(i)
		add(Dozen, run(12*n+1, 12*n+12, 1), "dozen"+strconv.Itoa(i+1), ordinal+" dozen")
		add(Column, run(n+1, 36, 3), "column"+strconv.Itoa(i+1), ordinal+" column")
	}
	add(EvenMoney, run(1, 18, 1), "low", "Low 1–18")
	add(EvenMoney, run(2, 36, 2), "even", "Even")
	add(EvenMoney, reds, "red", "Red")
	add(EvenMoney, run(1, 36, 1)&^reds, "black", "Black")
	add(EvenMoney, run(1, 36, 2), "odd", "Odd")
	add(EvenMoney, run(19, 36, 1), "high", "High 19–36")
}

func basket(w Wheel) Mask {
	if w == American {
		return run(1, 3, 1) | zeros
	}
	return run(0, 3, 1)
}

func run(first, last, step Pocket) Mask {
	var m Mask
	for p := first; p <= last; p += step {
		m |= MaskOf(p)
	}
	return m
}
