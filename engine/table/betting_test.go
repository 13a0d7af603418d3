package table_test

import (
	"math"
	"testing"
	"time"

	"roulette/engine/books"
	"roulette/engine/money"
	"roulette/engine/rules"
	"roulette/engine/settings"
	"roulette/engine/table"
)

func TestBadChipsMoveNoMoney(t *testing.T) {
	r := newRoom(t, nil)
	r.bet(1, "32/35", 19_950)
	doubleZero, _ := rules.American.ParseBet("00")
	for words, place := range map[string]table.Place{
		"more than zero":           r.chip(1, "17", 0),
		"17 must be more":          r.chip(1, "17", -100),
		"too large":                r.chip(1, "17", math.MaxInt64),
		"Straight 17 is €100":      r.chip(1, "17", 10_001),
		"Split 32/35 is €200":      r.chip(1, "voisins", 100),
		"your balance of €500.00":  r.chip(1, "red", 30_051),
		"no credit":                r.chip(3, "red", 100),
		"no seat 9":                r.chip(9, "red", 100),
		"00 is no position":        {Turn: r.turn(1), Chips: rules.Slip{{Bet: doubleZero, Amount: 100}}},
		"the chip is on no":        {Turn: r.turn(1), Chips: rules.Slip{{Amount: 100}}},
		"there is no chip to plac": {Turn: r.turn(1)},
	} {
		r.refuses(r.player, place, table.Refused, words)
		r.has(1, 30_050)
	}
}

func TestEditingASlip(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	bet := func(name string) rules.Bet { return r.chip(1, name, 1).Chips[0].Bet }
	turn := r.turn(1)
	r.refuses(r.player, table.Rebet{Turn: turn}, table.Refused, "no earlier bet")
	for _, step := range []struct {
		command table.Command
		want    string
	}{
		{r.chip(1, "17", 100), "17=100"},
		{r.chip(1, "jeu-zero", 100), "17=100 0/3=100 12/15=100 26=100 32/35=100"},
		{table.Undo{Turn: turn}, "17=100"},
		{r.chip(1, "red", 500), "17=100 red=500"},
		{table.Double{Turn: turn}, "17=200 red=1000"},
		{table.Move{Turn: turn, From: bet("17"), To: bet("0")}, "red=1000 0=200"},
		{table.Remove{Turn: turn, Bet: bet("red")}, "0=200"},
		{table.Clear{Turn: turn}, ""},
		{table.Undo{Turn: turn}, "0=200"},
	} {
		r.send(r.player, step.command)
		if got, _ := r.look().Seat(1).Slip.MarshalText(); string(got) != step.want {
			t.Fatalf("after %T the slip is %q, want %q", step.command, got, step.want)
		}
	}
	r.comes(0)
	r.has(1, 57_000)
	r.refuses(r.player, table.Undo{Turn: r.turn(1)}, table.Refused, "nothing to undo")
	r.send(r.player, table.Rebet{Turn: r.turn(1)})
	r.has(1, 56_800)
}

func TestRebetRepeatsAVoidedRound(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.bet(1, "17", 100)
	r.comes(5)
	r.bet(1, "red", 700)
	r.bet(2, "red", 700)
	r.staff(table.Void{Round: r.reserve(), Reason: "a dropped drink"})
	r.pass(table.MinRound)
	r.send(r.player, table.Rebet{Turn: r.turn(1)})
	r.has(1, 49_200)

	r.staff(table.Cash{Movement: books.Leave, Seat: 2, Amount: 50_000})
	r.staff(table.Cash{Movement: books.BuyIn, Seat: 2, Amount: 1000})
	r.refuses(r.player, table.Rebet{Turn: r.turn(2)}, table.Refused, "no earlier bet")
}

