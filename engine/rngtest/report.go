package rngtest

import (
	"math"

	"roulette/engine/rules"
)

// Confidence is how often a fair wheel passes all the tests together, at least.
const Confidence = 0.99

// Test is one statistical test's outcome.
type Test struct {
	Name      string  `json:"name"`
	Statistic float64 `json:"statistic"` // chi-square if Freedom is set, else z
	Freedom   int     `json:"df,omitzero"`
	P         float64 `json:"p"`
	Pass      bool    `json:"pass"`
}

// Return is what one unit on a kind of bet brought back, stake included.
type Return struct {
	Kind     string  `json:"kind"`
	Exact    float64 `json:"exact"`
	Measured float64 `json:"measured"` // the mean over the kind's positions
	Lowest   float64 `json:"lowest"`   // of any one position
	Highest  float64 `json:"highest"`
}

// Report is the judgement of a run.
type Report struct {
	Wheel     rules.Wheel `json:"wheel"`
	Rounds    uint64      `json:"rounds"`
	Pass      bool        `json:"pass"`      // some test was made, and none failed
	Threshold float64     `json:"threshold"` // the p-value under which a test fails
	Tests     []Test      `json:"tests"`
	Skipped   []string    `json:"skipped"` // tests that the run is too short for
	Counts    []uint64    `json:"counts"`  // by pocket, with 00 last
	Returns   []Return    `json:"returns"`
}

// Report judges the run so far.
func (t *Tally) Report() Report {
	report := Report{Wheel: t.wheel, Rounds: t.rounds, Counts: append([]uint64(nil), t.counts[:t.wheel.Size()]...)}
	for _, test := range []struct {
		name string
		run  func() (Test, bool)
	}{
		{"chi-square", t.frequency}, {"runs", t.runs}, {"serial correlation", t.serial},
		{"pairs", t.pairs}, {"coupon collector", t.coupon},
	} {
		if outcome, made := test.run(); made {
			outcome.Name = test.name
			report.Tests = append(report.Tests, outcome)
		} else {
			report.Skipped = append(report.Skipped, test.name)
		}
	}
	// Bonferroni's bound holds however the tests depend on each other.
	report.Threshold = (1 - Confidence) / float64(max(len(report.Tests), 1))
	report.Pass = len(report.Tests) > 0
	for i := range report.Tests {
		test := &report.Tests[i]
		test.Pass = test.P >= report.Threshold
		report.Pass = report.Pass && test.Pass
	}
	for kind := rules.Straight; kind <= rules.EvenMoney && t.rounds > 0; kind++ {
		report.Returns = append(report.Returns, t.returnOf(kind))
	}
	return report
}

func (t *Tally) returnOf(kind rules.Kind) Return {
	result, positions := Return{Kind: kind.String(), Lowest: math.Inf(1)}, 0.0
	for _, bet := range t.wheel.Bets() {
		if bet.Kind() != kind {
			continue
		}
		var exact, measured float64
		for _, pocket := range t.wheel.Order() {
			paid := float64(rules.Pay(rules.Wager{Bet: bet, Amount: 1}, pocket, rules.NoZeroRule).Return)
			exact += paid
			measured += paid * float64(t.counts[pocket])
		}
		measured /= float64(t.rounds)
		result.Exact = exact / float64(t.wheel.Size())
		result.Measured += measured
		result.Lowest, result.Highest = min(result.Lowest, measured), max(result.Highest, measured)
		positions++
	}
	result.Measured /= positions
	return result
}
