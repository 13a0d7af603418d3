package audit_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roulette/engine/audit"
	"roulette/engine/books"
	"roulette/engine/fair"
	"roulette/engine/money"
	"roulette/engine/wallet"
	"roulette/engine/wallet/wallettest"
)

func run(t *testing.T, dir string, options audit.Options) audit.Report {
	t.Helper()
	report, err := audit.Folder(t.Context(), dir, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantFault(t *testing.T, report audit.Report, entry books.Seq, cause string) {
	t.Helper()
	if report.OK || report.Fault == nil || report.Fault.Entry != entry || !strings.Contains(report.Fault.Cause, cause) {
		t.Errorf("ok %v with the fault %v, want entry %d: %s", report.OK, report.Fault, entry, cause)
	}
}

func TestHonestJournal(t *testing.T) {
	j := wallettest.Eventful(t, 1)
	report := run(t, j.Dir, audit.Options{Signer: j.State.Books.Signer})
	if !report.OK || report.Rounds != wallettest.Rounds || report.Unfinished != 0 || report.RealWheel != 2 || report.Head != j.State.Head {
		t.Fatalf("%+v", report)
	}
	if len(report.Voids) != 1 || len(report.Restarts) != 1 || report.RestartCount != 1 {
		t.Fatalf("voids %+v, restarts %+v", report.Voids, report.Restarts)
	}
	restart := report.Restarts[0]
	if restart.Round != wallettest.RefundedRound || !restart.AfterCrash || *restart.Refunded != wallettest.VoidStake {
		t.Errorf("%+v", restart)
	}

	void := report.Voids[0]
	wouldPay := map[bool]money.Amount{true: 300}[*void.Pocket != 0] // one of the dozens
	for amount, wins := range map[money.Amount]bool{3600: *void.Pocket == 17, 1000: void.Pocket.Colour().String() == "red", 1800: *void.Pocket <= 1} {
		if wins {
			wouldPay += amount
		}
	}
	if void.Round != wallettest.VoidRound || void.Reason != "A chip fell" || void.Stake != wallettest.VoidStake || *void.WouldPay != wouldPay {
		t.Errorf("%+v, want it to have paid %d", void, wouldPay)
	}
}

func TestReservedRoundIsUnfinished(t *testing.T) {
	j := wallettest.New(t, 1)
	j.Reserve("red=100")
	if report := run(t, j.Dir, audit.Options{}); !report.OK || report.Rounds != 0 || report.Unfinished != 1 {
		t.Errorf("%+v", report)
	}
}

func TestBesideALiveTable(t *testing.T) {
	j := wallettest.New(t, 1)
	for range 600 {
		j.Play("red=100", "17=100")
	}
	before := j.State.Head
	report := run(t, j.Dir, audit.Options{Progress: func(done, total int64) {
		if done > total || total != int64(before.Seq) {
			t.Errorf("progress %d of %d", done, total)
		}
		j.Play("red=100")
	}})
	if !report.OK || report.Head != before || j.State.Head == before {
		t.Errorf("audited to entry %d, and the table went from %d to %d: %v", report.Head.Seq, before.Seq, j.State.Head.Seq, report.Fault)
	}
}

func TestReusedChain(t *testing.T) {
	j := wallettest.New(t, 1)
	anchor := fair.Seed("used twice").Commitment()
	j.Append(&books.NewChain{Anchor: anchor}, &books.Start{}, &books.NewChain{Anchor: anchor})
	wantFault(t, run(t, j.Dir, audit.Options{}), j.State.Head.Seq, "used again")
}

func TestPinnedSigner(t *testing.T) {
	j := wallettest.New(t, 1)
	wantFault(t, run(t, j.Dir, audit.Options{Signer: strings.Repeat("0", 64)}), 1, "not the expected one")
}

func TestFolderWithoutAJournal(t *testing.T) {
	dir := t.TempDir()
	if _, err := audit.Folder(t.Context(), dir, audit.Options{}); !errors.Is(err, wallet.ErrNoTable) {
		t.Errorf("an empty folder: %v", err)
	}
	for _, contents := range [][]byte{nil, bytes.Repeat([]byte("not a database "), 500)} {
		if err := os.WriteFile(filepath.Join(dir, wallet.JournalFile), contents, 0o600); err != nil {
			t.Fatal(err)
		}
		wantFault(t, run(t, dir, audit.Options{}), 0, "journal")
	}
}

func TestWriteProtectedCopy(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root can write to any folder")
	}
	dir, db := wallettest.Eventful(t, 1).Unguarded(t)
	exec(t, db, `PRAGMA journal_mode = WAL`)
	if err := errors.Join(db.Close(), os.Chmod(dir, 0o500)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.Chmod(dir, 0o700) })
	if report := run(t, dir, audit.Options{}); !report.OK || report.Rounds != wallettest.Rounds {
		t.Errorf("%+v", report)
	}
}

func TestCancelledAuditHasNoVerdict(t *testing.T) {
	j := wallettest.New(t, 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if report, err := audit.Run(ctx, j.Wallet.Reader, audit.Options{}); !errors.Is(err, context.Canceled) || report.OK {
		t.Errorf("ok %v, error %v", report.OK, err)
	}
}
