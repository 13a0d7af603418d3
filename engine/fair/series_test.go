package fair_test

import (
	"fmt"
	"strings"
	"testing"

	"roulette/engine/fair"
)

// series lists the findings as "place in the series: outcome".
func series(t *testing.T, records ...[]byte) string {
	t.Helper()
	var s fair.Series
	var faults []string
	for i, record := range records {
		report, err := fair.Inspect(record)
		if err == nil {
			err = s.Add(&report)
		}
		if err != nil {
			t.Fatal(err)
		}
		if report.Verdict() != fair.Matches {
			faults = append(faults, fmt.Sprintf("%d: %s", i+1, outcome(report)))
		}
	}
	return strings.Join(faults, "; ")
}

func TestOrder(t *testing.T) {
	records := frozen(t)
	for order, want := range map[string]string{
		"1234567": "",
		"345":     "",
		"1623475": "",
		"1245":    "3: mismatch table.round",
		"15":      "2: mismatch table.round",
		"12234":   "3: mismatch table.round",
		"13245":   "2: mismatch table.round; 3: mismatch table.round",
		"76":      "2: mismatch table.round",
		"66":      "2: mismatch table.round",
	} {
		var picked [][]byte
		for _, digit := range order {
			picked = append(picked, records[digit-'1'])
		}
		if got := series(t, picked...); got != want {
			t.Errorf("%s: %q, want %q", order, got, want)
		}
	}
}

// Each of these records is sound alone. Only the one before shows what is wrong.
func TestWhatOnlyASeriesShows(t *testing.T) {
	records := frozen(t)
	first, second, third := unsigned(t, records[0], nil), records[1], records[2]
	seeds := check(t, second).Record
	picked := fair.Seed("picked by the house").Commitment()
	reseeded := members{"clientSeed": picked, "result": fair.Index(string(seeds.ServerSeed), string(picked), 0, 37),
		"table": members{"uncut": picked, "cuts": nil}}
	uncut := check(t, first).Record.Table.Uncut
	skipping := members{"table": members{"round": 2, "uncut": uncut, "cuts": seeds.Table.Cuts}}
	onNewChain := func(position int) members {
		anchor := picked
		for range position {
			anchor = anchor.Commitment()
		}
		return members{"serverSeed": picked, "commitment": picked.Commitment(), "result": fair.Index(string(picked), *seeds.ClientSeed, 0, 37),
			"table": members{"anchor": anchor, "position": position}}
	}
	for name, c := range map[string]struct {
		next []byte
		want string
	}{
		"a table seed changed without a cut": {unsigned(t, second, reseeded), "2: mismatch table.uncut"},
		"a seed skipped":                     {unsigned(t, third, skipping), "2: mismatch table.position"},
		"a seed used again":                  {unsigned(t, first, members{"table": members{"round": 2}}), "2: mismatch table.position"},
		"a new chain":                        {unsigned(t, second, onNewChain(1)), ""},
		"a new chain begun part way":         {unsigned(t, second, onNewChain(2)), "2: mismatch table.position"},
		"another signer":                     {second, "2: mismatch signer"},
		"another table":                      {unsigned(t, third, members{"table": members{"id": "other"}}), ""},
		"a gap at a restore":                 {unsigned(t, third, members{"table": members{"epoch": "B"}}), "2: mismatch table.round"},
		"a restore from an older backup":     {unsigned(t, first, members{"table": members{"epoch": "B"}}), ""},
		"a gap, with only a chain's place":   {unsigned(t, third, members{"table": members{"kind": nil, "ending": nil, "uncut": nil}}), "2: mismatch table.round"},
	} {
		if alone, got := series(t, c.next), series(t, first, c.next); alone != "" || got != c.want {
			t.Errorf("%s: %q alone and %q in the series, want %q", name, alone, got, c.want)
		}
	}
}

func TestSeriesMemoryIsBounded(t *testing.T) {
	var s fair.Series
	for i := range fair.MaxThreads + 1 {
		report := fair.Report{Record: fair.Record{Table: &fair.Table{ID: fmt.Sprint(i), Round: 1}}}
		if err := s.Add(&report); (err != nil) != (i == fair.MaxThreads) {
			t.Fatalf("table %d: %v", i, err)
		}
	}
}
