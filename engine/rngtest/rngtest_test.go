package rngtest_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"roulette/engine/fair"
	"roulette/engine/rngtest"
	"roulette/engine/rules"
)

// judge spins a made-up wheel, which may look at its last pocket.
func judge(wheel rules.Wheel, rounds int, spin func(last int) int) rngtest.Report {
	pockets, last := make([]rules.Pocket, rounds), 0
	for i := range pockets {
		last = spin(last)
		pockets[i] = rules.Pocket(last)
	}
	tally := rngtest.NewTally(wheel)
	tally.Add(pockets)
	return tally.Report()
}

func TestEachFaultyWheelFails(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var deck []int
	for _, c := range []struct {
		wheel, caughtBy string
		spin            func(last int) int
	}{
		{"one pocket 5% heavy", "chi-square", func(int) int {
			if n := random.IntN(37*20+1) / 20; n < 37 {
				return n
			}
			return 17
		}},
		{"never repeats", "pairs", func(last int) int { return (last + 1 + random.IntN(36)) % 37 }},
		{"clings to its half", "runs", func(last int) int {
			if last < 18 && random.IntN(50) == 0 {
				return random.IntN(18)
			}
			return random.IntN(37)
		}},
		{"mirrors the last pocket now and then", "serial correlation", func(last int) int {
			if random.IntN(100) == 0 {
				return 36 - last
			}
			return random.IntN(37)
		}},
		{"deals from a shoe of 20 sets", "coupon collector", func(int) int {
			if len(deck) == 0 {
				deck = random.Perm(37 * 20)
			}
			card := deck[0]
			deck = deck[1:]
			return card % 37
		}},
		{"is stuck", "chi-square", func(int) int { return 4 }},
	} {
		report := judge(rules.European, 1_000_000, c.spin)
		if report.Pass || !slices.ContainsFunc(report.Tests, func(test rngtest.Test) bool { return test.Name == c.caughtBy && !test.Pass }) {
			t.Errorf("a wheel that %s was not caught by %s: %+v", c.wheel, c.caughtBy, report.Tests)
		}
	}
}

// On a fair wheel each p-value is uniform, which a wrong mean, variance or
// number of degrees of freedom would spoil.
func TestPValuesAreCalibrated(t *testing.T) {
	const runs = 400
	random := rand.New(rand.NewPCG(3, 4))
	for _, wheel := range []rules.Wheel{rules.European, rules.American} {
		values, failed := map[string][]float64{}, 0
		for range runs {
			report := judge(wheel, 25_000, func(int) int { return random.IntN(wheel.Size()) })
			for _, test := range report.Tests {
				values[test.Name] = append(values[test.Name], test.P)
			}
			if len(report.Skipped) > 0 {
				t.Fatalf("skipped %v", report.Skipped)
			}
			if !report.Pass {
				failed++
			}
		}
		if failed > 3*runs/100 {
			t.Errorf("the %s wheel failed %d of %d runs", wheel, failed, runs)
		}
		for name, ps := range values {
			slices.Sort(ps)
			for i, p := range ps {
				if math.Abs(p-float64(i)/runs) > 1.95/math.Sqrt(runs) { // Kolmogorov's bound at 99.9%
					t.Errorf("%s on the %s wheel: value %d of %d is %.3f", name, wheel, i, runs, p)
					break
				}
			}
		}
	}
}

func TestTheTablesPocketsOnAnyNumberOfCores(t *testing.T) {
	source := rngtest.Source{ServerSeed: "server", ClientSeed: "client", Rounds: 100_003}
	var raw bytes.Buffer
	if err := source.WriteRaw(t.Context(), &raw); err != nil || raw.Len() != 4*int(source.Rounds) {
		t.Fatalf("%d raw bytes, %v", raw.Len(), err)
	}
	nonce := uint64(0)
	want := judge(rules.American, int(source.Rounds), func(int) int {
		steps := fair.Steps("server", "client", nonce, 38)
		if word := binary.BigEndian.Uint32(raw.Next(4)); word != steps.U {
			t.Fatalf("the raw word at nonce %d is %d, not %d", nonce, word, steps.U)
		}
		nonce++
		return steps.Index
	})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		done := 0
		got, err := source.Test(t.Context(), rules.American, func(rounds int) { done += rounds })
		if err != nil || !got.Pass || !reflect.DeepEqual(got, want) || done != int(source.Rounds) {
			t.Errorf("on %d cores: %+v, %v", cores, got.Tests, err)
		}
	}
}

func TestReturns(t *testing.T) {
	for _, kind := range judge(rules.American, 1, func(int) int { return 1 }).Returns {
		exact := map[bool]float64{false: 36.0 / 38, true: 35.0 / 38}[kind.Kind == "Basket"]
		if math.Abs(kind.Exact-exact) > 1e-12 {
			t.Errorf("%+v", kind)
		}
		if kind.Kind == "Street" && (kind.Measured != 1 || kind.Lowest != 0 || kind.Highest != 12) {
			t.Errorf("%+v", kind)
		}
	}
}

func TestTooFewRoundsIsNoPass(t *testing.T) {
	if report := judge(rules.European, 37, func(last int) int { return (last + 1) % 37 }); report.Pass || len(report.Skipped) != 5 {
		t.Errorf("%+v", report)
	}
}
