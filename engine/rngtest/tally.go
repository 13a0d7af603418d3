package rngtest

import "roulette/engine/rules"

const (
	mostPockets = int(rules.DoubleZero) + 1
	// longestCollection is far into the tail: a set of 38 takes 161 spins on
	// average. Longer ones are counted with it.
	longestCollection = 1000
)

// Tally keeps what the tests need of a run of pockets, in a fixed size.
type Tally struct {
	wheel  rules.Wheel
	rounds uint64
	last   rules.Pocket
	counts [mostPockets]uint64
	// steps[n%2][a][b] counts pocket a followed by b at nonce n. The odd half is
	// the pairs that do not overlap; both halves are all neighbours.
	steps [2][mostPockets][mostPockets]uint64

	collected   rules.Mask
	collecting  int
	collections [longestCollection + 1]uint64 // by the spins it took to see every pocket
}

// NewTally starts a run on a wheel.
func NewTally(wheel rules.Wheel) *Tally { return &Tally{wheel: wheel} }

// Add counts the next pockets of the run.
func (t *Tally) Add(pockets []rules.Pocket) {
	all := rules.MaskOf(t.wheel.Order()...)
	for _, pocket := range pockets {
		t.counts[pocket]++
		if t.rounds > 0 {
			t.steps[t.rounds%2][t.last][pocket]++
		}
		t.rounds, t.last = t.rounds+1, pocket
		t.collecting++
		if t.collected |= 1 << pocket; t.collected == all {
			t.collections[min(t.collecting, longestCollection)]++
			t.collected, t.collecting = 0, 0
		}
	}
}

// neighbours calls visit with how often each pocket followed each other one.
func (t *Tally) neighbours(visit func(first, second int, times float64)) {
	for first := range t.wheel.Size() {
		for second := range t.wheel.Size() {
			visit(first, second, float64(t.steps[0][first][second]+t.steps[1][first][second]))
		}
	}
}
