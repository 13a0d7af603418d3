package export_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/export"
	"roulette/engine/fair"
	"roulette/engine/wallet"
	"roulette/engine/wallet/wallettest"
)

func write(t *testing.T, dir string, selection export.Selection) ([]byte, error) {
	var out bytes.Buffer
	written, err := export.Write(t.Context(), dir, selection, &out, func(int64, int64) {})
	if lines := bytes.Count(out.Bytes(), []byte("\n")); int64(lines) != written {
		t.Errorf("%d lines, but %d were counted", lines, written)
	}
	return out.Bytes(), err
}

// exported checks a selection as one series, in which nothing may mismatch.
func exported(t *testing.T, j *wallettest.Journal, selection export.Selection) (reports []fair.Report, rounds []int64) {
	t.Helper()
	text, err := write(t, j.Dir, selection)
	if err != nil {
		t.Fatal(err)
	}
	var series fair.Series
	for line := range bytes.Lines(text) {
		report, err := fair.Inspect(line)
		if err == nil {
			err = series.Add(&report)
		}
		if report.Pin(j.State.Books.Signer); err != nil || report.Verdict() == fair.Mismatch || !report.Signed() {
			t.Fatalf("%s: %v %v", line, err, report.Findings)
		}
		reports, rounds = append(reports, report), append(rounds, report.Record.Table.Round)
	}
	return reports, rounds
}

func TestEveryKindOfRound(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	for _, seat := range []books.SeatNumber{0, 1} {
		reports, _ := exported(t, j, export.Selection{Seat: seat})
		if len(reports) != wallettest.Rounds {
			t.Fatalf("%d records", len(reports))
		}
		for i, report := range reports {
			why := map[int]string{wallettest.RefundedRound: "restart", wallettest.CorrectedRound: "real wheel", wallettest.ReleaseRound: "real wheel"}[i+1]
			if why == "" && report.Verdict() != fair.Matches || why != "" && (len(report.Findings) != 1 || !strings.Contains(report.Findings[0].Detail, why)) {
				t.Errorf("round %d: %v %v", i+1, report.Verdict(), report.Findings)
			}
			if (report.Checks[fair.PayoutCheck] == fair.Matches) != (seat != 0) {
				t.Errorf("round %d for seat %d: the payout is %v", i+1, seat, report.Checks[fair.PayoutCheck])
			}
		}
		record := func(round int) fair.Record { return reports[round-1].Record }
		if void := record(wallettest.VoidRound).Table; void.Ending != fair.Voided || void.Reason != "A chip fell" {
			t.Errorf("the void: %+v", void)
		}
		if cut := record(wallettest.CutRound).Table; len(cut.Cuts) != 2 {
			t.Errorf("the cuts: %+v", cut)
		}
		if corrected := record(wallettest.CorrectedRound); !corrected.Table.Corrected || *corrected.Result != 0 {
			t.Errorf("the correction: %+v", corrected.Table)
		}
		if american := record(wallettest.AmericanRound); american.Game != fair.Wheel || *american.Params.Segments != 38 {
			t.Errorf("the American wheel: %+v", american)
		}
		if release := record(wallettest.ReleaseRound).Table.Receipt; seat != 0 && (release.PrisonBefore.Total() != 500 || release.Return != 500) {
			t.Errorf("the release from prison: %+v", release)
		}
	}
}

func TestSelections(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	j.Reserve("red=100") // Unfinished, so never exported.
	midnight := books.MillisOf(time.Date(2027, time.January, 3, 0, 0, 0, 0, time.UTC))
	for selection, want := range map[export.Selection][]int64{
		{FirstRound: 3, LastRound: 3}:      {3},
		{FirstRound: 5, LastRound: 6}:      {5, 6},
		{FirstRound: 8, LastRound: 99}:     {8, 9},
		{FirstRound: 10}:                   nil,
		{Shift: 1}:                         {1, 2, 3, 4, 5, 6, 7},
		{Shift: 2}:                         {8, 9},
		{Until: midnight}:                  {1, 2, 3, 4, 5, 6, 7},
		{From: midnight}:                   {8, 9},
		{From: 2 * midnight}:               nil,
		{Seat: 2}:                          {1, 3, 4, 5, 6, 8, 9},
		{Seat: 3}:                          nil,
		{Seat: 2, Shift: 1, FirstRound: 5}: {5, 6},
	} {
		if _, got := exported(t, j, selection); !slices.Equal(got, want) {
			t.Errorf("%+v gives the rounds %v, want %v", selection, got, want)
		}
	}
	if _, err := write(t, j.Dir, export.Selection{Shift: 3}); !errors.Is(err, wallet.ErrNotFound) {
		t.Errorf("a shift to come: %v", err)
	}
}

func TestADayIsWholeThoughTheClockWasSetBack(t *testing.T) {
	j := wallettest.New(t, 1)
	start := j.Now
	for _, at := range []books.Millis{start, 1, start + 5000} {
		j.Now = at
		j.Play("red=100")
	}
	if _, got := exported(t, j, export.Selection{From: start}); !slices.Equal(got, []int64{1, 2, 3}) {
		t.Errorf("the rounds %v", got)
	}
}

func TestARestoredTableIsOneSeries(t *testing.T) {
	j := wallettest.New(t, 1)
	j.Play("red=100")
	j.Append(&books.Restore{Epoch: "B"}, &books.Start{})
	j.Play("red=100")
	reports, _ := exported(t, j, export.Selection{})
	if last := reports[1]; last.Record.Table.Epoch != "B" || last.Checks[fair.SequenceCheck] != fair.Matches {
		t.Errorf("%+v", last)
	}
}

func TestTamperedRoundIsNeverSigned(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	dir, db := j.Unguarded(t)
	if _, err := write(t, dir, export.Selection{}); err == nil || !strings.Contains(err.Error(), "key") {
		t.Errorf("without the key: %v", err)
	}
	if err := os.Link(filepath.Join(j.Dir, wallet.KeyFile), filepath.Join(dir, wallet.KeyFile)); err != nil {
		t.Fatal(err)
	}
	if _, err := db.Exec(`UPDATE entries SET body = replace(body, '17=', '18=') WHERE key = '2-reserve'`); err != nil {
		t.Fatal(err)
	}
	text, err := write(t, dir, export.Selection{Seat: 1})
	if _, named := errors.AsType[*wallet.EntryError](err); !named || bytes.Contains(text, []byte("18=")) {
		t.Errorf("%v\n%s", err, text)
	}

	journal, err := wallet.OpenReader(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer journal.Close()
	for round, sound := range map[books.RoundNumber]bool{1: true, 2: false, wallettest.CorrectedRound: true} {
		if _, _, err := journal.SignedRound(round, j.State.Books.Signer); (err == nil) != sound {
			t.Errorf("round %d: %v", round, err)
		}
	}
}
