package console_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"roulette/engine/backup"
	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

func TestADoubleTapPaysOnce(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(10_000)
	r.signIn(croupier)
	r.Tap("Seat 1", "Cash out")
	r.Keypad("12.5")
	r.TapAt(r.centre("Pay €12.50"), 5)
	r.See("Slip 2")
	r.wantBalance(1, 8_750)
}

func TestADoubleTapDoesNotSpin(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(10_000)
	r.signIn(croupier)
	frozen := time.Now()
	r.TapAt(r.centre("No more bets"), 1)
	r.Settle()
	r.Do(func() { r.Stage.Clock = func() time.Time { return frozen } })
	r.See("SPIN")
	if r.Has("Spin") {
		t.Error("spin can be touched the moment it takes the place of no more bets")
	}
	r.Do(func() { r.Stage.Clock = time.Now })
	r.Tap("Spin")
	r.See("THE BALL IS RUNNING")
}

func TestACashOutInDoubtIsAskedAgainAndPaidOnce(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(10_000)
	r.check(r.table.Close())
	var lying atomic.Bool
	r.start(hd, table.Options{Commit: func(w *wallet.Wallet, write *wallet.Write) error {
		if err := w.Commit(write); err != nil || !lying.Load() {
			return err
		}
		return errors.New("the disk did not answer")
	}})
	r.signIn(croupier)
	r.Tap("Seat 1", "Cash out", "4", "0")
	lying.Store(true)
	r.Tap("Pay €40.00")
	r.See("Not confirmed")
	r.Review("in-doubt")
	lying.Store(false)
	r.Tap("Ask again")
	r.See("Slip 2", "€40.00")
	r.wantBalance(1, 6_000)
}

func TestALargeBuyInNeedsASupervisorAndAReason(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat()
	r.signIn(croupier)
	r.Tap("Seat 3")
	r.Keypad("2000.01")
	r.Tap("Take €2,000.01", "Confirm")
	r.See("A reason is needed")
	r.Tap("Identity checked", "Confirm")
	r.Keypad("9999")
	r.Tap("Approve")
	r.See("Wrong PIN")
	r.wantBalance(3, 0)
	r.Keypad(string(supervisor.PIN))
	r.Tap("Approve")
	r.See("Slip 1", "Approved by", "Identity checked")
	r.Review("slip-approved")
	r.wantBalance(3, 200_001)
}

func TestRefusalsAreShownAndMoveNothing(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(10_000)
	r.bet(1, "red=60")
	r.do(r.office, table.NoMoreBets{Round: 1})
	r.signIn(croupier)
	r.Tap("Seat 1", "Cash out", "5", "0", "Pay €50.00")
	r.wantBalance(1, 4_000)
	r.Tap("Pay all", "Pay €40.00")
	r.See("while a round is in play")
	r.Review("refusal")
	r.Tap("Settings", "Game", "American", "Save")
	r.See("Only a supervisor")
	r.Tap("Recall", "By round", "7", "Find")
	r.See("Round 7 has not been played")
	r.wantBalance(1, 4_000)
}

func TestWrongPINsLockOutAndIdlenessLocks(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.Tap(croupier.Name)
	for range 3 {
		r.Keypad("1111")
		r.Tap("Sign in")
	}
	r.See("locked for 30s")
	r.skip(31 * time.Second)
	r.signIn(croupier)
	r.Tap("Cash desk")
	r.skip(table.IdleLock + time.Second)
	r.See("Staff only")
	if r.left != 1 {
		t.Errorf("the console gave way to the table %d times, want once", r.left)
	}
}

func TestARealWheel(t *testing.T) {
	r := newRoom(t, hd, func(s *settings.Settings) { s.RealWheel, s.Wheel = true, rules.American })
	r.seat(10_000, 10_000)
	r.bet(1, "00=10")
	r.bet(2, "17=10")
	r.signIn(supervisor)
	r.Tap("No more bets", "No spin", "Key the number")
	r.Review("key-number")
	r.Tap("00 green", "0", "Confirm")
	r.See("00 and 0 differ")
	r.Tap("Key the number", "00 green", "0", "0", "Confirm")
	r.wantBalance(1, 45_000)
	r.Find("Correct")
	r.Review("real-wheel")

	r.skip(10 * time.Second)
	r.do(r.office, table.Cash{Movement: books.CashOut, Seat: 1, Amount: 40_000})
	r.Tap("Correct", "17 black", "1", "7", "Confirm", "Misread the wheel", "Confirm")
	r.See("Seat 1 had already cashed out €310.00")
	r.Review("unsettled")
	r.wantBalance(1, 0)
	r.wantBalance(2, 45_000)
	r.Tap("Close", "Recall", "Round 1")
	r.See("17 black, corrected from 00", "not provably fair", "Misread the wheel")
	r.Review("replay-corrected")
}

