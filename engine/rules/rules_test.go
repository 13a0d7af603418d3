package rules

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"roulette/engine/money"
)

// Every bet on every pocket is checked against a table made apart from this package, in vectors.

func TestCloths(t *testing.T) {
	for w, want := range map[Wheel]map[Kind]int{
		European: {Straight: 37, Split: 60, Street: 12, Trio: 2, Corner: 22, Basket: 1, SixLine: 11, Dozen: 3, Column: 3, EvenMoney: 6},
		American: {Straight: 38, Split: 62, Street: 12, Trio: 3, Corner: 22, Basket: 1, SixLine: 11, Dozen: 3, Column: 3, EvenMoney: 6},
	} {
		got := map[Kind]int{}
		for _, b := range w.Bets() {
			got[b.Kind()]++
			returned, fair := money.Amount(0), money.Amount(36)
			for _, p := range w.Order() {
				returned += Pay(Wager{b, 1}, p, NoZeroRule).Return
			}
			if w == American && b.Kind() == Basket {
				fair = 35
			}
			if parsed, err := w.ParseBet(b.String()); returned != fair || parsed != b || err != nil {
				t.Errorf("%s %s returns %d over the wheel, and reads back as %s, %v", w, b, returned, parsed, err)
			}
		}
		if !maps.Equal(got, want) || MaskOf(w.Order()...) != 1<<w.Size()-1 {
			t.Errorf("%s has %v on the pockets %s", w, got, MaskOf(w.Order()...))
		}
	}
}

func TestZeroWinsNoOutsideBet(t *testing.T) {
	for _, b := range American.Bets() {
		for _, zero := range []Pocket{0, DoubleZero} {
			if outcome := Pay(Wager{b, 100}, zero, NoZeroRule); !b.Inside() && outcome.Return != 0 {
				t.Errorf("%s pays %d on %s", b, outcome.Return, zero)
			}
		}
	}
}

func TestCompletes(t *testing.T) {
	for p, want := range map[Pocket][2]int{0: {17, 235}, 1: {27, 297}, 2: {36, 396}, 4: {30, 294}, 17: {40, 392}, 35: {24, 264}, 36: {18, 198}} {
		call := European.Complete(p)
		returned, _ := Settle(call.Slip(1), nil, p, NoZeroRule)
		if got := [2]int{len(call.Pieces), int(returned) - len(call.Pieces)}; got != want {
			t.Errorf("complete %s has pieces and winnings %v, want %v", p, got, want)
		}
	}
}

func TestParseCall(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0", "36": "36", " 20 / 17 ": "17/20", "RED": "red", "Dozen 1": "dozen1", "3/0/2/1": "0/1/2/3", "Basket": "0/1/2/3",
		"Jeu Zéro": "0/3 12/15 26 32/35", "0+1": "26 0 32", "26 + 1": "3 26 0", "finale7": "7 17 27", "finale 0": "0 10 20 30",
		"finale7/4": "4/7 14/17 24/27 34", "finale9/12": "9/12 19/22 29/32",
	} {
		call, err := European.ParseCall(text)
		var pieces []string
		for _, b := range call.Pieces {
			pieces = append(pieces, b.String())
		}
		if got := strings.Join(pieces, " "); got != want || err != nil {
			t.Errorf("%q gave %q, %v; want %q", text, got, err, want)
		}
	}
	for w, texts := range map[Wheel][]string{
		European: {"", "37", "00", "-1", "1-7", "3/4", "17/17", "17/", "1/2/3/4", "dozen4", "17+0", "17+10", "finale10", "finale1/2", "finale", "complete37", "0/1/2/3/4"},
		American: {"voisins", "0/3", "0/2/3", "0/1/2/3", "finale0/3", "000"},
	} {
		for _, text := range texts {
			if call, err := w.ParseCall(text); err == nil {
				t.Errorf("%s took %q as %s", w, text, call.Name)
			}
		}
	}
}

func FuzzParseCall(f *testing.F) {
	for _, text := range []string{"17/20", "finale4/7", "00+9", "complete0", "orphelins-plein"} {
		f.Add(text, true)
	}
	f.Fuzz(func(t *testing.T, text string, american bool) {
		w := European
		if american {
			w = American
		}
		call, err := w.ParseCall(text)
		if err != nil {
			return
		}
		again, err := w.ParseCall(call.Name)
		if err != nil || !slices.Equal(again.Pieces, call.Pieces) || w.Check(call.Slip(1)) != nil {
			t.Errorf("%q gave %v, whose name gives %v, %v", text, call, again, err)
		}
	})
}

func FuzzSlipText(f *testing.F) {
	f.Add("17/20=500 red=1000")
	f.Fuzz(func(t *testing.T, text string) {
		var slip, again Slip
		if slip.UnmarshalText([]byte(text)) != nil {
			return
		}
		written, _ := slip.MarshalText()
		if err := again.UnmarshalText(written); err != nil || !slices.Equal(slip, again) {
			t.Errorf("%q reads back as %v, %v", text, again, err)
		}
	})
}

func TestLimits(t *testing.T) {
	limits := Limits{Straight: Range{100, 1000}, Dozen: Range{200, 5000}, EvenMoney: Range{500, 9000}, Round: 10_000}
	for text, problem := range map[string]string{
		"17=1000 1/2/3/4/5/6=6000": "", "17=1001": "Straight 17 is €10", "0/1/2/3=4001": "is €40", "column1=5001": "is €50",
		"red=9001": "is €90", "red=9000 17/20=1001": "in a round is €100",
	} {
		var slip Slip
		if err := slip.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if err := limits.Check(slip, "EUR"); (err == nil) != (problem == "") || err != nil && !strings.Contains(err.Error(), problem) {
			t.Errorf("%s gave %v, want %q", text, err, problem)
		}
	}
}
