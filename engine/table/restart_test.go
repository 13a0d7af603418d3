package table_test

import (
	"testing"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
	"roulette/engine/wallet"
)

func TestACrashShowsNoResultOnAnotherWheel(t *testing.T) {
	r := newRoom(t, func(s *settings.Settings) { s.RealWheel, s.Wheel = true, rules.American })
	r.bet(1, "0/00", 100)
	r.comes(rules.DoubleZero)
	s := r.look().Settings.Clone()
	s.Wheel = rules.European
	r.staff(table.Configure{Settings: s})
	r.crash()
	r.isIn(table.Open)
	r.says(r.look().Notice, "Round 1 stands: 00 green")
}

func TestACrashLaysNoChipsOfAPlayerWhoHasLeft(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.bet(1, "17", 100)
	r.bet(2, "17", 100)
	r.comes(1)
	r.staff(table.Cash{Movement: books.Leave, Seat: 1, Amount: 49_900})
	r.crash()
	r.isIn(table.Landed)
	if s := r.look(); len(s.Seat(1).Slip) != 0 || len(s.Seat(2).Slip) != 1 {
		t.Fatalf("the cloth has %v and %v", s.Seat(1).Slip, s.Seat(2).Slip)
	}
}

// Else a power cut would have a table on its timer take bets with no croupier there.
func TestAPausedTableStaysPausedAcrossARestart(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	paused := func(want bool) {
		t.Helper()
		r.crash()
		if r.pass(table.MinRound); r.look().Paused != want {
			t.Fatalf("paused is %v after a restart", !want)
		}
	}
	r.staff(table.Pause{})
	paused(true)
	r.staff(table.Pause{Resume: true})
	paused(false)

	r.staff(table.LastSpins{})
	for range 3 {
		r.comes(1)
	}
	paused(true)
	r.staff(table.CloseShift{})
	r.staff(table.OpenShift{})
	paused(false)
}

// A panic runs deferred calls, Close among them, before it ends the program.
func TestNothingIsWrittenAfterAPanic(t *testing.T) {
	r := newRoom(t, nil)
	r.breakDisk(func(*wallet.Wallet, *wallet.Write) error { panic("a planted fault") })
	func() {
		defer func() { _ = recover() }() // The refusal below shows that it came.
		r.staff(table.Cash{Movement: books.BuyIn, Seat: 1, Amount: 1000})
	}()
	r.breakDisk(func(w *wallet.Wallet, write *wallet.Write) error {
		t.Errorf("a %s entry was written after the panic", write.Row.Kind)
		return w.Commit(write)
	})
	r.refuses(r.console, table.Cash{Movement: books.BuyIn, Seat: 2, Amount: 1000}, table.Unavailable, "has stopped")
	if err := r.table.Close(); table.CodeOf(err) != table.Unavailable {
		t.Fatalf("Close gave %v", err)
	}
	r.commit.Store(nil)
	r.start()
	r.has(1, 50_000)
}