func TestAVoidOnTheTimerHoldsTheSpin(t *testing.T) {
	r := newRoom(t, hd, func(s *settings.Settings) { s.Pace.Timer = true })
	r.seat(10_000)
	r.check(r.table.Close())
	// This table's clock moves only when it is skipped, so a slow machine cannot miss the moment.
	r.stopped = time.Now()
	r.start(hd, table.Options{})
	r.bet(1, "17=10")
	r.signIn(supervisor)
	r.Tap("No more bets", "Void round")
	r.skip(time.Minute)
	r.Tap("Disputed bet", "Confirm")
	r.See("ROUND VOID")
	r.wantBalance(1, 10_000)
}

func TestRoundsAreFoundByNumberTimeAndSeat(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(100_000, 100_000)
	var third time.Time
	for round := 1; round <= 20; round++ {
		r.do(r.office, table.StayAwake{})
		r.bet(books.SeatNumber(1+round%2), "red=1")
		if r.spin(); round == 3 {
			third = r.now().Now
			r.skip(2 * time.Minute)
		}
	}
	r.signIn(croupier)
	r.Tap("Recall", "Next page", "Next page", "Round 1")
	r.See("REPLAY", "Seat 2")
	r.Tap("Later")
	r.See("Round 2", "Seat 1")
	r.Tap("Rounds", "By round", "1", "5", "Find")
	r.See("Round 15")
	r.Tap("Rounds", "By time")
	if third.Day() != r.now().Now.Day() {
		r.Tap("Day less")
	}
	r.Keypad(third.Format("1504"))
	r.Tap("Find")
	r.See("Round 3")
	r.Tap("Rounds", "By seat", "2", "Find")
	r.Find("Round 19")
	if r.Has("Round 20") || !r.Has("Round 5") {
		t.Errorf("seat 2's list says %q", r.Texts())
	}
}

func TestSettingsAreSavedAndWaitForTheNextRound(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(10_000)
	r.bet(1, "17=5")
	r.signIn(supervisor)
	r.Tap("Settings", "Limits", "A number, minimum", "2", "0", "0", "Done")
	r.See("A number: the maximum is under the minimum")
	if r.Has("Save") {
		t.Error("impossible limits can be saved")
	}
	r.Tap("Discard", "Chips", "Chip 25", "0", "Done", "Add a chip", ".", "5", "Done", "Game", "En Prison", "Save")
	r.See("In force from the next round")
	saved, err := settings.Load(r.dir)
	r.check(err)
	if !slices.Equal(saved.Chips, []money.Amount{50, 100, 500, 1000, 10_000}) || saved.ZeroRule != rules.Prison || r.now().Settings.Equal(saved) {
		t.Fatalf("table.toml has %+v", saved)
	}
	if r.spin(); !r.now().Settings.Equal(saved) {
		t.Error("the next round does not have the saved settings")
	}
}

func TestStaffAreAddedChangedAndRemoved(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.signIn(supervisor)
	r.Tap("Staff", "Add a technician")
	r.Type("croupier  a")
	r.Tap("Next")
	r.See("has that name already")
	r.Tap("Clear")
	r.Type("Technician A")
	r.Tap("Next", "5", "5", "Next")
	r.See("4 to 12 digits")
	r.Keypad("5512")
	r.Tap("Next", "5", "5", "1", "3", "Done")
	r.See("not the same PIN")
	r.Keypad("5512")
	r.Tap("Done", croupier.Name, "Remove", "Remove for good")
	r.See("Croupier A is removed")
	r.Tap("Technician A", "Croupier")
	r.See("Technician A is now a croupier")
	r.Tap("Lock")
	r.See("Staff only")
	if r.Has(croupier.Name) {
		t.Error("someone who was removed can still be chosen")
	}
	r.signIn(table.Credentials{Name: "Technician A", PIN: "5512"})
}

func TestARestoredTableIsReconciled(t *testing.T) {
	r := newRoom(t, hd, nil)
	r.seat(10_000, 5_000)
	file := filepath.Join(t.TempDir(), "copy"+backup.Ending)
	_, err := backup.Write(t.Context(), r.dir, file, nil)
	r.check(err)
	r.check(r.table.Close())
	r.check(os.RemoveAll(r.dir))
	_, err = backup.Restore(t.Context(), r.dir, file, nil)
	r.check(err)
	r.start(hd, table.Options{})
	r.signIn(supervisor)
	r.Review("restored")
	r.Tap("Reconcile the seats", "Seat 2", "7", "5", "Done")
	r.See("+€25.00")
	r.Review("reconcile")
	r.Tap("These balances are right", "Checked against the slips", "Confirm")
	r.Find("No more bets")
	r.wantBalance(1, 10_000)
	r.wantBalance(2, 7_500)
}

func TestTheCountIsBlindAndADifferenceIsNamed(t *testing.T) {
	r := newRoom(t, hd, func(s *settings.Settings) { *s = *settings.Default("TND") })
	r.seat(12_345)
	r.signIn(croupier)
	r.Tap("Shift")
	r.See("TABLE WIN")
	if shown := strings.Join(r.Texts(), "|"); strings.Contains(shown, "512.345") || strings.Contains(shown, "500.000") {
		t.Errorf("the float or the cash expected is on show: %s", shown)
	}
	r.Tap("Close the shift")
	r.Keypad("512.340")
	r.Tap("Next", "Close with this count")
	r.See("0.005 short")
}
