package rngtest

import (
	"math"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

const (
	// leastExpected is the usual least count in a cell for chi-square to hold.
	leastExpected = 5
	// leastForNormal is a run long enough for the normal approximations.
	leastForNormal = 200
	// couponBins is how many roughly equally likely groups of lengths are compared.
	couponBins = 20
)

// The tests return false if the run is too short for them.

// frequency asks whether every pocket comes as often as any other.
func (t *Tally) frequency() (Test, bool) { return uniform(t.counts[:t.wheel.Size()]) }

// pairs asks the same of every pair of pockets, taken without overlap.
func (t *Tally) pairs() (Test, bool) {
	var cells []uint64
	for first := range t.wheel.Size() {
		cells = append(cells, t.steps[1][first][:t.wheel.Size()]...)
	}
	return uniform(cells)
}

// runs is the Wald-Wolfowitz test on the lower and upper half of the pockets.
func (t *Tally) runs() (Test, bool) {
	middle, n := t.wheel.Size()/2, float64(t.rounds)
	runs, low := 1.0, 0.0
	t.neighbours(func(first, second int, times float64) {
		if (first < middle) != (second < middle) {
			runs += times
		}
	})
	for _, count := range t.counts[:middle] {
		low += float64(count)
	}
	mean := 2*low*(n-low)/n + 1
	variance := (mean - 1) * (mean - 2) / (n - 1)
	return normal((runs - mean) / math.Sqrt(variance)), t.rounds >= leastForNormal && variance > 0
}

// serial asks whether a pocket's number is correlated with the next one's. The
// mean and variance are a fair wheel's, so independent products have mean 0.
func (t *Tally) serial() (Test, bool) {
	size := float64(t.wheel.Size())
	mean, variance, sum := (size-1)/2, (size*size-1)/12, 0.0
	t.neighbours(func(first, second int, times float64) {
		sum += times * (float64(first) - mean) * (float64(second) - mean)
	})
	return normal(sum / variance / math.Sqrt(float64(t.rounds)-1)), t.rounds >= leastForNormal
}

// coupon compares how long it takes to see every pocket with how long it should.
func (t *Tally) coupon() (Test, bool) {
	observed, chances := make([]float64, couponBins), make([]float64, couponBins)
	below := 0.0
	for length, chance := range collectionChances(t.wheel.Size()) {
		bin := min(int(below*couponBins), couponBins-1)
		observed[bin] += float64(t.collections[length])
		chances[bin] += chance
		below += chance
	}
	return chiSquare(observed, chances)
}

// collectionChances gives, for each length, the chance that a fair wheel shows
// the last of its pockets on just that spin.
func collectionChances(size int) []float64 {
	chances := make([]float64, longestCollection+1)
	seen := make([]float64, size+1) // the chance of so many different pockets by now
	seen[0] = 1
	for length := 1; length < longestCollection; length++ {
		for different := size - 1; different >= 0; different-- {
			fresh := seen[different] * float64(size-different) / float64(size)
			seen[different] -= fresh
			seen[different+1] += fresh
		}
		chances[length], seen[size] = seen[size], 0
	}
	for _, unfinished := range seen {
		chances[longestCollection] += unfinished
	}
	return chances
}

func uniform(cells []uint64) (Test, bool) {
	observed, chances := make([]float64, len(cells)), make([]float64, len(cells))
	for i, count := range cells {
		observed[i], chances[i] = float64(count), 1/float64(len(cells))
	}
	return chiSquare(observed, chances)
}

func chiSquare(observed, chances []float64) (Test, bool) {
	total, expected := 0.0, make([]float64, len(chances))
	for _, count := range observed {
		total += count
	}
	for i, chance := range chances {
		if expected[i] = chance * total; expected[i] < leastExpected {
			return Test{}, false
		}
	}
	statistic, freedom := stat.ChiSquare(observed, expected), len(observed)-1
	return Test{Statistic: statistic, Freedom: freedom, P: distuv.ChiSquared{K: float64(freedom)}.Survival(statistic)}, true
}

func normal(z float64) Test { return Test{Statistic: z, P: 2 * distuv.UnitNormal.CDF(-math.Abs(z))} }