func TestRepeatedKey(t *testing.T) {
	r := newRoom(t, nil)
	request := table.Request{Key: "one tap", Command: r.chip(1, "17", 100)}
	for range 3 {
		_, err := r.player.Do(t.Context(), request)
		r.must(err)
	}
	request.Command = r.chip(1, "18", 100)
	if _, err := r.player.Do(t.Context(), request); err == nil {
		t.Error("a key was taken for another command")
	}
	r.has(1, 49_900)
}

func TestChipsUnderTheMinimumAreHandedBack(t *testing.T) {
	r := newRoom(t, func(s *settings.Settings) { s.Limits.EvenMoney.Min = 500 })
	r.bet(1, "red", 400)
	r.bet(1, "17", 100)
	r.reserve()
	r.has(1, 49_900)
	r.says(r.look().Seat(1).Notice, "Red was under its minimum of €5")
}

func TestCashOutHandsBackUnfundedChips(t *testing.T) {
	r := newRoom(t, nil)
	r.bet(1, "red", 30_000)
	r.staff(table.Cash{Movement: books.CashOut, Seat: 1, Amount: 20_000})
	r.has(1, 0)
	r.staff(table.Cash{Movement: books.CashOut, Seat: 1, Amount: 1})
	r.has(1, 29_999)
	r.says(r.look().Seat(1).Notice, "handed back")
}

func TestLossLimitHoldsAcrossARestart(t *testing.T) {
	r := newRoom(t, realWheel(rules.NoZeroRule))
	r.send(r.player, table.SetLimits{Seat: 1, LossLimit: 1000})
	r.bet(1, "red", 600)
	r.comes(2)
	r.crash()
	r.pass(table.MinRound)
	r.refuses(r.player, r.chip(1, "red", 401), table.Refused, "loss limit of €10")
	r.bet(1, "red", 400)
	for _, looser := range []money.Amount{0, 1001} {
		r.refuses(r.player, table.SetLimits{Seat: 1, LossLimit: looser}, table.Refused, "not raised")
	}
	r.send(r.player, table.SetLimits{Seat: 1, LossLimit: 700})
	r.has(1, 49_400)
}

func TestReminderStopsBetsUntilAnswered(t *testing.T) {
	r := newRoom(t, nil)
	r.send(r.player, table.SetLimits{Seat: 1, ReminderMinutes: 15})
	r.pass(15*time.Minute - time.Second)
	r.bet(1, "red", 100)
	r.pass(time.Second)
	r.refuses(r.player, r.chip(1, "red", 100), table.Refused, "reminder")
	r.send(r.player, table.Acknowledge{Seat: 1})
	r.bet(1, "red", 100)
}

func TestEnPrison(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*room)
		want money.Amount
	}{
		"a hit returns the stake alone":  {func(r *room) { r.comes(1) }, 50_000},
		"a miss loses it":                {func(r *room) { r.comes(2) }, 48_999},
		"a second zero loses it":         {func(r *room) { r.comes(0); r.comes(1) }, 48_999},
		"closing the shift returns half": {func(r *room) { r.staff(table.CloseShift{}) }, 49_500},
		"a void leaves it there": {func(r *room) {
			r.staff(table.Void{Round: r.reserve(), Reason: "a test"})
			r.pass(table.MinRound)
			r.comes(1)
		}, 50_000},
		"a correction puts it back": {func(r *room) {
			r.comes(2)
			r.staff(table.Correct{Round: 2, Pocket: 1, Reason: "misread"})
		}, 50_000},
		"leaving returns half": {func(r *room) {
			r.staff(table.Cash{Movement: books.Leave, Seat: 1, Amount: 49_500})
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t, realWheel(rules.Prison))
			r.bet(1, "red", 1001)
			r.comes(0)
			r.has(1, 48_999)
			american := r.look().Settings.Clone()
			american.Wheel = rules.American
			r.refuses(r.console, table.Configure{Settings: american}, table.Refused, "in prison")
			c.then(r)
			r.has(1, c.want)
			if prison := r.look().Seat(1).Prison; len(prison) != 0 {
				t.Errorf("%v is still in prison", prison)
			}
		})
	}
}
