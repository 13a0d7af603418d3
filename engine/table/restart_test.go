package table_test

import (
	"testing"

	"roulette/engine/books"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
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
